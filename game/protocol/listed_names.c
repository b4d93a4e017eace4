/* The names of people and of warships. State holds their places in a list: "people.pacific/3/7",
 * or "ships.earth-ships/12/0". */
#include "game/content/kinds.h"
#include "game/content/people.h"
#include "game/content/translation.h"
#include "game/protocol/name.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define PEOPLE "people."
#define SHIPS "ships."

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
    orr_text_format(name.record, sizeof name.record, PEOPLE "%s/%u/%u", list->id, given, family);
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
    orr_text_format(name.record, sizeof name.record, SHIPS "%s/%u/0", list->id,
                    (number - 1) % list->ship_count);
    return name;
}

/* Cuts "/number" off the end. */
static unsigned long take_number(char *text)
{
    char *slash = strrchr(text, '/');
    if (!slash)
        return 0;
    *slash = '\0';
    return strtoul(slash + 1, NULL, 10);
}

bool names_spell(const Rules *rules, const char *record, bool is_translated, char words[NAME_SIZE])
{
    bool is_ship = strncmp(record, SHIPS, strlen(SHIPS)) == 0;
    if (!is_ship && strncmp(record, PEOPLE, strlen(PEOPLE)) != 0)
        return false;
    char id[RECORD_KEY_SIZE];
    orr_text_copy(id, sizeof id, strchr(record, '.') + 1);
    unsigned long second = take_number(id), first = take_number(id);
    int32_t index = rules_find(rules, "name_lists", id);
    const NameListDef *list = index == NO_RECORD ? NULL : &rules->name_lists[index];
    if (!list || (is_ship ? list->ship_count : list->given_count) == 0)
        return false;
    first %= is_ship ? list->ship_count : list->given_count;
    second %= list->family_count ? list->family_count : 1;
    const char *own = is_ship ? list->ships[first] : list->given[first];
    const char *family = list->family[second], *joiner = list->joiner;
    char parts[3][NAME_SIZE];
    if (is_translated) {
        own =
            translation_listed(rules, list->id, is_ship ? "ships" : "given", first, own, parts[0]);
        family = translation_listed(rules, list->id, "family", second, family, parts[1]);
        joiner = translation_listed(rules, list->id, "joiner", 0, joiner, parts[2]);
    }
    if (is_ship || list->family_count == 0)
        orr_text_copy(words, NAME_SIZE, own);
    else
        orr_text_format(words, NAME_SIZE, "%s%s%s", list->family_first ? family : own,
                        joiner[0] ? joiner : " ", list->family_first ? own : family);
    return true;
}
