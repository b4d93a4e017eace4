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

/* A story that waits for an empire's answer. */
typedef struct {
    EmpireId empire;
    uint32_t number; /* among those that the empire has been told, from 1 */
    char id[SCRIPT_NAME_SIZE];
    Subject about;
    OrrTime told;
} Story;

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
