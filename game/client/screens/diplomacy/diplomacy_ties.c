/* What a rival thinks of the player, and who is at war or allied with whom. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"

static const char *points_text(Screen *screen, int64_t points)
{
    return units_signed(screen, units_whole(screen, points));
}

static OrrTone tone_of(int64_t points)
{
    return points > 0 ? ORR_TONE_GOOD : points < 0 ? ORR_TONE_BAD : ORR_TONE_DIM;
}

/* Of the reasons as they are shown, so that they add up. */
static int64_t rounded_total(const Standing *them)
{
    int64_t total = 0;
    for (Feeling feeling = 0; feeling < FEELING_COUNT; feeling++)
        total += llround(them->opinion[feeling]);
    return total;
}

const char *diplomacy_opinion(Screen *screen, EmpireId empire, OrrTone *tone)
{
    int64_t total = rounded_total(&screen->snapshot->standings[empire]);
    *tone = tone_of(total);
    return points_text(screen, total);
}

static void tip_feeling(Screen *screen, Feeling feeling)
{
    const DiplomacyRules *numbers = &screen->rules->campaign.diplomacy;
    orr_ui_tip(screen->ui,
               say(screen, words_format(screen, "feeling.%s.tip", feeling_names[feeling])));
    if (feeling == FEELING_REPUTE) {
        piece_tip_modifiers(screen, MODIFIER_OPINION);
        return;
    }
    piece_tip_row(screen, "diplomacy.opinion.most",
                  points_text(screen, llround(numbers->opinion[feeling])));
    piece_tip_row(screen, "diplomacy.opinion.fades",
                  diplomacy_years(screen, numbers->fade_years[feeling]));
}

void diplomacy_list_opinion(Screen *screen, OrrRect *body, EmpireId empire)
{
    OrrUi *ui = screen->ui;
    const double *opinion = screen->snapshot->standings[empire].opinion;
    OrrTone tone;
    const char *total = diplomacy_opinion(screen, empire, &tone);
    piece_section(screen, body, "diplomacy.opinion");
    for (Feeling feeling = 0; feeling < FEELING_COUNT; feeling++) {
        int64_t points = llround(opinion[feeling]);
        if (points == 0)
            continue;
        orr_ui_fact(ui, body, say_name(screen, "feeling", feeling_names[feeling]),
                    points_text(screen, points), tone_of(points));
        if (orr_ui_tip_wanted(ui))
            tip_feeling(screen, feeling);
    }
    OrrRect row = orr_cut_top(body, ORR_UI_LINE), cells = row;
    OrrLabel style = {.type = ORR_TYPE_STRONG, .tone = tone, .align = ORR_ALIGN_RIGHT};
    orr_ui_label(ui, pane_right(&cells, 64), style, total);
    orr_ui_label(ui, cells, (OrrLabel){.type = ORR_TYPE_STRONG},
                 say(screen, "diplomacy.opinion.total"));
    if (!piece_tip_over(screen, row))
        return;
    orr_ui_tip(ui, say(screen, "diplomacy.opinion.tip"));
    for (Feeling feeling = 0; feeling < FEELING_COUNT; feeling++)
        orr_ui_tip_row(ui, say_name(screen, "feeling", feeling_names[feeling]),
                       points_text(screen, llround(opinion[feeling])),
                       tone_of(llround(opinion[feeling])));
}

const char *diplomacy_names(Screen *screen, uint64_t empires)
{
    const char *names = "";
    for (EmpireId id = 0; id < screen->snapshot->empire.empire_count; id++)
        if (empires >> id & 1)
            names = words_append(screen, names, name_of_empire(screen, id));
    return names;
}

/* Gives whether there is one. */
static bool list_tie(Screen *screen, OrrRect *body, EmpireId one, EmpireId other)
{
    const Standing *standings = screen->snapshot->standings;
    const Bulletin *bulletin = &standings[one].bulletin;
    bool is_war = bulletin->enemies >> other & 1;
    if (standings[one].defeated || standings[other].defeated ||
        !(is_war || (bulletin->allies >> other & 1)))
        return false;
    const char *key = words_format(
        screen, one == screen_empire(screen) ? "diplomacy.tie.%s.ours" : "diplomacy.tie.%s",
        is_war ? "war" : "allied");
    orr_ui_paragraph(screen->ui, body,
                     (OrrLabel){.tone = is_war ? ORR_TONE_BAD : ORR_TONE_GOOD,
                                .icon = is_war ? ICON_BATTLE : ICON_SHIELD},
                     say(screen, key, "one", name_of_empire(screen, one), "other",
                         name_of_empire(screen, other)));
    orr_cut_top(body, 4);
    return true;
}

void diplomacy_list_ties(Screen *screen, OrrRect *body)
{
    EmpireId count = snapshot_contenders(screen->snapshot), us = screen_empire(screen);
    orr_ui_heading(screen->ui, body, say(screen, "diplomacy.ties"));
    bool any = false;
    for (EmpireId other = 0; other < count; other++)
        any |= list_tie(screen, body, us, other);
    for (EmpireId one = 0; one < count; one++)
        for (EmpireId other = one + 1; one != us && other < count; other++)
            any |= other != us && list_tie(screen, body, one, other);
    if (!any)
        piece_note(screen, body, say(screen, "diplomacy.ties.none"));
}
