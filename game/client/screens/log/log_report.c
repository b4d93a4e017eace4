/* One battle's report: who won and why, the figures side by side, and what to refit. Main thread
 * only. */
#include "game/client/screens/log/log_view.h"
#include "game/client/travel.h"
#include "game/client/widgets/musters.h"
#include "game/client/widgets/persons.h"

enum { FIGURE_WIDTH = 56, NAME_WIDTH = 184, LESSON_LIMIT = 3 };

static const struct {
    const char *name;
    size_t offset;
} FIGURES[] = {{"ships", offsetof(Side, ships)},
               {"ships_lost", offsetof(Side, ships_lost)},
               {"strength", offsetof(Side, strength)},
               {"strength_lost", offsetof(Side, strength_lost)},
               {"beam_damage", offsetof(Side, beam_damage)},
               {"gun_damage", offsetof(Side, gun_damage)},
               {"missile_damage", offsetof(Side, missile_damage)},
               {"missiles_fired", offsetof(Side, missiles_fired)},
               {"missiles_intercepted", offsetof(Side, missiles_intercepted)},
               {"damage_evaded", offsetof(Side, damage_evaded)},
               {"shield_damage", offsetof(Side, shield_damage)},
               {"armour_damage", offsetof(Side, armour_damage)},
               {"hull_damage", offsetof(Side, hull_damage)},
               {"rounds_outranged", offsetof(Side, rounds_outranged)}};

static int64_t figure_of(const Side *side, size_t figure)
{
    int64_t value;
    memcpy(&value, (const char *)side + FIGURES[figure].offset, sizeof value);
    return value;
}

/* A figure at the outer end, and a bar that grows outward from the middle. */
static void draw_half(Screen *screen, OrrRect rect, const Side *side, size_t figure, int64_t most,
                      bool is_left)
{
    int64_t value = figure_of(side, figure);
    OrrRect text = is_left ? pane_right(&rect, FIGURE_WIDTH) : pane_left(&rect, FIGURE_WIDTH);
    orr_ui_label(screen->ui, text,
                 (OrrLabel){.tone = value > 0 ? ORR_TONE_PLAIN : ORR_TONE_DIM,
                            .align = is_left ? ORR_ALIGN_RIGHT : ORR_ALIGN_LEFT},
                 piece_number(screen, value));
    rect = orr_rect_centred(rect, rect.width, 6);
    float width = rect.width * (float)value / (float)most;
    orr_draw_rect(screen->gfx, rect, 0, orr_ui_theme(screen->ui)->control);
    orr_draw_rect(screen->gfx, is_left ? orr_cut_right(&rect, width) : orr_cut_left(&rect, width),
                  0, screen_empire_colour(screen, side->empire));
}

static void draw_side_name(Screen *screen, OrrRect rect, const Side *side, OrrAlign align)
{
    const char *name = name_of_empire(screen, side->empire);
    orr_ui_label(screen->ui, rect,
                 (OrrLabel){.type = ORR_TYPE_STRONG,
                            .colour = screen_empire_colour(screen, side->empire),
                            .align = align},
                 side->retreated ? say(screen, "log.retreated", "empire", name) : name);
}

static void compare(Screen *screen, OrrRect *body, const Side *ours, const Side *theirs)
{
    float half = (body->width - NAME_WIDTH) / 2;
    orr_cut_top(body, ORR_UI_GAP);
    OrrRect names = orr_cut_top(body, ORR_UI_ROW);
    draw_side_name(screen, orr_cut_left(&names, half), ours, ORR_ALIGN_RIGHT);
    draw_side_name(screen, orr_cut_right(&names, half), theirs, ORR_ALIGN_LEFT);
    for (size_t i = 0; i < ORR_COUNT(FIGURES); i++) {
        int64_t most = larger(figure_of(ours, i), figure_of(theirs, i));
        if (most == 0)
            continue;
        OrrRect row = orr_cut_top(body, ORR_UI_LINE);
        draw_half(screen, orr_cut_left(&row, half), ours, i, most, true);
        draw_half(screen, orr_cut_right(&row, half), theirs, i, most, false);
        orr_ui_label(screen->ui, row, (OrrLabel){.tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE},
                     say_name(screen, "log.figure", FIGURES[i].name));
        if (orr_ui_tip_wanted(screen->ui))
            orr_ui_tip(screen->ui, say_name(screen, "log.about", FIGURES[i].name));
    }
}

static void list_mentions(Screen *screen, OrrRect *column, const Report *report, const Side *side,
                          MentionKind kind)
{
    for (uint32_t i = 0; i < report->mention_count; i++) {
        const Mention *mention = &report->mentions[i];
        if (&report->sides[mention->side] != side || mention->kind != kind)
            continue;
        Name name = name_in_words(screen->rules, &mention->name);
        if (kind == MENTION_COMMANDER)
            orr_ui_label(screen->ui, orr_cut_top(column, ORR_UI_LINE),
                         (OrrLabel){.icon = ICON_PEOPLE},
                         say(screen, "people.led_by", "name", name.text));
        else
            ship_draw_record(screen, column, name.text, &mention->record, kind == MENTION_LOST);
    }
}

/* The player's side on the left, and the others under each other on the right. */
static void list_musters(Screen *screen, OrrRect *body, const Report *report)
{
    if (report->muster_count == 0)
        return;
    piece_section(screen, body, "log.musters");
    OrrRect columns[] = {orr_rect_column(*body, 0, 2, 32), orr_rect_column(*body, 1, 2, 32)};
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++) {
        OrrRect *column = &columns[side != log_our_side(screen, report)];
        draw_side_name(screen, orr_cut_top(column, ORR_UI_ROW), side, ORR_ALIGN_LEFT);
        list_mentions(screen, column, report, side, MENTION_COMMANDER);
        musters_draw(screen, column, report, side, MUSTER_LIMIT);
        list_mentions(screen, column, report, side, MENTION_VETERAN);
        list_mentions(screen, column, report, side, MENTION_LOST);
        if (side->out_of_missiles)
            piece_warning(screen, column, say(screen, "log.out_of_missiles"));
    }
    orr_cut_top(body, fmaxf(columns[0].y, columns[1].y) - body->y);
}

/* ---- What to refit ---- */

typedef struct {
    const char *name; /* of the string "log.lesson.<name>" */
    bool applies;
    PartKind part; /* that answers it, or NO_RECORD */
    double share;
} Lesson;

static double fraction_of(int64_t part, int64_t whole)
{
    return fmin(1, (double)part / (double)larger(1, whole));
}

static void draw_lesson(Screen *screen, OrrRect *body, const Lesson *lesson)
{
    const Rules *rules = screen->rules;
    const char *text = say(screen, words_format(screen, "log.lesson.%s", lesson->name), "share",
                           units_percent(screen, round(100 * lesson->share) / 100));
    if (lesson->part != NO_RECORD) {
        PartId best = design_best_part(rules, &screen->snapshot->empire, lesson->part);
        text = say(screen, best == NO_RECORD ? "log.lesson.unknown" : "log.lesson.best", "lesson",
                   text, "name",
                   best == NO_RECORD
                       ? say_name(screen, "part_kind", screen->rules->part_kinds[lesson->part].id)
                       : rules->parts[best].name);
    }
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.icon = ORR_ICON_ARROW}, text);
    orr_cut_top(body, 4);
}

static int64_t damage_dealt(const Side *side)
{
    return side->beam_damage + side->gun_damage + side->missile_damage;
}

static bool had_only_bases(const Report *report, const Side *side)
{
    int64_t bases = 0;
    for (const Muster *muster = report->musters; muster < report->musters + report->muster_count;
         muster++)
        if (&report->sides[muster->side] == side && muster->design == MUSTER_BASES)
            bases += muster->ships;
    return bases > 0 && bases == side->ships;
}

/* The weightiest come first. */
static void list_lessons(Screen *screen, OrrRect *body, const Report *report)
{
    const Side *ours = log_our_side(screen, report), *theirs = log_their_side(screen, report);
    int64_t rounds = (report->ended - report->began) / screen->rules->campaign.combat.round_s;
    int64_t dealt = theirs->shield_damage + theirs->armour_damage + theirs->hull_damage;
    int64_t taken = ours->shield_damage + ours->armour_damage + ours->hull_damage;
    double outranged = fraction_of(ours->rounds_outranged, rounds);
    double by_missiles = fraction_of(theirs->missile_damage, damage_dealt(theirs));
    double by_beams = fraction_of(theirs->beam_damage, damage_dealt(theirs));
    double by_guns = fraction_of(theirs->gun_damage, damage_dealt(theirs));
    double evaded = fraction_of(theirs->damage_evaded, theirs->damage_evaded + dealt);
    double shot_down = fraction_of(ours->missiles_intercepted, ours->missiles_fired);
    double shielded = fraction_of(theirs->shield_damage, dealt);
    double pierced = fraction_of(ours->hull_damage, taken);
    bool armed = ours->strength > 0,
         has_missiles = ours->out_of_missiles || ours->missiles_fired > 0;
    bool uses_beams = 2 * ours->beam_damage > damage_dealt(ours);
    bool uses_guns = 2 * ours->gun_damage > damage_dealt(ours);
    const Lesson lessons[] = {
        {"unarmed", !armed, NO_RECORD, 0},
        {"ammunition", ours->out_of_missiles, PART_MAGAZINE, 0},
        {"outnumbered", armed && theirs->strength >= 2 * ours->strength, NO_RECORD,
         fraction_of(ours->strength, theirs->strength)},
        {"outranged", armed && outranged > 1.0 / 3 && !has_missiles, PART_LAUNCHER, outranged},
        {"outpaced", outranged > 1.0 / 3 && has_missiles, PART_ENGINE, outranged},
        {"missiles", armed && by_missiles > 0.5, PART_POINT_DEFENCE, by_missiles},
        {"intercepted", shot_down > 0.5, PART_BEAM, shot_down},
        {"shields", shielded > 0.5 && !uses_guns, PART_GUN, shielded},
        {"evaded", evaded > 1.0 / 3 && !uses_beams, PART_BEAM, evaded},
        {"guns", armed && by_guns > 0.5, PART_ARMOUR, by_guns},
        {"beams", armed && by_beams > 0.5, PART_SHIELD, by_beams},
        {"pierced", armed && pierced > 0.25 && by_guns <= 0.5, PART_ARMOUR, pierced},
        {"escaped", theirs->retreated && theirs->ships_lost < theirs->ships, PART_ENGINE, 0}};
    uint32_t listed = 0;
    for (size_t i = 0; i < ORR_COUNT(lessons) && listed < LESSON_LIMIT; i++)
        if (lessons[i].applies) {
            draw_lesson(screen, body, &lessons[i]);
            listed++;
        }
    if (listed == 0)
        piece_note(screen, body, say(screen, "log.lesson.none"));
}

void log_draw_report(Screen *screen, OrrRect rect, const Report *report)
{
    OrrUi *ui = screen->ui;
    OrrTone tone;
    const char *result = log_result(screen, report, &tone);
    OrrRect title = orr_cut_top(&rect, ORR_UI_CONTROL);
    if (piece_button_right(screen, "designer", &title,
                           (OrrButtonDef){.label = say(screen, "log.designer")}))
        screen_open(screen, "designer");
    if (piece_button_right(screen, "site", &title,
                           (OrrButtonDef){.label = say(screen, "common.go_to")}))
        screen_go_to(screen, place_of_position(report->system, report->position));
    bool can_replay = travel_can_replay(screen, report->began);
    if (piece_button_right(screen, "replay", &title,
                           (OrrButtonDef){say(screen, "history.replay_battle"), ORR_ICON_PLAY,
                                          .disabled = !can_replay}))
        travel_replay_battle(screen, report);
    orr_ui_tip(ui, can_replay ? NULL : say(screen, "history.replay_battle.gone"));
    orr_ui_label(ui, title, (OrrLabel){.type = ORR_TYPE_TITLE, .tone = tone, .icon = ICON_BATTLE},
                 say(screen, "log.battle", "result", result, "system",
                     name_of_system(screen, report->system)));

    OrrRect body = orr_ui_scroll_begin(ui, "report", rect);
    OrrTime lasted = larger(report->ended - report->began, screen->rules->campaign.combat.round_s);
    piece_note(screen, &body,
               say(screen, "log.lasted", "date", units_date_time(screen, report->began), "time",
                   units_duration(screen, (double)lasted)));
    orr_cut_top(&body, ORR_UI_GAP);
    orr_ui_paragraph(ui, &body, LABEL_PLAIN,
                     say_name(screen, "verdict", verdict_names[report->verdict]));
    list_musters(screen, &body, report);
    piece_section(screen, &body, "log.refit");
    if (had_only_bases(report, log_our_side(screen, report)))
        piece_note(screen, &body, say(screen, "log.lesson.bases"));
    else
        list_lessons(screen, &body, report);
    piece_section(screen, &body, "log.figures");
    const Side *ours = log_our_side(screen, report);
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        if (side != ours)
            compare(screen, &body, ours, side);
    orr_ui_scroll_end(ui, body);
}
