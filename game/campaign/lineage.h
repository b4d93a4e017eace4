/* Which saves a campaign in play has grown from. Play goes along a line, and each load begins a new
 * line from the point that was loaded. An automatic save replaces only a save that it has grown
 * from, so the furthest point of every line is kept. It is no part of the outcome. Any thread. */
#pragma once

#include <orrery/fields.h>

/* Beyond this the oldest lines are forgotten, and their saves are never replaced. */
enum { LINEAGE_LIMIT = 64 };

typedef struct {
    uint64_t line;
    uint32_t serial; /* counts the saves on that line that differed from the one before */
} LineagePoint;

typedef struct {
    LineagePoint points[LINEAGE_LIMIT]; /* how far it went on each line, the oldest first */
    uint32_t count;
} Lineage;

extern const OrrFieldTable lineage_point_fields;

/* A lineage as it grows. All zeros is that of a new campaign. */
typedef struct {
    Lineage lineage;
    uint64_t state_hash; /* at its last point */
    bool has_own_line;
} LineageTip;

/* For a campaign that was just loaded. A save that has no lineage is known by its hash. */
LineageTip lineage_resume(const Lineage *saved, uint64_t state_hash);

/* Before each save. */
void lineage_advance(LineageTip *tip, uint64_t state_hash);

/* Whether `lineage` has passed through the last point of `earlier`, or is there now. */
bool lineage_includes(const Lineage *lineage, const Lineage *earlier);
