/* The words for a name that is held as its place in a list. Any thread. */
#include "game/content/people.h"
#include "game/content/translation.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SIZE = 256 };

/* From the string that has the whole list, written into `name`; else `otherwise`. */
static const char *translated(const Rules *rules, const char *list, const char *part, size_t index,
                              const char *otherwise, char name[NAME_SIZE])
{
    char key[KEY_SIZE];
    const char *at = language_find(
        rules->language, orr_text_format(key, sizeof key, "name_lists.%s.%s", list, part));
    for (; at && index > 0; index--)
        if ((at = strpbrk(at, NAME_SEPARATOR)))
            at++;
    int length = at ? (int)strcspn(at, NAME_SEPARATOR) : 0;
    return length > 0 ? orr_text_format(name, NAME_SIZE, "%.*s", length, at) : otherwise;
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
    bool is_ship = strncmp(record, LISTED_SHIPS, strlen(LISTED_SHIPS)) == 0;
    if (!is_ship && strncmp(record, LISTED_PEOPLE, strlen(LISTED_PEOPLE)) != 0)
        return false;
    char id[KEY_SIZE];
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
        own = translated(rules, list->id, is_ship ? "ships" : "given", first, own, parts[0]);
        family = translated(rules, list->id, "family", second, family, parts[1]);
        joiner = translated(rules, list->id, "joiner", 0, joiner, parts[2]);
    }
    if (is_ship || list->family_count == 0)
        orr_text_copy(words, NAME_SIZE, own);
    else
        orr_text_format(words, NAME_SIZE, "%s%s%s", list->family_first ? family : own,
                        joiner[0] ? joiner : " ", list->family_first ? own : family);
    return true;
}
