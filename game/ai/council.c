/* Opens a turn, and collects its advice. Any thread. */
#include "game/ai/council.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <string.h>

Council council_open(const Snapshot *snapshot, bool at_once, OrrArena *arena)
{
    const Rules *rules = snapshot->rules;
    static const TemperamentDef even = {.aggression = 0.5, .expansion = 0.5, .science = 0.5};
    int32_t temperament = snapshot->empire.temperament;
    return (Council){
        .snapshot = snapshot,
        .rules = rules,
        .empire = &snapshot->empire,
        .doctrine = &rules->campaign.ai,
        .temperament = temperament == NO_RECORD ? &even : &rules->temperaments[temperament],
        .arena = arena,
        .sovereign = snapshot->empire.run_by_ai,
        .at_once = at_once,
        .tasked = orr_arena_alloc(arena, snapshot->fleet_count, sizeof(bool)),
    };
}

double council_whim(const Council *council, uint64_t topic)
{
    OrrRandom random = orr_random_stream(council->snapshot->seed, topic);
    return orr_random_between(&random, 0, 1);
}

double council_years_played(const Council *council)
{
    OrrTime start = campaign_start(&council->rules->campaign);
    return (double)(council->snapshot->date - start) / (double)ORR_YEAR;
}

Command *council_advise(Council *council, CommandKind kind, const char *why, Place place,
                        const char *name)
{
    if (council->advice_count == council->advice_capacity) {
        council->advice_capacity = council->advice_capacity * 2 + 4;
        Advice *grown = COUNCIL_ALLOC(council, Advice, council->advice_capacity);
        if (council->advice)
            memcpy(grown, council->advice, council->advice_count * sizeof *grown);
        council->advice = grown;
    }
    Advice *advice = &council->advice[council->advice_count++];
    advice->area = council->area;
    advice->command.kind = kind;
    advice->command.place = place;
    advice->place = place;
    orr_text_copy(advice->why, sizeof advice->why, why);
    orr_text_copy(advice->name, sizeof advice->name, name ? name : "");
    return &advice->command;
}

Command *council_command(Council *council, const Fleet *fleet, CommandKind kind, const char *why,
                         Place place, const char *name)
{
    Command *command = council_advise(council, kind, why, place, name);
    command->fleet = fleet->id;
    council->advice[council->advice_count - 1].fleet_system = fleet->system;
    return command;
}

Command *council_dispatch(Council *council, const Fleet *fleet, const char *why, Place place)
{
    council->tasked[fleet - council->snapshot->fleets] = true;
    return council_command(council, fleet, COMMAND_ORDERS, why, place, NULL);
}

Order *command_add_order(Command *command, OrderKind kind, Place place)
{
    ORR_ASSERT(command->order_count < COMMAND_ORDER_LIMIT, "too many orders in one command");
    Order *order = &command->orders[command->order_count++];
    *order = (Order){.kind = kind, .place = place};
    return order;
}

bool council_may_dispatch(const Council *council, const Fleet *fleet)
{
    return fleet->order_count == 0 && fleet->activity == ACTIVITY_IDLE &&
           fleet->stats.speed_km_s > 0 && (fleet->automated || council->sovereign) &&
           !council_has_tasked(council, fleet);
}
