#include "stage.h"
#include "support/base_game.h"

#include <stdlib.h>

static void start_snapshot(Stage *stage)
{
    OrrTime date = orr_date_to_time((OrrDate){.year = 2050, .month = 1, .day = 1});
    stage->standings[PLAYER] = (Standing){.name.text = "Earth", .colour = {0.36, 0.78, 1}};
    stage->standings[RIVAL] = (Standing){.name.text = "Rivals", .colour = {1, 0.4, 0.3}};
    for (SystemId id = 0; id < ORR_COUNT(stage->views); id++)
        stage->views[id] = (SystemView){
            .id = id, .date = date, .fleets = stage->fleets, .contacts = stage->contacts};
    stage->snapshot = (Snapshot){
        .rules = content_rules(stage->content),
        .atlas = stage->atlas,
        .date = date,
        .empire = {.colour = {0.36, 0.78, 1}, .stands = stage->stands, .empire_count = 2},
        .standings = stage->standings,
        .systems = stage->views,
        .system_count = ORR_COUNT(stage->views),
        .fleets = stage->fleets,
        .contacts = stage->contacts};
    stage->frame =
        (MapFrame){.snapshot = &stage->snapshot, .time_s = (double)date, .elapsed_s = 1.0 / 60};
}

Stage *stage_open(StageDef def)
{
    Stage *stage = orr_alloc(1, sizeof *stage);
    OrrError error;
    stage->window = orr_window_open(&(OrrWindowDef){.width = def.width ? def.width : 640,
                                                    .height = def.height ? def.height : 360,
                                                    .hidden = true},
                                    &error);
    ORR_ASSERT(stage->window, "%s", error.message);
    stage->gfx = orr_gfx_create(stage->window, &error);
    ORR_ASSERT(stage->gfx, "%s", error.message);
    stage->content = content_load(&(ContentDef){&def.mod, def.mod != NULL}, &error);
    ORR_ASSERT(stage->content, "%s", error.message);
    stage->atlas = atlas_create(stage->content, 1, 4);
    stage->map =
        map_create(&(MapDef){.gfx = stage->gfx, .content = stage->content, .threads = def.threads});
    stage->scale = 1;
    map_set_atlas(stage->map, stage->atlas);
    start_snapshot(stage);
    return stage;
}

void stage_close(Stage *stage)
{
    map_destroy(stage->map);
    atlas_destroy(stage->atlas);
    content_destroy(stage->content);
    orr_gfx_destroy(stage->gfx);
    orr_window_close(stage->window);
    free(stage->picture.pixels);
    free(stage);
}

void stage_draw(Stage *stage)
{
    orr_gfx_begin(stage->gfx, stage->scale, orr_rgb(0));
    map_draw(stage->map, &stage->frame);
    orr_gfx_end(stage->gfx);
    free(stage->picture.pixels);
    stage->picture = orr_gfx_read_pixels(stage->gfx);
}

void stage_look_at(Stage *stage, Place place, double view_au)
{
    map_focus(stage->map, place, view_au);
    map_settle(stage->map);
    stage_draw(stage);
}

Place stage_body(const Stage *stage, const char *id)
{
    BodyId body = atlas_find_body(&stage->atlas->systems[0], id);
    ORR_ASSERT(body != NO_BODY, "Sol has no body \"%s\"", id);
    return place_at(PLACE_BODY, 0, body);
}

OrrVec3 stage_position(const Stage *stage, const char *id)
{
    return atlas_position(&stage->atlas->systems[0], stage_body(stage, id).index,
                          stage->frame.time_s);
}

Fleet *stage_add_fleet(Stage *stage, const char *name, Role role, Trajectory trajectory)
{
    Fleet *fleet = &stage->fleets[stage->snapshot.fleet_count++];
    stage->views[0].fleet_count++;
    *fleet = (Fleet){.id = stage->snapshot.fleet_count,
                     .trajectory = trajectory,
                     .ship_count = 1,
                     .stats = {.role = role, .sensitivity = 1, .signature = 1}};
    fleet->name = name_typed(name);
    return fleet;
}

Contact *stage_add_contact(Stage *stage, Trajectory trajectory)
{
    Contact *contact = &stage->contacts[stage->snapshot.contact_count++];
    stage->views[0].contact_count++;
    *contact = (Contact){.place = place_at(PLACE_FLEET, 0, 100 + stage->snapshot.contact_count),
                         .owner = RIVAL,
                         .in_sight = true,
                         .trajectory = trajectory,
                         .ships = 1};
    return contact;
}

Trajectory stage_leg(const Stage *stage, OrrVec3 from, OrrVec3 to)
{
    OrrTime now = (OrrTime)stage->frame.time_s;
    return (Trajectory){from, to, now - ORR_DAY, now + ORR_DAY, now + ORR_DAY, 1, NO_BODY};
}

OrrColour stage_pixel(const Stage *stage, float x, float y)
{
    const OrrImage *picture = &stage->picture;
    int32_t column = (int32_t)(x * stage->scale), row = (int32_t)(y * stage->scale);
    ORR_ASSERT(column >= 0 && column < picture->width && row >= 0 && row < picture->height,
               "%d, %d is off the picture", column, row);
    const uint8_t *pixel = picture->pixels + 4 * (row * picture->width + column);
    return (OrrColour){pixel[0], pixel[1], pixel[2], pixel[3]};
}

double stage_brightness(const Stage *stage, OrrVec2 centre, int32_t reach)
{
    double sum = 0;
    for (int32_t dy = -reach; dy <= reach; dy++) {
        for (int32_t dx = -reach; dx <= reach; dx++) {
            OrrColour pixel = stage_pixel(stage, centre.x + (float)dx, centre.y + (float)dy);
            sum += (pixel.r + pixel.g + pixel.b) / 3.0;
        }
    }
    return sum / ((2 * reach + 1) * (2 * reach + 1));
}
