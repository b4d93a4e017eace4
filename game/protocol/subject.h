/* What a mod's action, panel or story is about. Any thread. */
#pragma once

#include "game/protocol/place.h"

typedef enum {
    SUBJECT_EMPIRE, /* one's own; it has no place */
    SUBJECT_SYSTEM,
    SUBJECT_BODY,
    SUBJECT_COLONY,
    SUBJECT_FLEET,
    SUBJECT_POINT
} SubjectKind;

typedef struct {
    SubjectKind kind;
    Place place;
} Subject;

extern const OrrFieldTable subject_fields;

typedef enum {
    STORY_VALUE_TEXT,
    STORY_VALUE_INTEGER,
    STORY_VALUE_NUMBER,
    STORY_VALUE_BOOLEAN,
    STORY_VALUE_PLACE,
    STORY_VALUE_EMPIRE,
    STORY_VALUE_PERSON
} StoryValueKind;

enum { STORY_VALUE_LIMIT = 12, STORY_VALUE_SIZE = 256 };

/* What a story was told with. It fills the blank of its name, and is handed to the choices. */
typedef struct {
    char name[ID_SIZE];
    StoryValueKind kind;
    int64_t integer; /* a boolean too, or a person's id */
    double number;
    EmpireId empire; /* itself, or the person's */
    Subject place;
    char text[STORY_VALUE_SIZE]; /* as it is shown, which outlasts the thing; it may hold phrases */
} StoryValue;

/* A story that waits for an empire's answer. */
typedef struct {
    EmpireId empire;
    uint32_t number; /* among those that the empire has been told, from 1 */
    char id[SCRIPT_NAME_SIZE];
    Subject about;
    OrrTime told;
    StoryValue values[STORY_VALUE_LIMIT];
    uint32_t value_count;
} Story;

extern const OrrFieldTable story_fields;

/* Its values as those of a phrase, for language_fill_blanks. */
typedef struct {
    char text[STORY_VALUE_LIMIT * (ID_SIZE + STORY_VALUE_SIZE) + 1];
} StoryBlanks;
StoryBlanks story_blanks(const Story *story);

/* The fields that scripts keep on something. The rest have their defaults. */
typedef struct {
    SavedValue *values;
    uint32_t count;
} Saved;

/* A colony's are its body's. */
typedef struct {
    Place place;
    Saved saved;
} SavedAt;
