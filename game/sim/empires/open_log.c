/* Any empire can have a log. Local rules read who does, so it opens a spool-up later, when every
 * system is at one instant. */
#include "game/sim/core/commands.h"

static Reason check_closed(const Target *to, const void *payload)
{
    (void)payload;
    return empire_of(to->sim, to->empire)->keeps_log ? REASON_ALREADY_SO : REASON_NONE;
}

static void ask_for_log(const Target *to, const void *payload)
{
    (void)payload;
    book(to->system, "base:open-log",
         orr_system_components(to->system, HAS_EMPIRE).entities[to->empire],
         orr_system_date(to->system) + campaign_of(to->system)->fleets.spool_up_s);
}

COMMAND(COMMAND_OPEN_LOG, "open_log", ON_EMPIRE, NULL, check_closed, ask_for_log);

static void open_log(OrrSystem *shared, OrrEntity entity)
{
    ((Empire *)orr_entity_get(shared, entity, HAS_EMPIRE))->keeps_log = true;
}

RULE(open_log, .name = "base:open-log", .kind = ORR_PROCESSOR_INSTANCE, .inter_system = true,
     .run = open_log, AFTER("base:transit"), .before = (const char *const[]){"base:alarm", NULL},
     .writes = BIT(EMPIRE));
