/* The kinds of command, order and event. Each is defined beside its code, and enters itself here
 * before main starts. After that nothing changes, so any thread may read. A kind's number is its
 * place by rank and then by name: it differs between builds, so files hold the name. */
#pragma once

#include <orrery/base.h>

enum { KIND_LIMIT = 128 };

/* How every definition starts. */
typedef struct {
    const char *name;
    uint32_t rank;
} KindName;

typedef struct {
    const KindName *defs[KIND_LIMIT];
    uint32_t *numbers[KIND_LIMIT];
    const char *names[KIND_LIMIT + 1]; /* then NULL */
    uint32_t count;
} Registry;

extern Registry command_kinds, order_kinds, event_kinds;

/* Sets `*number`, and keeps it right as others are added. */
void registry_add(Registry *registry, const KindName *def, uint32_t *number);

/* Defines the variable KIND, which holds the number. A kind that a header declares and no file
 * defines fails to link. */
#define REGISTER(registry, Def, KIND, ...)                         \
    uint32_t KIND;                                                 \
    static const Def KIND##_def;                                   \
    __attribute__((constructor)) static void KIND##_register(void) \
    {                                                              \
        registry_add(&(registry), &KIND##_def.id, &(KIND));        \
    }                                                              \
    static const Def KIND##_def = {__VA_ARGS__}
