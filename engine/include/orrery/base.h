/* What every other header assumes: errors, assertions, memory and the log. Any thread.
 *
 * These rules hold for the whole engine:
 * - Anything that comes from outside (a file, a device, a full queue) fails through an OrrError.
 *   The function then gives false or NULL.
 * - A programmer's mistake aborts with a message that names it, in every kind of build.
 * - Running out of memory aborts, so no function reports it. Readers limit their input instead.
 * - A definition struct may gain members, in which zero keeps the old behaviour: fill it by name.
 *   The struct need not outlive the call. Each header says how long what it points to must last.
 * - An object that `create`, `open` or `start` gives is yours to destroy, close or shut down, which
 *   comes before the end of whatever it borrows. Those calls ignore NULL.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Every header puts its declarations between these, so that C++ can include it. */
#ifdef __cplusplus
#define ORR_BEGIN_DECLS extern "C" {
#define ORR_END_DECLS }
#else
#define ORR_BEGIN_DECLS
#define ORR_END_DECLS
#endif

ORR_BEGIN_DECLS

#define ORR_NORETURN __attribute__((noreturn))
#define ORR_NODISCARD __attribute__((warn_unused_result))
#ifdef __MINGW32__ /* where "printf" would mean Microsoft's old formats, which lack %zu */
#define ORR_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define ORR_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#define ORR_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The engine's version, such as "1.2.0". */
const char *orr_version(void);

/* One line for a person to read. The caller owns it, and may pass NULL not to be told. */
typedef struct {
    char message[1024];
} OrrError;

/* Fills `error` and gives false, for `return orr_fail(error, ...)`. The arguments may include the
 * error's own message. */
ORR_PRINTF(2, 3) bool orr_fail(OrrError *error, const char *format, ...);

/* Logs "function: message" and aborts. ORR_ASSERT evaluates its condition in every build. */
ORR_PRINTF(2, 3) ORR_NORETURN void orr_abort(const char *function, const char *format, ...);

#define ORR_ASSERT(condition, ...) ((condition) ? (void)0 : orr_abort(__func__, __VA_ARGS__))

/* Zeroed memory for `count` items, never NULL. Release it with free(). */
__attribute__((returns_nonnull)) void *orr_alloc(size_t count, size_t size);

/* Gives `items` (which may be NULL) room for `needed` items, and updates `*capacity`. New room is
 * zeroed, and old pointers into the array become invalid. */
ORR_NODISCARD __attribute__((returns_nonnull)) void *orr_grow(void *items, uint32_t *capacity,
                                                              uint32_t needed, size_t size);

/* Memory that is released all at once. Zero is an empty arena. One thread at a time. */
typedef struct {
    struct OrrArenaBlock *blocks;
} OrrArena;

/* Zeroed, aligned for any type, and valid until the arena is reset or released. */
__attribute__((returns_nonnull)) void *orr_arena_alloc(OrrArena *arena, size_t count, size_t size);
/* Copies of text: all of it, at most `length` bytes, and three pieces end to end. */
char *orr_arena_text(OrrArena *arena, const char *text);
char *orr_arena_text_part(OrrArena *arena, const char *text, size_t length);
char *orr_arena_join(OrrArena *arena, const char *first, const char *second, const char *third);
/* Empties the arena and keeps its memory for the next use. */
void orr_arena_reset(OrrArena *arena);
/* Frees its memory, and leaves it empty. */
void orr_arena_release(OrrArena *arena);

/* Writes one line to standard error. Lines from different threads do not mix. */
ORR_PRINTF(1, 2) void orr_log(const char *format, ...);

/* Has every later line, and that of an abort, told to `listener` too, or with NULL to nobody. It is
 * called on the thread that logs, one line at a time, and must not log. */
void orr_log_listen(void (*listener)(void *context, const char *line), void *context);

ORR_END_DECLS
