#include "game/protocol/subject.h"
#include "game/content/language.h"

#include <orrery/text.h>

#include <string.h>

static const char *const value_kinds[] = {"text",  "integer", "number", "boolean",
                                          "place", "empire",  "person", NULL};

/* clang-format off */
static ORR_FIELDS(value_fields, StoryValue,
    {ORR_FIELD(StoryValue, name)},
    {ORR_FIELD(StoryValue, kind), .names = value_kinds},
    {ORR_FIELD(StoryValue, integer)},
    {ORR_FIELD(StoryValue, number)},
    {ORR_FIELD(StoryValue, empire)},
    {ORR_FIELD(StoryValue, place), .table = &subject_fields},
    {ORR_FIELD(StoryValue, text)});

ORR_FIELDS(story_fields, Story,
    {ORR_FIELD(Story, empire)},
    {ORR_FIELD(Story, number)},
    {ORR_FIELD(Story, id)},
    {ORR_FIELD(Story, about), .table = &subject_fields},
    {ORR_FIELD(Story, told), A_DATE},
    {ORR_FIELD_LIST(Story, values, value_count), .table = &value_fields});
/* clang-format on */

StoryBlanks story_blanks(const Story *story)
{
    StoryBlanks blanks;
    size_t length = 0;
    blanks.text[0] = '\0';
    for (uint32_t i = 0; i < story->value_count; i++)
        length += strlen(orr_text_format(blanks.text + length, sizeof blanks.text - length,
                                         PHRASE_NAME "%s" PHRASE_VALUE "%s", story->values[i].name,
                                         story->values[i].text));
    return blanks;
}
