#pragma once

#include "game/sim/core/commands.h"

static inline uint64_t hash_of_payload(const Command *command)
{
    const OrrFieldTable *fields = command_def(command->kind)->fields;
    return fields ? orr_fields_hash(fields, &command->with, command->kind) : command->kind;
}
