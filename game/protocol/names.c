/* The word for each value of the protocol's enums, in data and in the keys of strings. */
#include "game/protocol/event.h"
#include "game/protocol/saves.h"
#include "game/protocol/snapshot.h"

const char *const place_kind_names[] = {"none", "system", "body", "point", "fleet", "space", NULL};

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
                                    "no_tank",        "no_magazine",
                                    "no_name",        "not_met",
                                    "truce",          "already_so",
                                    "too_soon",       "defeated",
                                    "no_iron",        "no_silicon",
                                    "no_rare_earths", "no_deuterium",
                                    "no_money",       "no_workers",
                                    "no_ore",         "store_full",
                                    "blockaded",      NULL};
_Static_assert(ORR_COUNT(reason_names) == REASON_COUNT + 1, "one name for each");

const char *const role_names[] = {"scout", "freighter", "survey", "colony", "warship", NULL};
_Static_assert(ORR_COUNT(role_names) == ROLE_COUNT + 1, "one name for each");

const char *const order_kind_names[] = {"move",   "survey", "jump",   "load",  "unload", "colonise",
                                        "refuel", "refit",  "patrol", "guard", "attack", NULL};
_Static_assert(ORR_COUNT(order_kind_names) == ORDER_KIND_COUNT + 1, "one name for each");

const char *const activity_names[] = {"idle",    "moving",   "working", "spooling",
                                      "jumping", "fighting", NULL};

const char *const stance_range_names[] = {"close", "long", "hold", NULL};

const char *const stance_target_names[] = {"nearest", "strongest", "weakest", NULL};

const char *const area_names[] = {"survey",   "freight",  "building",  "research",
                                  "settling", "military", "diplomacy", NULL};
_Static_assert(ORR_COUNT(area_names) == AREA_COUNT + 1, "one name for each");

const char *const automation_names[] = {"manual", "suggest", "auto", NULL};

const char *const relation_names[] = {"unmet", "peace", "war", "truce", NULL};

const char *const gesture_names[] = {"none", "war", "truce", "surrender", NULL};

const char *const verdict_names[] = {"inconclusive", "unarmed",  "outnumbered",
                                     "outranged",    "missiles", "point_defence",
                                     "shields",      "beams",    NULL};

const char *const event_kind_names[] = {
    "arrived",       "orders_done",   "order_failed",   "out_of_fuel",
    "body_surveyed", "point_empty",   "jump_point",     "jumped",
    "new_system",    "anomaly",       "colony_founded", "built",
    "ship_launched", "refitted",      "stalled",        "ore_exhausted",
    "debt",          "researched",    "labs_idle",      "first_contact",
    "contact",       "hostile",       "battle_began",   "battle_ended",
    "fleet_lost",    "blockade",      "colony_lost",    "colony_taken",
    "war",           "truce_offered", "truce",          "peace",
    "empire_fell",   "gate_claimed",  "countdown",      "countdown_ended",
    "victory",       "defeat",        "automation",     "alarm",
    "message",       "script_fault",  "refused",        NULL};
_Static_assert(ORR_COUNT(event_kind_names) == EVENT_KIND_COUNT + 1, "one name for each");

const char *const urgency_names[] = {"log", "notify", "stop", NULL};

const char *const save_kind_names[] = {"named", "quick", "auto", "quit", "left", NULL};

const char *const victory_names[] = {"none", "conquest", "gates", "score", NULL};

const char *const point_kind_names[] = {"unsurveyed", "empty", "jump", "gate", NULL};
