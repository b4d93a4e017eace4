/* The dialog of a test fight: the two sides, how their weapons meet, the odds and the reason. Main
 * thread only. */
#include "game/client/screens/designer/designer_view.h"

enum { DIALOG_WIDTH = 920, SIDE_GAP = 32, PLAN_HEIGHT = 88, REASON_HEIGHT = 56, COUNT_WIDTH = 104 };
enum { COLUMN_COUNT = 6 };

static TestFight *test_of(Screen *screen)
{
    return &((DesignerState *)screen->state)->test;
}

static double share_of_runs(const TestFight *test, double total)
{
    return total / fmax(1, test->tally.runs);
}

static const char *whole_percent(Screen *screen, double share)
{
    return units_percent(screen, round(100 * share) / 100);
}

/* Halves round to even, so that the two sides never add up to 101%. */
static const char *win_percent(Screen *screen, const DuelTally *tally, uint32_t side)
{
    return units_percent(screen, nearbyint(100.0 * tally->wins[side] / fmax(1, tally->runs)) / 100);
}

static const char *name_of_pick(Screen *screen, DesignPick pick)
{
    const char *key = pick.owner != screen_empire(screen) ? "designer.test.foreign"
                      : pick.id == NO_DESIGN              ? "designer.test.draft"
                                                          : "designer.test.own";
    return say(screen, key, "name", designer_picked(screen, pick)->name.text, "empire",
               name_of_empire(screen, pick.owner));
}

/* For the player's side, the draft and the player's warships; for the other, also all that are
 * known. Gives how many. */
static uint32_t list_picks(const Snapshot *snapshot, uint32_t side, DesignPick *picks)
{
    uint32_t count = 0;
    for (uint32_t i = side ? snapshot->known_design_count : 0; i-- > 0;)
        picks[count++] =
            (DesignPick){snapshot->known_designs[i].owner, snapshot->known_designs[i].id};
    picks[count++] = (DesignPick){snapshot->empire.id, NO_DESIGN};
    for (DesignId id = snapshot->design_count; id-- > 0;)
        if (snapshot->designs[id].stats.strength > 0)
            picks[count++] = (DesignPick){snapshot->empire.id, id};
    return count;
}

static void draw_choice(Screen *screen, OrrRect row, uint32_t side)
{
    TestFight *test = test_of(screen);
    uint32_t most = 1 + screen->snapshot->design_count + screen->snapshot->known_design_count;
    DesignPick *picks = orr_arena_alloc(&screen->scratch, most, sizeof *picks);
    const char **labels = (const char **)orr_arena_alloc(&screen->scratch, most, sizeof *labels);
    uint32_t count = list_picks(screen->snapshot, side, picks), chosen = ORR_UI_NONE;
    for (uint32_t i = 0; i < count; i++) {
        labels[i] = name_of_pick(screen, picks[i]);
        if (picks[i].owner == test->picks[side].owner && picks[i].id == test->picks[side].id)
            chosen = i;
    }
    double ships = test->ships[side];
    if (orr_ui_stepper(screen->ui, "ships", orr_cut_left(&row, COUNT_WIDTH),
                       (OrrRange){1, TEST_SHIP_LIMIT, 1, NULL}, &ships)) {
        test->ships[side] = (uint32_t)lround(ships);
        test->counted_by_hand = true;
    }
    orr_cut_left(&row, ORR_UI_GAP);
    if (orr_ui_dropdown(screen->ui, "design", row, (OrrChoices){labels, count}, &chosen)) {
        test->picks[side] = picks[chosen];
        test->counted_by_hand = false;
    }
}

static void draw_cells(Screen *screen, OrrRect *from, OrrLabel style,
                       const char *const cells[COLUMN_COUNT])
{
    static const float shares[COLUMN_COUNT] = {0.17f, 0.15f, 0.24f, 0.14f, 0.15f, 0.15f};
    OrrRect row = orr_cut_top(from, ORR_UI_LINE);
    for (uint32_t i = 0; i < COLUMN_COUNT; i++) {
        style.align = i ? ORR_ALIGN_RIGHT : ORR_ALIGN_LEFT;
        orr_ui_label(screen->ui, orr_cut_left(&row, from->width * shares[i]), style, cells[i]);
    }
}

/* One ship's weapons, against the other side's ships. */
static void draw_weapons(Screen *screen, OrrRect area, const ShipStats *own, const ShipStats *foe)
{
    static const char *const titles[COLUMN_COUNT] = {"weapon", "damage",  "range",
                                                     "hits",   "shields", "armour"};
    const CombatRules *combat = &screen->rules->campaign.combat;
    const Weapons *has = &own->weapons;
    const int64_t damage[] = {has->beam_damage, has->gun_damage,
                              has->launchers * has->missile_damage};
    const int64_t range_km[] = {has->beam_range_km, has->gun_range_km, has->missile_range_km};
    const char *heads[COLUMN_COUNT], *dash = say(screen, "piece.dash");
    for (uint32_t i = 0; i < COLUMN_COUNT; i++)
        heads[i] = say_name(screen, "designer.test.column", titles[i]);
    OrrRect whole = area;
    draw_cells(screen, &area, LABEL_NOTE, heads);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        bool any = damage[weapon] > 0;
        const char *const cells[COLUMN_COUNT] = {
            say_name(screen, "designer.weapon", weapon_names[weapon]),
            any ? piece_number(screen, damage[weapon]) : dash,
            any ? units_km(screen, (double)range_km[weapon]) : dash,
            whole_percent(screen, design_hit_share(screen->rules, weapon, foe->evasion)),
            whole_percent(screen, combat->on_shields[weapon]),
            whole_percent(screen, combat->on_armour[weapon])};
        draw_cells(screen, &area, any ? LABEL_PLAIN : LABEL_DIM, cells);
    }
    if (piece_tip_over(screen, whole))
        orr_ui_tip(screen->ui, say(screen, "designer.test.weapons.tip"));
}

static void draw_defences(Screen *screen, OrrRect area, const ShipStats *stats)
{
    OrrRect left = orr_rect_column(area, 0, 2, 16), right = orr_rect_column(area, 1, 2, 16);
    piece_fact(screen, &left, "part_kind.shield", piece_number(screen, stats->shield));
    piece_fact(screen, &left, "part_kind.armour", piece_number(screen, stats->armour));
    piece_fact(screen, &left, "part_kind.point_defence",
               piece_number(screen, stats->weapons.interceptions));
    piece_fact(screen, &right, "designer.speed", units_speed(screen, stats->speed_km_s));
    piece_fact(screen, &right, "designer.evasion", whole_percent(screen, stats->evasion));
    piece_fact(screen, &right, "piece.hull", piece_number(screen, stats->hit_points));
}

static void draw_side(Screen *screen, OrrRect area, uint32_t side)
{
    const TestFight *test = test_of(screen);
    const Design *design = &test->fought[side];
    uint32_t ships = test->fought_ships[side];
    orr_ui_push_id(screen->ui, side ? "theirs" : "ours");
    draw_choice(screen, orr_cut_top(&area, ORR_UI_CONTROL), side);
    orr_ui_label(
        screen->ui, orr_cut_top(&area, ORR_UI_ROW), LABEL_NOTE,
        say(screen, "designer.test.price", "price",
            piece_tonnes(screen, duel_cost(&(Force){{{design, ships}}, .count = 1})), "strength",
            piece_number(
                screen, prowess_strength(((const DesignerState *)screen->state)->test.prowess[side],
                                         design->stats.strength * ships))));
    designer_draw_plan(screen, orr_cut_top(&area, PLAN_HEIGHT), design);
    orr_cut_top(&area, ORR_UI_GAP);
    draw_weapons(screen, orr_cut_top(&area, (1 + WEAPON_COUNT) * ORR_UI_LINE), &design->stats,
                 &test->fought[!side].stats);
    orr_cut_top(&area, ORR_UI_GAP);
    draw_defences(screen, area, &design->stats);
    orr_ui_pop_id(screen->ui);
}

/* Wins grow from the left, and defeats from the right. */
static void draw_odds_bar(Screen *screen, OrrRect bar)
{
    const TestFight *test = test_of(screen);
    float won = bar.width * (float)share_of_runs(test, test->tally.wins[0]);
    float lost = bar.width * (float)share_of_runs(test, test->tally.wins[1]);
    orr_draw_rect(screen->gfx, bar, 0, orr_ui_theme(screen->ui)->line);
    orr_draw_rect(screen->gfx, orr_cut_left(&bar, won), 0, orr_ui_tone(screen->ui, ORR_TONE_GOOD));
    orr_draw_rect(screen->gfx, orr_cut_right(&bar, lost), 0, orr_ui_tone(screen->ui, ORR_TONE_BAD));
}

static void draw_outcome(Screen *screen, OrrRect *from, uint32_t side)
{
    const TestFight *test = test_of(screen);
    const DuelTally *tally = &test->tally;
    orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_CONTROL), (OrrLabel){.type = ORR_TYPE_TITLE},
                 say(screen, side ? "designer.test.they_win" : "designer.test.you_win", "share",
                     win_percent(screen, tally, side)));
    orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_LINE), LABEL_PLAIN,
                 say(screen, "designer.test.losses", "lost",
                     units_tenths(screen, share_of_runs(test, (double)tally->ships_lost[side])),
                     "ships", say_count(screen, "count.ship", test->fought_ships[side]), "share",
                     whole_percent(screen, share_of_runs(test, tally->share_lost[side]))));
    if (tally->wins[side] > 0)
        orr_ui_paragraph(screen->ui, from, LABEL_DIM,
                         say_name(screen, "verdict", verdict_names[duel_verdict(tally, side)]));
    else if (tally->wins[!side] == 0 && side == 0)
        orr_ui_paragraph(screen->ui, from, LABEL_DIM, say(screen, "verdict.inconclusive"));
}

static void draw_foot(Screen *screen, OrrRect row)
{
    TestFight *test = test_of(screen);
    const DuelTally *tally = &test->tally;
    if (piece_button_right(screen, "equal", &row,
                           (OrrButtonDef){.label = say(screen, "designer.test.equal"),
                                          .selected = !test->counted_by_hand}))
        test->counted_by_hand = false;
    orr_ui_tip(screen->ui, say(screen, "designer.test.equal.tip"));
    orr_ui_label(
        screen->ui, row, LABEL_NOTE,
        say(screen, designer_test_is_done(test) ? "designer.test.done" : "designer.test.running",
            "runs", units_whole(screen, tally->runs), "fights",
            say_count(screen, "count.fight", tally->runs), "draws",
            say_count(screen, "count.draw", tally->runs - tally->wins[0] - tally->wins[1])));
}

void designer_draw_test(Screen *screen)
{
    TestFight *test = test_of(screen);
    if (!test->open)
        return;
    OrrRect body =
        orr_ui_dialog_begin(screen->ui, "test", say(screen, "designer.test"), DIALOG_WIDTH);
    OrrRect sides = orr_cut_top(&body, ORR_UI_CONTROL + ORR_UI_ROW + PLAN_HEIGHT + 4 * ORR_UI_GAP +
                                           (4 + WEAPON_COUNT) * ORR_UI_LINE);
    draw_odds_bar(screen, orr_cut_top(&body, ORR_UI_GAP));
    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect outcomes = orr_cut_top(&body, ORR_UI_CONTROL + ORR_UI_LINE + REASON_HEIGHT);
    for (uint32_t side = 0; side < 2; side++) {
        OrrRect outcome = orr_rect_column(outcomes, side, 2, SIDE_GAP);
        draw_side(screen, orr_rect_column(sides, side, 2, SIDE_GAP), side);
        draw_outcome(screen, &outcome, side);
    }
    draw_foot(screen, orr_cut_top(&body, ORR_UI_CONTROL));
    test->open = !orr_ui_dialog_end(screen->ui, body);
}

void designer_draw_test_button(Screen *screen, OrrRect *area)
{
    TestFight *test = test_of(screen);
    OrrRect row = orr_cut_bottom(area, ORR_UI_CONTROL + ORR_UI_GAP);
    orr_cut_bottom(area, 4);
    OrrRect button = orr_rect_centred(row, row.width, ORR_UI_CONTROL);
    test->open |= piece_button_right(
        screen, "test_fight", &button,
        (OrrButtonDef){.label = say(screen, "designer.test.open"), .icon = ICON_BATTLE});
    orr_ui_tip(screen->ui, say(screen, "designer.test.tip"));
    if (test->fought[0].stats.strength == 0)
        return;
    row.width = button.width;
    OrrRect whole = row;
    const char *ours = test->fought[0].name.text, *theirs = name_of_pick(screen, test->picks[1]);
    double drawn =
        share_of_runs(test, test->tally.runs - test->tally.wins[0] - test->tally.wins[1]);
    orr_ui_label(screen->ui, orr_cut_top(&row, ORR_UI_LINE), (OrrLabel){.type = ORR_TYPE_STRONG},
                 drawn > 0.5
                     ? say(screen, "designer.test.drawn", "share", whole_percent(screen, drawn))
                     : say(screen,
                           designer_foreign(screen) ? "designer.test.named" : "designer.test.brief",
                           "name", ours, "share", win_percent(screen, &test->tally, 0)));
    orr_ui_label(screen->ui, row, LABEL_NOTE,
                 say(screen, "designer.test.against", "name", test->fought[1].name.text));
    if (piece_tip_over(screen, whole))
        orr_ui_tip(screen->ui, say(screen, "designer.test.brief.tip", "ours",
                                   piece_several(screen, ours, test->fought_ships[0]), "theirs",
                                   piece_several(screen, theirs, test->fought_ships[1])));
}
