#include "game/protocol/registry.h"

#include <string.h>

Registry command_kinds, order_kinds, event_kinds;

static bool comes_before(const KindName *one, const KindName *other)
{
    return one->rank != other->rank ? one->rank < other->rank : strcmp(one->name, other->name) < 0;
}

void registry_add(Registry *registry, const KindName *def, uint32_t *number)
{
    ORR_ASSERT(registry->count < KIND_LIMIT, "no room for \"%s\": raise KIND_LIMIT", def->name);
    for (uint32_t i = 0; i < registry->count; i++)
        ORR_ASSERT(strcmp(registry->names[i], def->name) != 0, "\"%s\" is defined twice",
                   def->name);
    uint32_t at = registry->count++;
    for (; at > 0 && comes_before(def, registry->defs[at - 1]); at--) {
        registry->defs[at] = registry->defs[at - 1];
        registry->numbers[at] = registry->numbers[at - 1];
    }
    registry->defs[at] = def;
    registry->numbers[at] = number;
    for (; at < registry->count; at++) {
        registry->names[at] = registry->defs[at]->name;
        *registry->numbers[at] = at;
    }
}
