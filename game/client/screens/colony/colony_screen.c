/* The colony screen: the list of colonies, and the layout of the one that is shown. Main thread
 * only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/client/widgets/panes.h"
#include "game/client/widgets/persons.h"
#include "game/client/widgets/sheets.h"
#include "game/content/colony_roles.h"
#include "game/rules/invasion.h"

enum { LIST_WIDTH = 184, LIST_FITS_FROM = 1200, HEAD_HEIGHT = 116, LIST_ROW = 40 };

static void show(Screen *screen, const Colony *colony)
{
    ColonyState *state = screen->state;
    state->shown = colony_place(colony);
    state->target_is_sent = false;
    screen_select(screen, state->shown);
}

/* The gravest thing that is wrong. A full fuel store is no trouble. */
static Reason trouble_of(const Colony *colony)
{
    const Reason causes[] = {colony->blockader == NO_EMPIRE ? REASON_NONE : REASON_BLOCKADED,
                             colony->queues[QUEUE_SHIPS].stall,
                             colony->queues[QUEUE_BUILDINGS].stall, colony->mining_stall,
                             colony->refining_stall};
    for (size_t i = 0; i < ORR_COUNT(causes); i++)
        if (causes[i] && causes[i] != REASON_STORE_FULL)
            return causes[i];
    return REASON_NONE;
}

static const char *summary_of(Screen *screen, const Colony *colony)
{
    const char *people = piece_number(screen, colony->stock[GOOD_PEOPLE]);
    return colony->role == NO_RECORD || screen->snapshot->colony_count == 1
               ? say(screen, "piece.amount.people", "amount", people)
               : say(screen, "colony_role.summary", "role",
                     screen->rules->colony_roles[colony->role].name, "people", people);
}

static void draw_list_row(Screen *screen, OrrRect rect, const Colony *colony, bool selected)
{
    Reason trouble = trouble_of(colony);
    bool revolts = trouble != REASON_BLOCKADED && trouble_is_unguarded(screen->rules, colony);
    OrrTone tone = trouble == REASON_BLOCKADED || revolts ? ORR_TONE_BAD
                   : trouble                              ? ORR_TONE_WARNING
                                                          : ORR_TONE_DIM;
    OrrRowDef row = {.label = name_of_place(screen, colony_place(colony)),
                     .detail = revolts   ? say(screen, "colony.unguarded")
                               : trouble ? words_reason(screen, trouble)
                                         : summary_of(screen, colony),
                     .icon = trouble && !revolts  ? ORR_ICON_WARNING
                             : colony->unrest > 0 ? ICON_UNREST
                             : colony->is_capital ? ICON_FLAG
                                                  : ICON_COLONY,
                     .icon_colour = orr_ui_tone(screen->ui, tone),
                     .detail_tone = tone,
                     .selected = selected};
    const char *id = words_format(screen, "at.%u.%u", colony->system, colony->body);
    OrrTouch touch = orr_ui_row(screen->ui, id, rect, row).touch;
    if (touch.clicked)
        show(screen, colony);
    if (touch.double_clicked)
        screen_go_to(screen, colony_place(colony));
}

static void draw_list(Screen *screen, OrrRect area, const Colony *shown)
{
    ColonyState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    if (orr_ui_button(screen->ui, "settle", orr_cut_bottom(&area, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "colony.settle"), .icon = ICON_COLONY}))
        screen_open_at(screen, "economy", place_at(PLACE_SYSTEM, shown->system, 0));
    orr_cut_bottom(&area, ORR_UI_GAP);
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "list", orr_rect_inset(area, -4, 0));
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        if (i == 0 || colony->system != colony[-1].system) {
            OrrRect line = orr_rect_inset(orr_cut_top(&rest, ORR_UI_ROW), 4, 0);
            orr_ui_heading(screen->ui, &line, name_of_system(screen, colony->system));
        }
        OrrRect rect = orr_cut_top(&rest, LIST_ROW);
        if (colony == shown && state->reveal)
            orr_ui_scroll_to(screen->ui, rect);
        draw_list_row(screen, rect, colony, colony == shown);
    }
    state->reveal = false;
    orr_ui_scroll_end(screen->ui, rest);
}

/* Stands in for the list where there is no room for one. */
static void draw_picker(Screen *screen, OrrRect rect, const Colony *shown)
{
    const Colony *picked = pane_pick_colony(screen, "pick", rect, shown);
    if (picked)
        show(screen, picked);
}

static void draw_standing(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Campaign *campaign = &screen->rules->campaign;
    bool is_outpost = invasion_is_outpost(screen->rules, colony->stock[GOOD_PEOPLE]);
    orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_LINE), LABEL_NOTE,
                 say(screen, colony->is_capital ? "colony.capital"
                             : is_outpost       ? "colony.outpost"
                                                : "colony.populous"));
    orr_ui_tip(screen->ui, say(screen, is_outpost ? "colony.outpost.tip" : "colony.populous.tip",
                               "people", piece_number(screen, campaign->conquest.outpost_people),
                               "days", units_whole(screen, campaign->combat.blockade_days)));
    if (!colony->is_home)
        orr_ui_label(screen->ui, orr_cut_top(from, 16), LABEL_NOTE,
                     say(screen, "colony.founded", "date", units_date(screen, colony->founded)));
}

static void draw_head(Screen *screen, OrrRect area, const Colony *colony, bool with_picker)
{
    OrrUi *ui = screen->ui;
    Place place = colony_place(colony);
    map_draw_world(screen->map, screen->snapshot, place, orr_cut_left(&area, area.height), 0);
    orr_cut_left(&area, 12);
    OrrRect names = orr_cut_left(&area, fmaxf(176, area.width - 760));
    OrrRect title = orr_cut_top(&names, 30);
    const char *name = name_of_place(screen, place);
    OrrLabel style = {.type = ORR_TYPE_TITLE};
    if (orr_ui_label_width(ui, style, name) > title.width)
        style.type = ORR_TYPE_STRONG;
    if (with_picker)
        draw_picker(screen, title, colony);
    else
        orr_ui_label(ui, title, style, name);
    draw_standing(screen, &names, colony);
    OrrButtonDef map = {.label = say(screen, "piece.on_map"), .icon = ORR_ICON_TARGET};
    OrrRect line = orr_cut_bottom(&names, ORR_UI_ROW);
    if (orr_ui_button(ui, "map", orr_cut_left(&line, orr_ui_button_width(ui, map)), map))
        screen_go_to(screen, place);
    orr_cut_left(&area, 16);
    colony_draw_figures(screen, area, colony);
}

static void draw_governor(Screen *screen, OrrRect *area, const Colony *colony)
{
    Place post = colony_place(colony);
    if (!people_at(screen->snapshot->people, screen->snapshot->person_count, post))
        return;
    OrrRect inside = piece_panel_top(screen, area, PERSON_ROW + ORR_UI_GAP);
    inside =
        (OrrRect){inside.x, inside.y + (inside.height - PERSON_ROW) / 2, inside.width, PERSON_ROW};
    person_draw_holder(screen, &inside, post);
}

/* It takes no more than half of the queues' room. */
static void draw_sheet(Screen *screen, OrrRect *area, const Colony *colony)
{
    Sheet sheet = sheet_of(screen, SUBJECT_COLONY, colony_place(colony));
    if (sheet.count == 0)
        return;
    OrrRect limit = {area->x, area->y, area->width, floorf(area->height / 2)};
    OrrRect body = orr_ui_card_begin(screen->ui, "sheet", limit, ORR_ANCHOR_TOP);
    sheet_draw(screen, &body, sheet);
    orr_cut_top(area, orr_ui_card_end(screen->ui, body).height + ORR_UI_GAP);
}

static void draw(Screen *screen, OrrRect area)
{
    const ColonyState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    const Colony *colony = snapshot_colony(snapshot, state->shown);
    if (!colony)
        colony = snapshot_colony(snapshot, snapshot->empire.capital);
    if (!colony)
        colony = snapshot->colony_count ? snapshot->colonies : NULL;
    if (!colony) {
        OrrRect inside = orr_ui_panel(screen->ui, orr_rect_centred(area, 360, 56));
        orr_ui_label(screen->ui, inside, (OrrLabel){.align = ORR_ALIGN_CENTRE},
                     say(screen, "colony.none"));
        return;
    }
    bool listed = area.width >= LIST_FITS_FROM;
    if (listed)
        draw_list(screen, piece_panel_left(screen, &area, LIST_WIDTH), colony);
    draw_head(screen, piece_panel_top(screen, &area, HEAD_HEIGHT), colony, !listed);
    colony_draw_role(screen, &area, colony);
    colony_draw_troubles(screen, &area, colony);
    float width = area.width - 2 * ORR_UI_GAP;
    colony_draw_stock(screen, piece_panel_left(screen, &area, width * 0.35f), colony);
    colony_draw_catalogue(screen, piece_panel_left(screen, &area, width * 0.335f), colony);
    draw_governor(screen, &area, colony);
    draw_sheet(screen, &area, colony);
    colony_draw_queues(screen, orr_ui_panel(screen->ui, area), colony);
    colony_draw_demolition(screen, colony);
}

static void open_at(Screen *screen, Place place)
{
    ColonyState *state = screen->state;
    if (place.kind == PLACE_NONE)
        place = screen->selected;
    if (snapshot_colony(screen->snapshot, place))
        state->shown = place;
    state->reveal = true;
    state->demolishing = state->target_is_sent = false;
}

const ScreenDef colony_screen = {.name = "colony",
                                 .needs_game = true,
                                 .outlasts_journeys = true,
                                 .state_size = sizeof(ColonyState),
                                 .draw = draw,
                                 .open = open_at};
