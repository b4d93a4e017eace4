/* The catalogue of components, and those that the draft has. Main thread only. */
#include "game/client/screens/designer/designer_view.h"

enum { PART_ROW = 36, DRAFT_ROW = 28, COUNT_WIDTH = 88 };

/* "500 thrust", "4 damage to 60,000 km" */
static const char *part_effect(Screen *screen, const PartDef *part)
{
    return say(screen,
               words_key(screen, "designer.gives", screen->rules->part_kinds[part->kind].id,
                         "designer.gives"),
               "figures", words_figures(screen, part, true), "n",
               piece_number(screen, part->rating), "range",
               units_distance(screen, (double)part->range_km / KM_PER_AU));
}

static void tip_part(Screen *screen, const PartDef *part)
{
    OrrUi *ui = screen->ui;
    const char *kind = screen->rules->part_kinds[part->kind].id;
    orr_ui_tip_title(ui, part->name);
    orr_ui_tip_row(ui,
                   say(screen, "designer.tier", "kind", say_name(screen, "part_kind", kind), "tier",
                       units_whole(screen, part->tier)),
                   part_effect(screen, part), ORR_TONE_PLAIN);
    piece_tip_row(screen, "designer.mass", piece_tonnes(screen, part->mass_t));
    if (part->burn_kg_per_au > 0)
        piece_tip_row(screen, "fleets.burn",
                      units_tonnes(screen, (double)part->burn_kg_per_au / 1000));
    if (part->signature > 0)
        piece_tip_row(screen, "designer.signature", piece_number(screen, part->signature));
    if (part->figures[FIGURE_POWER_DRAW] > 0)
        piece_tip_row(screen, "designer.power_draw",
                      piece_number(screen, part->figures[FIGURE_POWER_DRAW]));
    if (part->kind == PART_BEAM || part->kind == PART_GUN || part->kind == PART_LAUNCHER)
        designer_tip_weapon(screen, part->kind == PART_BEAM  ? WEAPON_BEAM
                                    : part->kind == PART_GUN ? WEAPON_GUN
                                                             : WEAPON_MISSILE);
    piece_tip_cost(screen, part->cost_t, 0, NULL);
    const char *extras =
        part->kind < FIRST_MODDED_PART_KIND ? words_figures(screen, part, false) : "";
    const char *about = words_key(screen, "designer.about", kind, NULL);
    if (extras[0])
        orr_ui_tip(ui, extras);
    if (part->description[0] || about)
        orr_ui_tip(ui, part->description[0] ? part->description : say(screen, about));
}

static void draw_offer(Screen *screen, OrrRect rect, PartId id)
{
    const PartDef *part = &screen->rules->parts[id];
    const Design *draft = &((const DesignerState *)screen->state)->draft;
    bool known = empire_knows(&screen->snapshot->empire, part->tech);
    int32_t count = designer_count_of(draft, id);
    OrrRowDef row = {
        .label = part->name,
        .detail = known ? part_effect(screen, part)
                        : say(screen, "piece.needs", "tech", screen->rules->techs[part->tech].name),
        .icon = known ? ORR_ICON_PLUS : ORR_ICON_LOCK,
        .icon_colour =
            known ? screen_colour(screen->rules->part_kinds[part->kind].colour) : (OrrColour){0},
        .tone = known ? ORR_TONE_PLAIN : ORR_TONE_DIM,
        .detail_tone = ORR_TONE_DIM};
    OrrTouch touch = orr_ui_row(screen->ui, part->id, rect, row).touch;
    if (orr_ui_tip_wanted(screen->ui))
        tip_part(screen, part);
    if (!known || !(touch.clicked || touch.right_clicked))
        return;
    if (touch.right_clicked && count > 0)
        designer_set_count(screen, id, count - 1);
    else if (touch.clicked && count == 0 && draft->part_count == DESIGN_PART_LIMIT)
        screen_notify(
            screen, ORR_TONE_WARNING,
            say(screen, "designer.too_many", "count", units_whole(screen, DESIGN_PART_LIMIT)));
    else if (touch.clicked && count < PART_COUNT_LIMIT)
        designer_set_count(screen, id, count + 1);
}

/* The best that is known or, of a kind that is not known at all, the first. */
static bool is_on_offer(const Screen *screen, PartId id)
{
    const PartDef *part = &screen->rules->parts[id];
    PartId best = design_best_part(screen->rules, &screen->snapshot->empire, part->kind);
    return best == NO_RECORD ? part->tier <= 1
                             : part->tier == screen->rules->parts[best].tier &&
                                   empire_knows(&screen->snapshot->empire, part->tech);
}

void designer_draw_catalogue(Screen *screen, OrrRect area)
{
    static const PartKind order[FIRST_MODDED_PART_KIND] = {
        PART_ENGINE,       PART_TANK,       PART_REACTOR,        PART_BEAM,
        PART_GUN,          PART_LAUNCHER,   PART_MAGAZINE,       PART_POINT_DEFENCE,
        PART_SHIELD,       PART_ARMOUR,     PART_HOLD,           PART_COLONY_POD,
        PART_TROOP_BAY,    PART_ORE_SENSOR, PART_GRAVITY_SENSOR, PART_PASSIVE_SENSOR,
        PART_ACTIVE_SENSOR};
    static const bool begins_group[PART_KIND_LIMIT] = {[PART_HOLD] = true,
                                                       [PART_ORE_SENSOR] = true,
                                                       [PART_BEAM] = true,
                                                       [PART_POINT_DEFENCE] = true};
    DesignerState *state = screen->state;
    orr_ui_toggle(screen->ui, "with_all_parts", orr_cut_bottom(&area, ORR_UI_ROW),
                  say(screen, "designer.with_all_parts"), &state->with_all_parts);
    orr_cut_bottom(&area, ORR_UI_GAP);
    orr_ui_heading(screen->ui, &area, say(screen, "designer.catalogue"));
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "parts", orr_rect_inset(area, -4, 0));
    for (PartKind at = 0; at < (PartKind)screen->rules->part_kind_count; at++) {
        PartKind kind = at < FIRST_MODDED_PART_KIND ? order[at] : at;
        if (state->with_all_parts) {
            OrrRect line = orr_rect_inset(orr_cut_top(&rest, ORR_UI_ROW), 4, 0);
            orr_ui_heading(screen->ui, &line,
                           say_name(screen, "part_kind", screen->rules->part_kinds[kind].id));
        } else if (begins_group[kind] || kind == FIRST_MODDED_PART_KIND) {
            orr_draw_rect(screen->gfx, orr_rect_inset(orr_cut_top(&rest, 9), 4, 4), 0,
                          orr_ui_theme(screen->ui)->line);
        }
        for (PartId id = 0; id < (PartId)screen->rules->part_count; id++)
            if (screen->rules->parts[id].kind == kind && !screen->rules->parts[id].hidden &&
                (state->with_all_parts || is_on_offer(screen, id)))
                draw_offer(screen, orr_cut_top(&rest, PART_ROW), id);
    }
    orr_ui_scroll_end(screen->ui, rest);
}

/* Its colour in the plan, `name` and its mass. */
static void draw_part_line(Screen *screen, OrrRect row, DesignPart fitted, const char *name)
{
    const PartDef *part = &screen->rules->parts[fitted.component];
    OrrRect words = row;
    orr_ui_label(screen->ui, orr_cut_right(&row, 56), LABEL_FIGURE_NOTE,
                 piece_tonnes(screen, part->mass_t * fitted.count));
    orr_draw_rect(screen->gfx, orr_rect_centred(orr_cut_left(&row, 10), 10, 10), 0,
                  screen_colour(screen->rules->part_kinds[part->kind].colour));
    orr_cut_left(&row, ORR_UI_GAP);
    orr_ui_label(screen->ui, row, LABEL_PLAIN, name);
    if (piece_tip_over(screen, words))
        tip_part(screen, part);
}

/* Gives its new count. */
static int32_t draw_fitted(Screen *screen, OrrRect row, DesignPart fitted)
{
    const PartDef *part = &screen->rules->parts[fitted.component];
    double count = fitted.count;
    row = orr_rect_inset(row, 0, 2);
    orr_ui_stepper(screen->ui, part->id, orr_cut_right(&row, COUNT_WIDTH),
                   (OrrRange){0, PART_COUNT_LIMIT, 1, NULL}, &count);
    orr_cut_right(&row, 12);
    draw_part_line(screen, row, fitted, part->name);
    return (int32_t)lround(count);
}

void designer_draw_draft(Screen *screen, OrrRect area)
{
    OrrUi *ui = screen->ui;
    Design *draft = &((DesignerState *)screen->state)->draft;
    const Design *origin = designer_origin(screen);
    orr_ui_text_field(ui, "name", orr_cut_top(&area, ORR_UI_CONTROL), say(screen, "designer.name"),
                      draft->name.text, sizeof draft->name.text);
    const char *key = !origin                      ? "designer.state.new"
                      : !designer_is_saved(screen) ? "designer.state.draft"
                      : origin->obsolete           ? "designer.state.obsolete"
                                                   : "designer.state.saved";
    orr_ui_label(ui, orr_cut_top(&area, ORR_UI_ROW), LABEL_NOTE,
                 say(screen, key, "role",
                     say_name(screen, "role", screen->rules->roles[draft->stats.role].id), "origin",
                     origin ? origin->name.text : ""));
    designer_draw_plan(screen, orr_cut_top(&area, floorf(area.height * 0.28f)), draft);
    designer_draw_limits(screen, &area, draft);
    piece_section(screen, &area, "designer.components");
    OrrRect rest = orr_ui_scroll_begin(ui, "fitted", area);
    const Design shown = *draft;
    for (uint32_t i = 0; i < shown.part_count; i++) {
        int32_t count = draw_fitted(screen, orr_cut_top(&rest, DRAFT_ROW), shown.parts[i]);
        if (count != shown.parts[i].count)
            designer_set_count(screen, shown.parts[i].component, count);
    }
    orr_cut_top(&rest, ORR_UI_GAP);
    piece_note(screen, &rest, say(screen, "designer.hint"));
    orr_ui_scroll_end(ui, rest);
}

void designer_draw_foreign(Screen *screen, OrrRect area)
{
    OrrUi *ui = screen->ui;
    const Design *design = designer_shown(screen);
    EmpireId owner = ((const DesignerState *)screen->state)->foreign.owner;
    orr_ui_label(ui, orr_cut_top(&area, ORR_UI_CONTROL), (OrrLabel){.type = ORR_TYPE_TITLE},
                 design->name.text);
    orr_ui_label(ui, orr_cut_top(&area, ORR_UI_ROW), LABEL_NOTE,
                 say(screen, "designer.state.foreign", "role",
                     say_name(screen, "role", screen->rules->roles[design->stats.role].id),
                     "empire", name_of_empire(screen, owner)));
    designer_draw_plan(screen, orr_cut_top(&area, floorf(area.height * 0.4f)), design);
    piece_section(screen, &area, "designer.components");
    OrrRect rest = orr_ui_scroll_begin(ui, "foreign", area);
    for (uint32_t i = 0; i < design->part_count; i++) {
        const PartDef *part = &screen->rules->parts[design->parts[i].component];
        OrrRect row = orr_cut_top(&rest, ORR_UI_ROW);
        orr_ui_label(ui, orr_rect_column(row, 1, 2, 24), LABEL_DIM, part_effect(screen, part));
        draw_part_line(screen, orr_rect_column(row, 0, 2, 24), design->parts[i],
                       piece_several(screen, part->name, design->parts[i].count));
    }
    orr_ui_scroll_end(ui, rest);
}
