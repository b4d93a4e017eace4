#include "game/protocol/name.h"
#include "game/content/kinds.h"
#include "game/content/people.h"
#include "game/content/translation.h"

#include <orrery/text.h>

#include <string.h>

ORR_FIELDS(name_fields, Name, {ORR_FIELD(Name, record)}, {ORR_FIELD(Name, text)});

Name name_after(const char *kind, const char *id)
{
    Name name = {"", ""};
    orr_text_format(name.record, sizeof name.record, "%s.%s", kind, id);
    return name;
}

Name name_typed(const char *text)
{
    Name name = {"", ""};
    orr_text_copy(name.text, sizeof name.text, text);
    return name;
}

bool name_equal(const Name *one, const Name *other)
{
    return strcmp(one->text, other->text) == 0 && strcmp(one->record, other->record) == 0;
}

bool name_is_blank(const Name *name)
{
    return !name->record[0] && !name->text[strspn(name->text, " ")];
}

static Name spell(const Rules *rules, const Name *name, bool is_translated)
{
    const char *dot = strchr(name->record, '.');
    if (!dot)
        return name_typed(name->text);
    char kind[RECORD_KEY_SIZE], stem[NAME_SIZE];
    orr_text_format(kind, sizeof kind, "%.*s", (int)(dot - name->record), name->record);
    int32_t index = rules_find(rules, kind, dot + 1);
    const char *shown = dot + 1;
    char listed[NAME_SIZE];
    if (index == NO_RECORD && names_spell(rules, name->record, is_translated, listed))
        shown = listed;
    if (index != NO_RECORD) {
        Records records = rules_records(rules, kind);
        shown = records_name(records, index);
        if (!is_translated)
            shown = translation_original(rules, kind, records_id(records, index), shown);
    }
    /* Where both do not fit, the number at the end is what tells one fleet from the next. */
    orr_text_copy(stem, sizeof stem - strlen(name->text), shown);
    Name words = {"", ""};
    orr_text_format(words.text, sizeof words.text, "%s%s", stem, name->text);
    return words;
}

Name name_in_words(const Rules *rules, const Name *name)
{
    return spell(rules, name, true);
}

Name name_untranslated(const Rules *rules, const Name *name)
{
    return spell(rules, name, false);
}
