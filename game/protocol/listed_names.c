/* The names of people and of warships. State holds their places in a list: "people.pacific/3/7",
 * or "ships.earth-ships/12/0". */
#include "game/content/kinds.h"
#include "game/content/people.h"
#include "game/protocol/name.h"

#include <orrery/text.h>

#include <string.h>

ORR_FIELDS(ship_record_fields, ShipRecord, {ORR_FIELD(ShipRecord, name)},
           {ORR_FIELD(ShipRecord, launched)}, {ORR_FIELD(ShipRecord, battles)},
           {ORR_FIELD(ShipRecord, kills)});

/* Without `random`, the last. */
static const NameListDef *pick_list(const Rules *rules, int32_t empire, OrrRandom *random)
{
    const NameListDef *picked = NULL;
    uint32_t found = 0;
    for (uint32_t i = 0; i < rules->name_list_count; i++) {
        const NameListDef *list = &rules->name_lists[i];
        if (list->empire == empire && (random ? list->given_count : list->ship_count) > 0 &&
            (!random || orr_random_below(random, ++found) == 0))
            picked = list;
    }
    return picked || empire == NO_RECORD ? picked : pick_list(rules, NO_RECORD, random);
}

static int32_t record_of(const Rules *rules, const Name *empire)
{
    static const char kind[] = "empires.";
    return strncmp(empire->record, kind, strlen(kind)) == 0
               ? rules_find(rules, "empires", empire->record + strlen(kind))
               : NO_RECORD;
}

const NameListDef *names_for_people(const Rules *rules, const Name *empire, OrrRandom *random)
{
    return pick_list(rules, record_of(rules, empire), random);
}

const NameListDef *names_for_ships(const Rules *rules, const Name *empire)
{
    return pick_list(rules, record_of(rules, empire), NULL);
}

Name name_of_person(const NameListDef *list, uint32_t given, uint32_t family)
{
    Name name = {"", ""};
    orr_text_format(name.record, sizeof name.record, LISTED_PEOPLE "%s/%u/%u", list->id, given,
                    family);
    return name;
}

Name name_of_ship(const NameListDef *list, uint32_t number)
{
    static const char *const marks[] = {"",    " II",  " III",  " IV", " V",
                                        " VI", " VII", " VIII", " IX", " X"};
    uint32_t lap = (number - 1) / list->ship_count;
    Name name = name_typed(lap < ORR_COUNT(marks) ? marks[lap] : "");
    if (lap >= ORR_COUNT(marks))
        orr_text_format(name.text, sizeof name.text, " %u", lap + 1);
    orr_text_format(name.record, sizeof name.record, LISTED_SHIPS "%s/%u/0", list->id,
                    (number - 1) % list->ship_count);
    return name;
}
