/* Diplomacy: one rival, and what can be said to it, beside the race to win. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"

enum {
    RIVAL_WIDTH = 400,
    RACE_HEIGHT = 288,
    TIES_WIDTH = 280,
    LEAST_PLOT_HEIGHT = 144,
    LISTED_EMPIRES = 5
};

/* Those that have been met, in a row of their own, since they are not in the race. */
static void draw_factions(Screen *screen, OrrRect *area, Diplomacy *diplomacy)
{
    const Snapshot *snapshot = screen->snapshot;
    OrrRect row = {0};
    for (EmpireId id = snapshot_contenders(snapshot); id < snapshot->empire.empire_count; id++) {
        OrrButtonDef def = {name_of_empire(screen, id), ICON_FLAG,
                            .selected = diplomacy->chosen == id};
        float width = orr_ui_button_width(screen->ui, def);
        if (!snapshot_has_met(snapshot, id) || snapshot->standings[id].is_stationary)
            continue;
        if (row.width < width)
            row = pane_top(area, ORR_UI_CONTROL);
        if (orr_ui_button(screen->ui, words_format(screen, "faction.%u", id),
                          pane_left(&row, width), def))
            diplomacy->chosen = id;
    }
}

static void draw_ties_and_scores(Screen *screen, OrrRect area)
{
    OrrUi *ui = screen->ui;
    bool has_met = screen->snapshot->empire.bulletin.met,
         has_plot = !has_met || area.height >= LEAST_PLOT_HEIGHT;
    if (has_met && area.height >= 2 * LEAST_PLOT_HEIGHT) {
        OrrRect limit = {area.x, area.y, area.width, floorf(area.height / 3)};
        OrrRect body = orr_ui_card_begin(ui, "ties", limit, ORR_ANCHOR_TOP);
        diplomacy_list_ties(screen, &body);
        pane_top(&area, orr_ui_card_end(ui, body).height);
    } else if (has_met) {
        OrrRect body =
            pane_scroll_begin(screen, "ties", has_plot ? pane_right(&area, TIES_WIDTH) : area);
        diplomacy_list_ties(screen, &body);
        orr_ui_scroll_end(ui, body);
    }
    if (has_plot)
        pane_score_plot(screen, orr_ui_panel(ui, area));
}

static void draw(Screen *screen, OrrRect area)
{
    Diplomacy *diplomacy = screen->state;
    if (diplomacy->is_composing) {
        diplomacy_draw_composer(screen, area);
        return;
    }
    uint32_t count = snapshot_contenders(screen->snapshot);
    OrrRect rival = pane_right(&area, fminf(RIVAL_WIDTH, floorf(area.width / 3)));
    float share = count > 3 ? 0.4f : 0.47f;
    diplomacy_draw_race(screen, pane_top(&area, fminf(RACE_HEIGHT, floorf(area.height * share))));
    float rows = (float)smaller(count, LISTED_EMPIRES) + 1;
    EmpireId chosen = diplomacy->chosen < count ? diplomacy->chosen : ORR_UI_NONE;
    diplomacy_draw_standings(
        screen, orr_ui_panel(screen->ui, pane_top(&area, rows * ORR_UI_ROW + 22)), &chosen);
    if (chosen < count)
        diplomacy->chosen = chosen;
    draw_factions(screen, &area, diplomacy);
    draw_ties_and_scores(screen, area);
    diplomacy_draw_rival(screen, rival);
    if (diplomacy->is_asking)
        diplomacy_ask(screen);
}

static int claim_on_attention(const Screen *screen, EmpireId id)
{
    const Snapshot *snapshot = screen->snapshot;
    const Standing *them = &snapshot->standings[id];
    if (!diplomacy_has_met(screen, id) || them->defeated)
        return diplomacy_has_met(screen, id);
    /* It is most likely news of the latest change that has brought the player here. */
    const Stand *stand = &snapshot->empire.stands[id];
    bool is_news = snapshot->date - stand->since <= 30 * ORR_DAY || stand->notice.is_set;
    bool trespasses = stand->trespass.strength > 0 || them->trespass.strength > 0;
    bool waits = them->ultimatum.is_set || snapshot_offer(snapshot, id, screen_empire(screen));
    return 2 + (stand->relation == RELATION_WAR) + 2 * (them->gate_victory != ORR_NEVER) +
           4 * (them->offers_truce || trespasses) + 8 * is_news + 16 * waits;
}

static void open(Screen *screen, Place place)
{
    Diplomacy *diplomacy = screen->state;
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    *diplomacy = (Diplomacy){.chosen = contact ? contact->owner : NO_EMPIRE,
                             .draft = diplomacy->draft,
                             .is_counter = diplomacy->is_counter};
    for (EmpireId id = 0; !contact && id < snapshot_contenders(screen->snapshot); id++)
        if (id != screen_empire(screen) &&
            (diplomacy->chosen == NO_EMPIRE ||
             claim_on_attention(screen, id) > claim_on_attention(screen, diplomacy->chosen)))
            diplomacy->chosen = id;
}

const ScreenDef diplomacy_screen = {.name = "diplomacy",
                                    .needs_game = true,
                                    .state_size = sizeof(Diplomacy),
                                    .draw = draw,
                                    .open = open};
