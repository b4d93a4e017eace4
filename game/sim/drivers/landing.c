/* The end of a packet's flight. Nothing can call one back, so it comes down on whoever is there. */
#include "game/rules/drivers.h"
#include "game/sim/core/world.h"

#include <orrery/text.h>

/* The amount is the packet's tonnes. The empire is the one that caught it or shot it down. */
EVENT(EVENT_PACKET_LOST, "packet_lost", TOPIC_WAR, .icon = ICON_DRIVER, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .amount = SHOWS_TONNES, .has_other = true);
/* For whoever has the colony. */
EVENT(EVENT_PACKET_LANDED, "packet_landed", TOPIC_COLONIES, .icon = ICON_DRIVER,
      .amount = SHOWS_TONNES, .is_unlogged = true);

static void land(OrrSystem *system, OrrEntity entity)
{
    const Packet *packet = orr_entity_get(system, entity, HAS_PACKET);
    Place place = place_at(PLACE_BODY, packet->system, packet->to);
    Colony *colony = find_colony(system, place, NO_EMPIRE).colony;
    bool is_caught = colony->blockader == NO_EMPIRE;
    int64_t *into = is_caught ? colony->stock : star_of(system)->flows.lost;
    for (uint32_t good = 0; good < packet->good_count; good++)
        add_amount(&into[good], packet->cargo[good]);
    EmpireId thrower = packet->owner;
    Event event = {.kind = EVENT_PACKET_LANDED, .place = place, .amount = packet_mass_t(packet)};
    orr_entity_destroy(system, entity);
    if (is_caught)
        tell_scripts(system, colony->owner, event);
    if (is_caught && colony->owner == thrower)
        return;
    /* Of a colony that it has lost, the thrower knows only that the ore is gone. */
    event.kind = EVENT_PACKET_LOST;
    event.routine = true;
    event.empire = colony->owner == thrower ? colony->blockader : thrower;
    if (colony->owner != thrower)
        orr_text_copy(event.key, sizeof event.key, "event.packet_lost.taken");
    tell(system, thrower, event);
}

RULE(packets, .name = "base:packets", .kind = ORR_PROCESSOR_INSTANCE, .run = land,
     .group = "base:colonies", AFTER("base:drivers"),
     .reads = BIT(EMPIRE) | BIT(PRODUCTION) | BIT(GROUND),
     .writes = BIT(COLONY) | BIT(PACKET) | BIT(STAR) | TELLS);
