/* What mods declare outside their data, as records: settings in mod.json, and what the screens and
 * saves must know of a script's stories, actions and the like. Each id has its mod's before it:
 * "my-mod:signal". Immutable, so any thread. */
#pragma once

#include "game/content/values.h"

#include <orrery/date.h>

enum {
    LABEL_SIZE = 160,
    TEXT_SIZE = 640,
    STORY_TEXT_SIZE = 4000,
    STORY_CHOICE_LIMIT = 6,
    SETTING_LIMIT = 256
};

typedef struct {
    char id[SCRIPT_NAME_SIZE], name[LABEL_SIZE], description[TEXT_SIZE];
    ValueRule rule;
} SettingDef;

typedef struct {
    char id[ID_SIZE], label[LABEL_SIZE], description[TEXT_SIZE];
} StoryChoice;

typedef struct {
    char id[SCRIPT_NAME_SIZE], title[LABEL_SIZE], text[STORY_TEXT_SIZE], picture[PATH_SIZE];
    StoryChoice choices[STORY_CHOICE_LIMIT];
    uint32_t choice_count;
    OrrTime expires; /* how long it waits for a person's answer; 0 for ever */
    bool has_example;
} StoryDef;

/* An action, a mind, or the label of a saved field. */
typedef struct {
    char id[SCRIPT_NAME_SIZE], label[LABEL_SIZE], description[TEXT_SIZE];
    uint32_t governors; /* of a mind: a bit for each Area that it leaves to one */
} LabelDef;

typedef enum { ORDER_AT_BODY, ORDER_AT_POINT, ORDER_AT_COLONY } OrderSite;

typedef struct {
    char id[SCRIPT_NAME_SIZE], label[LABEL_SIZE], description[TEXT_SIZE];
    OrderSite at;
    int32_t needs; /* a FigureId that the fleet must have above 0, or NO_RECORD */
    OrrTime duration;
} ScriptOrderDef;

typedef struct {
    char id[SCRIPT_NAME_SIZE], title[LABEL_SIZE];
    bool is_a_screen, is_on_the_map;
} PanelDef;

typedef struct {
    char id[SCRIPT_NAME_SIZE], name[LABEL_SIZE], description[TEXT_SIZE];
    double colour[3];
} OverlayDef;

/* These have only the members that are words. */
extern const OrrFieldTable setting_def_fields, story_def_fields, label_def_fields,
    script_order_def_fields, panel_def_fields, overlay_def_fields;

/* The part of an id after its mod's. */
const char *declared_own_id(const char *id);
