/* A colony's two queues, the governor that can fill them, and the fleets that call there. Main
 * thread only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/client/widgets/trends.h"

static void draw_controls(Screen *screen, OrrRect *row, const Colony *colony, QueueKind kind,
                          uint32_t index)
{
    const struct {
        const char *id, *tip;
        OrrIcon icon;
        CommandKind kind;
        uint32_t index;
        bool disabled;
    } controls[] = {
        {"cancel", "colony.cancel.tip", ORR_ICON_CLOSE, COMMAND_CANCEL_BUILD, index, false},
        {"lower", "colony.lower.tip", ORR_ICON_DOWN, COMMAND_RAISE_BUILD, index + 1,
         index + 1 == colony->queues[kind].count},
        {"raise", "colony.raise.tip", ORR_ICON_UP, COMMAND_RAISE_BUILD, index, index == 0}};
    for (size_t i = 0; i < ORR_COUNT(controls); i++) {
        OrrRect rect = orr_cut_right(row, ORR_UI_ROW);
        /* The first cannot be raised, and is the only one that can be hurried. */
        if (index == 0 && i + 1 == ORR_COUNT(controls))
            colony_draw_hurry(screen, rect, colony, kind);
        /* An index means another project once an earlier command has been carried out. */
        if (!controls[i].disabled &&
            piece_icon_button(screen, controls[i].id, rect, controls[i].icon, controls[i].tip,
                              false) &&
            screen_is_up_to_date(screen))
            screen_send(screen, &(Command){.kind = controls[i].kind,
                                           .place = colony_place(colony),
                                           .with.project = {kind, controls[i].index}});
    }
}

static void tip_project(Screen *screen, const Colony *colony, QueueKind kind,
                        const Project *project, ProjectCost cost)
{
    int64_t unpaid = project->count - project->paid, minerals_t[GOOD_LIMIT];
    FOR_EACH_MINERAL(mineral, screen->rules)
        minerals_t[mineral] = cost.minerals_t[mineral] * unpaid;
    piece_tip_row(screen, "colony.tip.work_done",
                  say(screen, "common.of", "part", piece_number(screen, project->done), "whole",
                      piece_number(screen, cost.work * project->count)));
    piece_tip_row(screen, "colony.tip.work_rate",
                  units_yearly(screen, piece_number(screen, colony_queue_rate(colony, kind))));
    orr_ui_tip_title(screen->ui, say(screen, unpaid ? "colony.tip.to_pay" : "colony.tip.paid"));
    piece_tip_cost(screen, minerals_t, cost.money * unpaid, colony);
    orr_ui_tip(screen->ui, say(screen, "colony.tip.supposing"));
}

static const char *words_date(Screen *screen, const ProjectDate *date)
{
    if (!date)
        return say(screen, "ahead.working");
    if (date->done != ORR_NEVER)
        return piece_completion(screen, (ProjectForecast){date->done, date->shortage});
    return say(screen, date->shortage ? "colony.not_before.short" : "colony.not_before", "reason",
               words_reason(screen, date->shortage), "date",
               piece_month(screen, screen_forecast(screen)->until));
}

static void draw_project(Screen *screen, OrrRect *from, const Colony *colony, QueueKind kind,
                         uint32_t index)
{
    OrrUi *ui = screen->ui;
    const Project *project = &colony->queues[kind].projects[index];
    ProjectCost cost =
        colony_project_cost(screen->rules, screen->snapshot->designs, kind, project->item);
    OrrRect row = orr_cut_top(from, ORR_UI_ROW), below = orr_cut_top(from, 16);
    const char *name = colony_item_name(screen, kind, project->item);
    draw_controls(screen, &row, colony, kind, index);
    OrrRect words = {row.x, row.y, row.width, row.height + below.height};
    orr_ui_icon(ui, orr_cut_left(&row, 16), colony_item_icon(screen, kind, project->item),
                orr_ui_tone(ui, index ? ORR_TONE_DIM : ORR_TONE_ACCENT));
    orr_cut_left(&row, ORR_UI_GAP);
    orr_cut_left(&below, 16 + ORR_UI_GAP);
    orr_ui_label(ui, row, LABEL_PLAIN, piece_several(screen, name, project->count));
    double share = (double)project->done / (double)cost.work;
    bool begun = index == 0 || project->done > 0;
    if (begun)
        orr_ui_label(ui, orr_cut_right(&below, 36), LABEL_FIGURE_NOTE,
                     units_percent(screen, floor(share * 100) / 100));
    OrrLabel status = LABEL_NOTE;
    const ProjectDate *date = trend_project(screen, colony, kind, index);
    status.tone = date && date->shortage ? ORR_TONE_WARNING : ORR_TONE_DIM;
    const char *when = words_date(screen, date);
    float more = piece_line_height(screen, below.width, 0, status, when);
    below.height += orr_cut_top(from, more).height;
    words.height += more;
    piece_line(screen, below, status, when);
    if (piece_tip_over(screen, words))
        tip_project(screen, colony, kind, project, cost);
    if (begun)
        orr_ui_progress(ui, orr_rect_inset(orr_cut_top(from, 9), 0, 3), share,
                        colony->queues[kind].stall ? ORR_TONE_WARNING : ORR_TONE_ACCENT, NULL);
    orr_cut_top(from, 2);
}

static const char *stall_remedy(Screen *screen, Reason stall)
{
    bool of_mineral = stall >= REASON_LACKS;
    return say(
        screen,
        words_format(screen, "colony.stall.%s", of_mineral ? "mineral" : reason_names[stall]),
        "reason", words_reason(screen, stall));
}

static void draw_queue(Screen *screen, OrrRect *from, const Colony *colony, QueueKind kind)
{
    const Queue *queue = &colony->queues[kind];

    if (queue->count == 0)
        piece_note(screen, from,
                   say(screen, kind == QUEUE_BUILDINGS           ? "colony.queue.empty"
                               : colony->output.shipbuilding > 0 ? "colony.slips.empty"
                                                                 : "colony.no_shipyard"));
    else if (queue->stall)
        piece_warning(screen, from, stall_remedy(screen, queue->stall));
    for (uint32_t i = 0; i < queue->count; i++) {
        orr_ui_push_number(screen->ui, kind == QUEUE_SHIPS ? "ship" : "building", i);
        draw_project(screen, from, colony, kind, i);
        orr_ui_pop_id(screen->ui);
    }
}

static bool is_bound_for(const Fleet *fleet, Place place)
{
    for (uint32_t i = 0; i < fleet->order_count; i++)
        if (place_equal(fleet->orders[i].place, place))
            return true;
    return false;
}

static void draw_traffic(Screen *screen, OrrRect *from, Place place)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++) {
        const Fleet *fleet = &screen->snapshot->fleets[i];
        bool here = fleet_is_at(fleet, place);
        if (!here && !is_bound_for(fleet, place))
            continue;
        if (count++ == 0)
            piece_section(screen, from, "colony.traffic");
        OrrRowDef row = {.label = fleet->name.text,
                         .detail = say(screen, here ? "colony.in_port" : "piece.on_the_way"),
                         .detail_tone = ORR_TONE_DIM,
                         .icon = symbol_of_role(fleet->stats.role)};
        if (orr_ui_row(screen->ui, words_format(screen, "fleet.%u", fleet->id),
                       orr_cut_top(from, ORR_UI_ROW), row)
                .touch.clicked)
            screen_open_at(screen, "fleets", place_of_fleet(fleet));
        if (orr_ui_tip_wanted(screen->ui)) {
            orr_ui_tip(screen->ui, words_fleet_status(screen, fleet));
            orr_ui_tip(screen->ui, piece_goods(screen, fleet->cargo));
        }
    }
}

void colony_draw_queues(Screen *screen, OrrRect area, const Colony *colony)
{
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "queues", area);
    orr_ui_heading(screen->ui, &rest, say(screen, "colony.queue"));
    draw_queue(screen, &rest, colony, QUEUE_BUILDINGS);
    piece_section(screen, &rest, "colony.slips");
    draw_queue(screen, &rest, colony, QUEUE_SHIPS);
    piece_section(screen, &rest, "governor.building");
    governor_draw_colony_setting(screen, &rest, colony);
    governor_draw_suggestions(screen, &rest, AREA_BUILDING, colony_place(colony));
    draw_traffic(screen, &rest, colony_place(colony));
    orr_ui_scroll_end(screen->ui, rest);
}
