#include "game/campaign/layouts.h"
#include "game/sim/core/world.h"

#define FURTHEST_POINT_AU 1000

/* clang-format off */
static ORR_FIELDS(point_fields, TruePoint,
    {ORR_FIELD(TruePoint, kind), .names = point_kind_names},
    {ORR_FIELD(TruePoint, position), .table = &orr_vec3_fields},
    {ORR_FIELD(TruePoint, leads_to)},
    {ORR_FIELD(TruePoint, arrival)});

static ORR_FIELDS(layout_fields, Layout,
    {ORR_FIELD_LIST(Layout, points, point_count), .table = &point_fields},
    {ORR_FIELD(Layout, jumps_from_home)});
/* clang-format on */

void layouts_write(OrrSaveWriter *writer, const Sim *sim)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        orr_save_write(writer, "layout", &layout_fields, &sim->galaxy.layouts[id]);
}

/* Two systems have one link at most, and it can be flown both ways. */
static bool is_linked(const GalaxyLayout *galaxy, SystemId id, uint32_t index)
{
    const TruePoint *points = galaxy->layouts[id].points, *point = &points[index];
    if (point->leads_to >= galaxy->atlas->system_count || point->leads_to == id)
        return false;
    for (uint32_t i = 0; i < index; i++)
        if (points[i].leads_to == point->leads_to)
            return false;
    const Layout *far = &galaxy->layouts[point->leads_to];
    return point->arrival < far->point_count && far->points[point->arrival].leads_to == id &&
           far->points[point->arrival].arrival == index;
}

static const char *point_fault(const GalaxyLayout *galaxy, SystemId id, uint32_t index)
{
    const TruePoint *point = &galaxy->layouts[id].points[index];
    if (!(orr_vec3_length(point->position) <= FURTHEST_POINT_AU))
        return "it is too far from its star";
    if (point->kind == POINT_JUMP)
        return is_linked(galaxy, id, index) ? NULL : "no point leads back to it";
    return point->kind != POINT_UNSURVEYED && point->leads_to == NO_SYSTEM
               ? NULL
               : "it is not a jump point, an empty one or a gate";
}

bool layouts_read(OrrSaveReader *reader, const char *path, Sim *sim, OrrError *error)
{
    const GalaxyLayout *galaxy = &sim->galaxy;
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        Layout saved, *layout = &galaxy->layouts[id];
        if (!orr_save_read(reader, "layout", &layout_fields, &saved, error))
            return false;
        saved.listed = layout->listed;
        saved.listed_count = layout->listed_count;
        *layout = saved;
    }
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        for (uint32_t i = 0; i < galaxy->layouts[id].point_count; i++) {
            const char *fault = point_fault(galaxy, id, i);
            if (fault)
                return orr_fail(error, "%s: it does not hold together: in %s, point %u: %s", path,
                                sim->atlas->systems[id].name, i, fault);
        }
    }
    return true;
}
