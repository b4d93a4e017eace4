/* The word for each value of the protocol's enums, in data and in the keys of strings. */
#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"

#include <orrery/text.h>

const char *const place_kind_names[] = {"none", "system", "body", "point", "fleet", "space", NULL};
const char *const fate_names[] = {"serving", "retired", "died", "killed", NULL};

const char *const reason_names[] = {"none",           "malformed",
                                    "no_such_fleet",  "no_such_place",
                                    "no_colony",      "no_route",
                                    "too_fast",       "no_engines",
                                    "no_ore_sensor",  "no_gravity_sensor",
                                    "no_hold",        "no_colony_pod",
                                    "no_weapons",     "already_surveyed",
                                    "not_surveyed",   "not_a_jump_point",
                                    "not_solid",      "already_settled",
                                    "no_settlers",    "nothing_to_load",
                                    "no_room",        "no_fuel",
                                    "no_shipyard",    "nothing_to_refit",
                                    "not_at_war",     "target_lost",
                                    "target_jumped",  "target_destroyed",
                                    "colony_lost",    "retreating",
                                    "draw",           "busy",
                                    "not_together",   "full",
                                    "not_researched", "already_researched",
                                    "excluded",       "found_only",
                                    "no_market",      "no_tank",
                                    "no_magazine",    "no_name",
                                    "not_met",        "truce",
                                    "already_so",     "too_soon",
                                    "defeated",       "no_money",
                                    "no_workers",     "no_ore",
                                    "store_full",     "blockaded",
                                    "not_allowed",    "not_equipped",
                                    "too_heavy",      "no_troops",
                                    "defended",       "no_trespass",
                                    "at_war",         "no_offer",
                                    "not_serving",    "capital_unknown",
                                    "not_for_sale",   "nothing_owed",
                                    "no_driver",      "holds_no_air",
                                    "wrong_gravity",  "breathable",
                                    "out_of_throw",   NULL};
_Static_assert(ORR_COUNT(reason_names) == REASON_LACKS + 1, "one name for each");

ReasonName reason_name(const Rules *rules, Reason reason)
{
    ReasonName name;
    Good good = reason_good(rules, reason);
    if (reason < REASON_LACKS)
        orr_text_copy(name.text, sizeof name.text, reason_names[reason]);
    else
        orr_text_format(name.text, sizeof name.text, "no_%s",
                        good == NO_RECORD ? "ore" : rules->goods[good].id);
    return name;
}

const char *const queue_names[] = {"buildings", "ships", NULL};

const char *const activity_names[] = {"idle",    "moving",   "working", "spooling",
                                      "jumping", "fighting", NULL};

const char *const stance_range_names[] = {"close", "long", "hold", NULL};

const char *const stance_target_names[] = {"nearest", "strongest", "weakest", NULL};

const char *const area_names[] = {"survey",   "freight",  "building",  "research",
                                  "military", "settling", "diplomacy", NULL};
_Static_assert(ORR_COUNT(area_names) == AREA_COUNT + 1, "one name for each");

const char *const automation_names[] = {"manual", "suggest", "auto", NULL};

const char *const relation_names[] = {"unmet", "peace", "war", "truce", NULL};

const char *const gesture_names[] = {"none", "war", "truce", "surrender", "ultimatum", NULL};

const char *const war_cause_names[] = {"none", "weakness", "gate", "countdown", "score", NULL};

const char *const pact_names[] = {"passage", "non_aggression", "defence", NULL};

const char *const term_kind_names[] = {
    "money",          "ore",     "colony",    "charts", "passage",
    "non_aggression", "defence", "joint_war", "peace",  NULL};

const char *const deal_state_names[] = {"sent",      "offered",  "accepted", "declined",
                                        "withdrawn", "in_force", NULL};

const char *const verdict_names[] = {"inconclusive", "unarmed",       "outnumbered", "outranged",
                                     "missiles",     "point_defence", "shields",     "beams",
                                     "guns",         "evasion",       "no_missiles", NULL};

const char *const urgency_names[] = {"log", "notify", "stop", NULL};

const char *const point_kind_names[] = {"unsurveyed", "empty", "jump", "gate", NULL};
