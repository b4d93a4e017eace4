#include "game/client/screens/help/help_blanks.h"
#include "game/client/widgets/pieces.h"
#include "game/rules/invasion.h"

enum { BLANK_LIMIT = ACTION_COUNT + 128 };

typedef struct {
    Screen *screen;
    const char **words;
    uint32_t count;
} Blanks;

static void add(Blanks *blanks, const char *name, const char *value)
{
    ORR_ASSERT(blanks->count < BLANK_LIMIT, "the help has more than %d blanks", BLANK_LIMIT);
    blanks->words[1 + 2 * blanks->count] = name;
    blanks->words[2 + 2 * blanks->count++] = value;
}

static void add_number(Blanks *blanks, const char *name, double value)
{
    add(blanks, name, units_number(blanks->screen, value));
}

static void add_share(Blanks *blanks, const char *name, double share)
{
    add(blanks, name, units_percent(blanks->screen, share));
}

static void add_victory(Blanks *blanks, const VictoryRules *rules)
{
    add_number(blanks, "gates", rules->gates);
    add_number(blanks, "gates_to_win", rules->gates_to_win);
    add_number(blanks, "gate_years", rules->gate_years);
    add_number(blanks, "gate_lapse_days", rules->gate_lapse_days);
    add_number(blanks, "truce_years", rules->truce_years);
    add(blanks, "last_year", words_format(blanks->screen, "%d", rules->last_year));
    const char *bonus = words_bonuses(blanks->screen, rules->gate_bonus);
    add(blanks, "gate_bonus", bonus[0] ? bonus : say(blanks->screen, "help.no_bonus"));
}

static void add_diplomacy(Blanks *blanks, const DiplomacyRules *rules)
{
    add_number(blanks, "notice_days", rules->notice_days);
    add_number(blanks, "ultimatum_days", rules->ultimatum_days);
    add_number(blanks, "withdrawal_days", rules->withdrawal_days);
    add_number(blanks, "offer_days", rules->offer_days);
    add_number(blanks, "deal_years", rules->deal_years);
    add_number(blanks, "haul_years", rules->haul_years);
    add_number(blanks, "broken_word_years", rules->fade_years[FEELING_BROKEN_WORD]);
    add(blanks, "forfeit", units_money(blanks->screen, rules->forfeit_per_t));
}

static void add_conquest(Blanks *blanks, const ConquestRules *rules)
{
    add_number(blanks, "outpost_people", (double)rules->outpost_people);
    add_number(blanks, "capital_training", (double)rules->capital_training);
    add_number(blanks, "capital_garrison", (double)rules->capital_garrison);
    add_number(blanks, "starving_days", rules->starving_days);
    add_number(blanks, "landing_days", rules->landing_days);
    add_number(blanks, "revolt_days", rules->revolt_days);
    add_number(blanks, "unrest_years", rules->unrest_years);
    add_share(blanks, "blockade_output", rules->blockade_output_share);
    add_share(blanks, "starved_share", rules->starved_share);
    add_share(blanks, "unrest_output", rules->unrest_output_share);
    add_share(blanks, "garrison_share", rules->garrison_share);
    add_share(blanks, "capitulation_industry", rules->capitulation_industry_share);
    add_share(blanks, "capitulation_fleet", rules->capitulation_fleet_share);
    add_share(blanks, "odds_even", invasion_chance(1, 1));
    add_share(blanks, "odds_three_to_two", round(100 * invasion_chance(3, 2)) / 100);
    add_share(blanks, "odds_two_to_one", round(100 * invasion_chance(2, 1)) / 100);
}

static void add_market(Blanks *blanks, const MarketRules *rules)
{
    add(blanks, "market_opens",
        units_duration(blanks->screen, (double)(rules->opening_days * ORR_DAY)));
    add(blanks, "market_depth", units_tonnes(blanks->screen, rules->depth_t));
    add_share(blanks, "market_fee", rules->fee);
    add_number(blanks, "market_recovery_days", rules->recovery_days);
    add(blanks, "hurry_price", units_price(blanks->screen, rules->hurry_price));
    add_number(blanks, "hurry_depth_days", rules->hurry_depth_days);
    add_number(blanks, "hurry_recovery_days", rules->hurry_recovery_days);
}

/* With {beam_on_shields}, {gun_on_armour}, {missile_evaded} and the like. */
static void add_combat(Blanks *blanks, const CombatRules *rules)
{
    add_number(blanks, "blockade_days", rules->blockade_days);
    add_number(blanks, "sure_odds", rules->sure_odds);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const char *name = weapon_names[weapon];
        add_share(blanks, words_format(blanks->screen, "%s_on_shields", name),
                  rules->on_shields[weapon]);
        add_share(blanks, words_format(blanks->screen, "%s_on_armour", name),
                  rules->on_armour[weapon]);
        add_share(blanks, words_format(blanks->screen, "%s_evaded", name), rules->evaded[weapon]);
    }
}

static void add_minerals(Blanks *blanks)
{
    Screen *screen = blanks->screen;
    Good fuel_ore = screen->rules->goods[GOOD_FUEL].refined_from;
    const char *names = "";
    FOR_EACH_MINERAL(mineral, screen->rules)
        names = words_append(screen, names, name_of_good(screen, mineral));
    add(blanks, "minerals", names);
    add(blanks, "refining",
        fuel_ore == NO_RECORD
            ? ""
            : say(screen, "help.refining", "mineral", name_of_good(screen, fuel_ore)));
}

const char **help_blanks(Screen *screen)
{
    const Campaign *rules = &screen->rules->campaign;
    Blanks blanks = {
        screen,
        (const char **)orr_arena_alloc(&screen->scratch, 2 + 2 * BLANK_LIMIT, sizeof(const char *)),
        0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        add(&blanks, action_names[action],
            say(screen, "help.key", "key", name_of_key(screen, screen->settings.keys[action])));
    add_minerals(&blanks);
    add_victory(&blanks, &rules->victory);
    add_diplomacy(&blanks, &rules->diplomacy);
    add_conquest(&blanks, &rules->conquest);
    add_market(&blanks, &rules->market);
    add_combat(&blanks, &rules->combat);
    add_number(&blanks, "travel_days", rules->people.travel_days);
    add_number(&blanks, "notable_renown", rules->people.notable_renown);
    add_number(&blanks, "least_air_gravity", rules->colonies.least_air_gravity);
    add_number(&blanks, "reload_days", (double)rules->colonies.reload_days);
    add(&blanks, "catch_speed", units_speed(screen, rules->colonies.catch_km_s));
    add(&blanks, "yard_limit", piece_tonnes(screen, rules->fleets.yard_t));
    blanks.words[1 + 2 * blanks.count] = NULL;
    return blanks.words;
}
