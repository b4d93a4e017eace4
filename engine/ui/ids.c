/* The paths that name widgets, and what is remembered under each. Main thread only. */
#include "engine/ui/state.h"

#include <inttypes.h>

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
    return hash;
}

WidgetKey orr_ui_key(const OrrUi *ui, const char *id)
{
    uint64_t hash = hash_text(hash_text(0xcbf29ce484222325u, ui->path), id);
    return hash ? hash : 1;
}

void orr_ui_push_id(OrrUi *ui, const char *id)
{
    size_t end = ui->path_ends[ui->depth], length = strlen(id);
    ORR_ASSERT(ui->depth < NESTING_LIMIT && end + length + 2 <= PATH_SIZE,
               "the scope %s%s is too deep or too long", ui->path, id);
    memcpy(ui->path + end, id, length + 1);
    memcpy(ui->path + end + length, "/", 2);
    ui->path_ends[++ui->depth] = end + length + 1;
}

void orr_ui_push_number(OrrUi *ui, const char *id, uint64_t number)
{
    char scope[PATH_SIZE];
    orr_ui_push_id(ui, orr_text_format(scope, sizeof scope, "%s.%" PRIu64, id, number));
}

void orr_ui_pop_id(OrrUi *ui)
{
    ORR_ASSERT(ui->depth > 0, "no scope is open");
    ui->path[ui->path_ends[--ui->depth]] = '\0';
}

static Memory **find_slot(Memory **slots, uint32_t capacity, WidgetKey key)
{
    uint32_t at = (uint32_t)key & (capacity - 1);
    while (slots[at] && slots[at]->key != key)
        at = (at + 1) & (capacity - 1);
    return &slots[at];
}

static void grow_memories(OrrUi *ui)
{
    uint32_t capacity = ui->memory_capacity ? ui->memory_capacity * 2 : 64;
    Memory **slots = orr_alloc(capacity, sizeof *slots);
    for (uint32_t i = 0; i < ui->memory_capacity; i++)
        if (ui->memories[i])
            *find_slot(slots, capacity, ui->memories[i]->key) = ui->memories[i];
    free(ui->memories);
    ui->memories = slots;
    ui->memory_capacity = capacity;
}

Memory *orr_ui_memory(OrrUi *ui, WidgetKey key)
{
    if (ui->memory_count * 2 >= ui->memory_capacity)
        grow_memories(ui);
    Memory **slot = find_slot(ui->memories, ui->memory_capacity, key);
    if (!*slot) {
        *slot = orr_arena_alloc(&ui->memory_arena, 1, sizeof(Memory));
        (*slot)->key = key;
        ui->memory_count++;
    }
    return *slot;
}
