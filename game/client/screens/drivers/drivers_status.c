/* What a colony's drivers can do and are doing, the buttons that aim them, and its packets. Main
 * thread only. */
#include "game/client/screens/drivers/drivers_view.h"

enum { SKETCH_HEIGHT = 168, PACKET_ROW = 38 };

static void aim(Screen *screen, const Colony *colony, BodyId to, bool automatic)
{
    Place at = to == NO_BODY ? (Place){0} : place_at(PLACE_BODY, colony->system, to);
    screen_send(screen, &(Command){COMMAND_AIM_DRIVERS, .place = colony_place(colony),
                                   .with.aim = {at, automatic}});
}

static void draw_next(Screen *screen, OrrRect *from, const TransferRoute *route, Launch next)
{
    if (!next.is_open) {
        piece_fact(screen, from, "drivers.next",
                   say(screen, "drivers.none_before", "date", piece_month(screen, next.depart)));
        return;
    }
    if (piece_fact(screen, from, "drivers.next", drivers_date(screen, route, next.depart))) {
        piece_tip_row(screen, "drivers.launch_speed", units_speed(screen, next.launch_km_s));
        orr_ui_tip(screen->ui, say(screen, "drivers.next.tip"));
    }
    if (piece_fact(screen, from, "drivers.lands", drivers_date(screen, route, next.arrive)))
        piece_tip_row(screen, "drivers.flight",
                      units_duration(screen, (double)(next.arrive - next.depart)));
}

static void draw_buttons(Screen *screen, OrrRect *from, const Colony *colony, const Driver *driver)
{
    const DriversState *state = screen->state;
    Place to = place_at(PLACE_BODY, colony->system, state->to);
    BodyId aimed_at = driver ? driver->to : NO_BODY;
    bool is_ours = snapshot_colony(screen->snapshot, to);
    OrrRect row = pane_top(from, ORR_UI_CONTROL);
    if (piece_button_right(
            screen, "hold", &row,
            (OrrButtonDef){say(screen, "drivers.hold"), .disabled = aimed_at == NO_BODY}))
        aim(screen, colony, NO_BODY, false);
    orr_ui_tip(screen->ui, say(screen, "drivers.hold.tip"));
    OrrButtonDef button = {say(screen, aimed_at == state->to ? "drivers.aimed" : "drivers.aim"),
                           ICON_DRIVER, ORR_BUTTON_PRIMARY,
                           .disabled = !is_ours || aimed_at == state->to};
    if (orr_ui_button(screen->ui, "aim", row, button))
        aim(screen, colony, state->to, false);
    orr_ui_tip(screen->ui, say(screen, is_ours ? "drivers.aim.tip" : "drivers.aim.no_colony",
                               "place", name_of_place(screen, to)));
    bool automatic = !driver || driver->automatic;
    if (orr_ui_toggle(screen->ui, "automatic", orr_cut_top(from, ORR_UI_ROW),
                      say(screen, "drivers.automatic"), &automatic))
        aim(screen, colony,
            snapshot_colony(screen->snapshot, place_at(PLACE_BODY, colony->system, aimed_at))
                ? aimed_at
                : NO_BODY,
            automatic);
    orr_ui_tip(screen->ui, say(screen, "drivers.automatic.tip"));
}

static void draw_build(Screen *screen, OrrRect *from, const Colony *colony)
{
    BuildingId id = driver_best_building(screen->rules, &screen->snapshot->empire);
    if (id == NO_RECORD)
        return;
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    int64_t queued = 0;
    for (uint32_t i = 0; i < queue->count; i++)
        queued += queue->projects[i].item == id ? queue->projects[i].count : 0;
    const char *label = say(screen, queued ? "drivers.build.queued" : "drivers.build", "n",
                            piece_number(screen, queued));
    orr_cut_top(from, 4);
    if (orr_ui_button(screen->ui, "build", orr_cut_top(from, ORR_UI_CONTROL),
                      (OrrButtonDef){label, .icon = ICON_BUILDING}))
        screen_send(screen, &(Command){COMMAND_BUILD, .place = colony_place(colony),
                                       .with.build = {id, 1, false}});
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    ProjectCost cost = colony_project_cost(screen->rules, NULL, QUEUE_BUILDINGS, id);
    orr_ui_tip_title(screen->ui, screen->rules->buildings[id].name);
    piece_tip_cost(screen, cost.minerals_t, cost.money, colony);
}

static void draw_battery(Screen *screen, OrrRect *from, const Colony *colony, const Driver *driver)
{
    const Rules *rules = screen->rules;
    DriverRating rating = driver_rating(rules, colony);
    int64_t spare_t[GOOD_LIMIT] = {0},
            total_t = driver_spare_ore(rules, screen->snapshot->designs, colony, spare_t);
    piece_section(screen, from, "drivers.title");
    piece_driver_status(screen, from, colony);
    if (rating.count > 0 &&
        piece_fact(screen, from, "drivers.packet", piece_tonnes(screen, rating.packet_t))) {
        piece_tip_row(screen, "drivers.title", piece_number(screen, rating.count));
        piece_tip_row(screen, "drivers.launch_speed", units_speed(screen, rating.launch_km_s));
        orr_ui_tip(screen->ui, say(screen, "drivers.packet.tip", "days",
                                   units_whole(screen, rules->campaign.colonies.reload_days)));
    }
    if (piece_fact(screen, from, "drivers.spare", piece_tonnes(screen, total_t))) {
        orr_ui_tip(screen->ui, piece_goods(screen, spare_t));
        orr_ui_tip(screen->ui, say(screen, "drivers.spare.tip"));
    }
    if (driver && driver->thrown_t > 0)
        piece_fact(screen, from, "drivers.thrown", piece_tonnes(screen, driver->thrown_t));
    draw_build(screen, from, colony);
}

static int compare_arrivals(const void *one, const void *other)
{
    const Packet *a = one, *b = other;
    return a->arrive != b->arrive ? (a->arrive < b->arrive ? -1 : 1)
                                  : (a->from > b->from) - (a->from < b->from);
}

static void draw_packet(Screen *screen, OrrRect rect, const Packet *packet, const Colony *colony)
{
    bool is_leaving = packet->from == colony->body;
    Place to = place_at(PLACE_BODY, packet->system, packet->to),
          other = is_leaving ? to : place_at(PLACE_BODY, packet->system, packet->from);
    const Colony *catcher = snapshot_colony(screen->snapshot, to);
    bool is_at_risk = !catcher || catcher->blockader != NO_EMPIRE;
    OrrRowDef row = {say(screen, is_leaving ? "drivers.packet_to" : "drivers.packet_from", "tonnes",
                         piece_tonnes(screen, packet_mass_t(packet)), "place",
                         name_of_place(screen, other)),
                     say(screen, is_at_risk ? "drivers.packet_at_risk" : "drivers.packet_lands",
                         "date", units_date(screen, packet->arrive)),
                     ICON_ORE, screen_good_colour(screen, packet_chief_good(packet)),
                     .detail_tone = is_at_risk ? ORR_TONE_WARNING : ORR_TONE_DIM};
    if (orr_ui_row(screen->ui, "row", rect, row).touch.clicked)
        screen_go_to(screen, to);
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, piece_goods(screen, packet->cargo));
}

static void draw_packets(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Snapshot *snapshot = screen->snapshot;
    Packet *packets =
        orr_arena_alloc(&screen->scratch, snapshot->packet_count + 1, sizeof *packets);
    uint32_t count = 0;
    for (uint32_t i = 0; i < snapshot->packet_count; i++) {
        const Packet *packet = &snapshot->packets[i];
        if (packet->system == colony->system &&
            (packet->from == colony->body || packet->to == colony->body))
            packets[count++] = *packet;
    }
    qsort(packets, count, sizeof *packets, compare_arrivals);
    if (count > 0)
        piece_section(screen, from, "drivers.in_flight");
    for (uint32_t i = 0; i < count; i++) {
        orr_ui_push_number(screen->ui, "packet", i);
        draw_packet(screen, orr_cut_top(from, PACKET_ROW), &packets[i], colony);
        orr_ui_pop_id(screen->ui);
    }
}

void drivers_draw_status(Screen *screen, OrrRect area, const Colony *colony, Launch next)
{
    const DriversState *state = screen->state;
    const Driver *driver = snapshot_driver(screen->snapshot, colony_place(colony));
    OrrRect rest = pane_scroll_begin(screen, "status", area);
    drivers_draw_arc(screen, pane_top(&rest, fminf(SKETCH_HEIGHT, area.height / 4)),
                     &state->windows.route, state->hovered.is_open ? state->hovered : next,
                     state->hovered.is_open ? state->hovered_colour : windows_open_colour(0.7f));
    draw_next(screen, &rest, &state->windows.route, next);
    orr_cut_top(&rest, ORR_UI_GAP);
    draw_buttons(screen, &rest, colony, driver);
    draw_battery(screen, &rest, colony, driver);
    draw_packets(screen, &rest, colony);
    orr_ui_scroll_end(screen->ui, rest);
}
