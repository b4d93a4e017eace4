/* The stages by which a world's climate is brought to the ideal. Immutable, so any thread. */
#pragma once

#include "game/content/rules.h"

enum { STAGE_LIMIT = 16, STAGE_LOSS_LIMIT = 8 };

/* Each is nearer to the ideal than the one before. */
typedef struct StageDef {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double within_k, within_pressure, oxygen_share;
    TraitId trait;
    TraitId removes[STAGE_LOSS_LIMIT];
    uint32_t remove_count;
    int64_t newcomers;
} StageDef;

extern const OrrFieldTable stage_def_fields;

ORR_NODISCARD bool stages_check(const Rules *rules, OrrError *error);
