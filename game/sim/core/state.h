/* What scripts keep. It is here, and not with them, since a save may outlive its scripts. */
#pragma once

#include "game/sim/core/components.h"

enum { SAVED_LIMIT = 256, SCRIPT_NAME_SIZE = 96 };

typedef enum { SAVED_INTEGER, SAVED_NUMBER, SAVED_BOOLEAN, SAVED_TEXT } SavedType;

/* One field that a script declared, under its name: "my-mod:unrest". */
typedef struct {
    char name[SCRIPT_NAME_SIZE];
    SavedType type;
    int64_t integer; /* a boolean too */
    double number;
    char text[NAME_SIZE];
} SavedValue;

/* The fields that have been written. The rest have their defaults. */
typedef struct {
    SavedValue *values;
    uint32_t count;
} Saved;

/* An event on its way to one script, within the second in which it happened. */
typedef struct {
    EmpireId empire;
    Event event;
} PendingEvent;

/* A script's processor that failed here or, in the shared system, anywhere. It does not run again
 * while its mod's scripts have this fingerprint. */
typedef struct {
    char name[SCRIPT_NAME_SIZE];
    uint64_t fingerprint;
} Halt;

extern const char *const saved_type_names[];
