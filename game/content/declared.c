#include "game/content/declared.h"

#include <string.h>

#define WORDS(table, Type, name, ...) \
    ORR_FIELDS(table, Type, {ORR_FIELD(Type, id)}, {ORR_FIELD(Type, name)}, __VA_ARGS__)

static WORDS(choice_fields, StoryChoice, label, {ORR_FIELD(StoryChoice, description)});
WORDS(story_def_fields, StoryDef, title, {ORR_FIELD(StoryDef, text)},
      {ORR_FIELD_LIST(StoryDef, choices, choice_count), .table = &choice_fields});
WORDS(setting_def_fields, SettingDef, name, {ORR_FIELD(SettingDef, description)});
WORDS(label_def_fields, LabelDef, label, {ORR_FIELD(LabelDef, description)});
WORDS(script_order_def_fields, ScriptOrderDef, label, {ORR_FIELD(ScriptOrderDef, description)});
WORDS(overlay_def_fields, OverlayDef, name, {ORR_FIELD(OverlayDef, description)});
ORR_FIELDS(panel_def_fields, PanelDef, {ORR_FIELD(PanelDef, id)}, {ORR_FIELD(PanelDef, title)});

const char *declared_own_id(const char *id)
{
    const char *colon = strchr(id, ':');
    return colon ? colon + 1 : id;
}
