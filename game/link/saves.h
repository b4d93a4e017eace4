/* The player's saves, as the menu and the load list see them. */
#pragma once

#include "game/protocol/place.h"

/* Each has the string "saves.kind.<name>". The last four are automatic. */
typedef enum {
    SAVE_NAMED,
    SAVE_QUICK,
    SAVE_AUTO,
    SAVE_QUIT,
    SAVE_LEFT,   /* as the player left it for a new or a loaded campaign */
    SAVE_LATEST, /* kept up to date during play, and removed when that ends well */
    SAVE_KIND_COUNT
} SaveKind;

extern const char *const save_kind_names[];

/* What the player has done that no snapshot shows. The checklist reads it, and saves keep it. */
typedef struct {
    bool read_forecast, queued_building, queued_tech, set_target;
} ChecklistProgress;

typedef struct {
    const char *path;
    SaveKind kind;
    char title[NAME_SIZE]; /* the file's name, if a named save has none */
    int64_t written_ns;    /* since 1970 */
    const char *fault;     /* why it cannot be loaded, or NULL */
    bool is_readable;      /* it is whole, and of a known version; so the rest is filled in */
    OrrTime date;
    uint64_t seed;
} SaveEntry;

typedef struct {
    const SaveEntry *entries; /* newest first */
    uint32_t count;
} SaveList;
