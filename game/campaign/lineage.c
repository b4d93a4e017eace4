#include "game/campaign/lineage.h"

#include <orrery/clock.h>
#include <orrery/os.h>
#include <orrery/random.h>

#include <string.h>
#include <time.h>

/* clang-format off */
ORR_FIELDS(lineage_point_fields, LineagePoint,
    {ORR_FIELD(LineagePoint, line)},
    {ORR_FIELD(LineagePoint, serial)});
/* clang-format on */

LineageTip lineage_resume(const Lineage *saved, uint64_t state_hash)
{
    LineageTip tip = {.lineage = *saved, .state_hash = state_hash};
    if (saved->count == 0)
        tip.lineage = (Lineage){.points = {{.line = state_hash}}, .count = 1};
    return tip;
}

static uint64_t new_line(uint64_t state_hash)
{
    uint64_t line = orr_hash_u64(state_hash, orr_os_process_id());
    return orr_hash_u64(orr_hash_u64(line, (uint64_t)time(NULL)), (uint64_t)orr_clock_now_ns(NULL));
}

void lineage_advance(LineageTip *tip, uint64_t state_hash)
{
    Lineage *lineage = &tip->lineage;
    if (lineage->count > 0 && state_hash == tip->state_hash)
        return;
    if (!tip->has_own_line) {
        if (lineage->count == LINEAGE_LIMIT)
            memmove(lineage->points, lineage->points + 1, --lineage->count * sizeof(LineagePoint));
        lineage->points[lineage->count++] = (LineagePoint){.line = new_line(state_hash)};
    }
    lineage->points[lineage->count - 1].serial++;
    tip->state_hash = state_hash;
    tip->has_own_line = true;
}

bool lineage_includes(const Lineage *lineage, const Lineage *earlier)
{
    for (uint32_t i = 0; earlier->count > 0 && i < lineage->count; i++) {
        LineagePoint last = earlier->points[earlier->count - 1];
        if (lineage->points[i].line == last.line)
            return lineage->points[i].serial >= last.serial;
    }
    return false;
}
