/* The designer: the list of designs, the draft's changes, and the layout. A saved design never
 * changes, so any edit turns what is shown into a draft of a new one. Main thread only. */
#include "game/client/screens/designer/designer_view.h"

enum { LIST_ROW = 40 };

const Design *designer_origin(const Screen *screen)
{
    const DesignerState *state = screen->state;
    return state->origin < screen->snapshot->design_count
               ? &screen->snapshot->designs[state->origin]
               : NULL;
}

int32_t designer_count_of(const Design *design, PartId component)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < design->part_count; i++)
        count += design->parts[i].component == component ? design->parts[i].count : 0;
    return count;
}

const Design *designer_foreign(const Screen *screen)
{
    const DesignerState *state = screen->state;
    return state->shows_foreign ? designer_picked(screen, state->foreign) : NULL;
}

const Design *designer_shown(const Screen *screen)
{
    const Design *foreign = designer_foreign(screen);
    return foreign ? foreign : &((const DesignerState *)screen->state)->draft;
}

bool designer_has_same_parts(const Design *a, const Design *b)
{
    return a->part_count == b->part_count &&
           memcmp(a->parts, b->parts, a->part_count * sizeof *a->parts) == 0;
}

static bool is_same(const Design *a, const Design *b)
{
    return strcmp(a->name.text, b->name.text) == 0 && designer_has_same_parts(a, b);
}

bool designer_is_saved(const Screen *screen)
{
    const Design *origin = designer_origin(screen);
    return origin && is_same(origin, &((const DesignerState *)screen->state)->draft);
}

void designer_show(Screen *screen, DesignId design)
{
    DesignerState *state = screen->state;
    state->origin = design;
    state->draft = screen->snapshot->designs[design];
    state->saving = state->shows_foreign = false;
}

bool designer_name_is_taken(const Snapshot *snapshot, const char *name)
{
    for (DesignId id = 0; id < snapshot->design_count; id++)
        if (strcmp(snapshot->designs[id].name.text, name) == 0)
            return true;
    return false;
}

void designer_free_name(const Snapshot *snapshot, char name[NAME_SIZE])
{
    char stem[NAME_SIZE - 2];
    orr_text_copy(stem, sizeof stem, name);
    size_t length = strlen(stem);
    /* "Frigate B" is followed by "Frigate C", not by "Frigate B B". */
    if (length > 2 && stem[length - 2] == ' ' && stem[length - 1] >= 'B' && stem[length - 1] < 'I')
        stem[length - 2] = '\0';
    for (int letter = 'B'; letter <= 'Z' && designer_name_is_taken(snapshot, name); letter++)
        orr_text_format(name, NAME_SIZE, "%s %c", stem, letter);
}

void designer_set_count(Screen *screen, PartId component, int32_t count)
{
    Design *draft = &((DesignerState *)screen->state)->draft;
    uint32_t kept = 0;
    bool found = false;
    for (uint32_t i = 0; i < draft->part_count; i++) {
        DesignPart part = draft->parts[i];
        if (part.component == component) {
            part.count = found ? 0 : count;
            found = true;
        }
        if (part.count > 0)
            draft->parts[kept++] = part;
    }
    if (!found && count > 0 && kept < DESIGN_PART_LIMIT)
        draft->parts[kept++] = (DesignPart){component, count};
    draft->part_count = kept;
    draft->stats = design_stats(screen->rules, draft, NULL);
    designer_free_name(screen->snapshot, draft->name.text);
}

/* The least that flies. */
static void begin_afresh(Screen *screen)
{
    static const PartKind essentials[] = {PART_ENGINE, PART_TANK};
    DesignerState *state = screen->state;
    state->origin = NO_DESIGN;
    state->shows_foreign = false;
    state->draft = (Design){0};
    orr_text_copy(state->draft.name.text, sizeof state->draft.name.text,
                  say(screen, "designer.new_name"));
    for (size_t i = 0; i < ORR_COUNT(essentials); i++) {
        PartId best = design_best_part(screen->rules, &screen->snapshot->empire, essentials[i]);
        designer_set_count(screen, best, best != NO_RECORD);
    }
}

static void count_ships(const Snapshot *snapshot, int32_t counts[DESIGN_LIMIT])
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        for (uint32_t at = 0; at < snapshot->fleets[i].ship_count; at++)
            counts[snapshot->fleets[i].ships[at].design]++;
}

static void draw_design(Screen *screen, OrrRect rect, DesignId id, int32_t ships)
{
    const DesignerState *state = screen->state;
    const Design *design = &screen->snapshot->designs[id];
    Design upgrade;
    bool outdated = design_upgrade(screen->rules, &screen->snapshot->empire, design, &upgrade);
    const char *key = design->obsolete ? "designer.row.obsolete"
                      : outdated       ? "designer.row.outdated"
                                       : "designer.row";
    OrrRowDef row = {.label = design->name.text,
                     .detail = say(screen, key, "ships", say_count(screen, "count.ship", ships)),
                     .icon = symbol_of_role(design->stats.role),
                     .tone = design->obsolete ? ORR_TONE_DIM : ORR_TONE_PLAIN,
                     .detail_tone = ORR_TONE_DIM,
                     .selected = id == state->origin && !designer_foreign(screen)};
    if (orr_ui_row(screen->ui, words_format(screen, "design.%u", id), rect, row).touch.clicked)
        designer_show(screen, id);
}

static void draw_known_design(Screen *screen, OrrRect rect, const KnownDesign *known)
{
    DesignerState *state = screen->state;
    const ShipStats *stats = &known->design->stats;
    Weapon weapon = design_chief_weapon(screen->rules, &stats->weapons);
    OrrRowDef row = {.label = known->design->name.text,
                     .detail = say(screen, "designer.row.known", "mass",
                                   piece_tonnes(screen, stats->mass_t), "weapon",
                                   stats->strength > 0
                                       ? say_name(screen, "designer.weapon", weapon_names[weapon])
                                       : say(screen, "card.unarmed")),
                     .icon = symbol_of_role(stats->role),
                     .icon_colour = screen_empire_colour(screen, known->owner),
                     .detail_tone = ORR_TONE_DIM,
                     .selected = known->design == designer_foreign(screen)};
    if (orr_ui_row(screen->ui, words_format(screen, "known.%u.%u", known->owner, known->id), rect,
                   row)
            .touch.clicked) {
        state->shows_foreign = true;
        state->foreign = (DesignPick){known->owner, known->id};
    }
}

static void list_known_designs(Screen *screen, OrrRect *from)
{
    const Snapshot *snapshot = screen->snapshot;
    EmpireId owner = NO_EMPIRE;
    for (uint32_t i = snapshot->known_design_count; i-- > 0;) {
        const KnownDesign *known = &snapshot->known_designs[i];
        if (known->owner != owner) {
            orr_cut_top(from, ORR_UI_GAP);
            OrrRect line = orr_rect_inset(orr_cut_top(from, ORR_UI_ROW), 4, 0);
            orr_ui_heading(screen->ui, &line, name_of_empire(screen, known->owner));
        }
        owner = known->owner;
        draw_known_design(screen, orr_cut_top(from, LIST_ROW), known);
    }
}

static bool can_upgrade(const Screen *screen, DesignId id, Design *upgrade)
{
    const Snapshot *snapshot = screen->snapshot;
    return !snapshot->designs[id].obsolete &&
           design_upgrade(screen->rules, &snapshot->empire, &snapshot->designs[id], upgrade);
}

static bool is_in_use(const Snapshot *snapshot, const char *name)
{
    for (DesignId id = 0; id < snapshot->design_count; id++)
        if (!snapshot->designs[id].obsolete && strcmp(snapshot->designs[id].name.text, name) == 0)
            return true;
    return false;
}

/* A name that is in use belongs to an upgrade that was made before, and is upgraded in its turn. */
static void upgrade_all(Screen *screen)
{
    DesignerState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    uint32_t room = DESIGN_LIMIT - snapshot->design_count;
    for (DesignId id = 0; id < snapshot->design_count && room > 0; id++) {
        Design upgrade;
        if (!can_upgrade(screen, id, &upgrade))
            continue;
        screen_send(screen, &(Command){.kind = COMMAND_OBSOLETE, .with.obsolete = {id, true}});
        if (is_in_use(snapshot, upgrade.name.text))
            continue;
        designer_free_name(snapshot, upgrade.name.text);
        screen_send(screen, &(Command){.kind = COMMAND_DESIGN, .with.design = upgrade});
        room--;
        if (id == state->origin && designer_is_saved(screen)) {
            state->draft = upgrade;
            state->saving = true;
        }
    }
}

static void draw_upgrade_all(Screen *screen, OrrRect rect)
{
    Design upgrade;
    bool any = false;
    for (DesignId id = 0; id < screen->snapshot->design_count && !any; id++)
        any = can_upgrade(screen, id, &upgrade);
    if (orr_ui_button(
            screen->ui, "upgrade_all", rect,
            (OrrButtonDef){.label = say(screen, "designer.upgrade_all"), .disabled = !any}) &&
        screen_is_up_to_date(screen))
        upgrade_all(screen);
    orr_ui_tip(screen->ui, say(screen, "designer.upgrade_all.tip"));
}

static void draw_list(Screen *screen, OrrRect area)
{
    OrrUi *ui = screen->ui;
    DesignerState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    if (orr_ui_button(ui, "new", orr_cut_top(&area, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "designer.new"), .icon = ORR_ICON_PLUS}))
        begin_afresh(screen);
    orr_ui_toggle(ui, "with_obsolete", orr_cut_bottom(&area, ORR_UI_ROW),
                  say(screen, "designer.with_obsolete"), &state->with_obsolete);
    orr_cut_bottom(&area, 4);
    draw_upgrade_all(screen, orr_cut_bottom(&area, ORR_UI_CONTROL));
    int32_t ships[DESIGN_LIMIT] = {0};
    count_ships(snapshot, ships);
    OrrRect rest = orr_ui_scroll_begin(ui, "list", orr_rect_inset(area, -4, ORR_UI_GAP));
    for (Role role = (Role)screen->rules->role_count; role-- > 0;)
        for (DesignId id = snapshot->design_count; id-- > 0;)
            if (snapshot->designs[id].stats.role == role &&
                (!snapshot->designs[id].obsolete || state->with_obsolete || id == state->origin))
                draw_design(screen, orr_cut_top(&rest, LIST_ROW), id, ships[id]);
    list_known_designs(screen, &rest);
    orr_ui_scroll_end(ui, rest);
}

/* The newest warship still in use, since that is what a player comes here to improve. */
static void begin(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    ((DesignerState *)screen->state)->begun = true;
    for (DesignId id = snapshot->design_count; id-- > 0;) {
        if (snapshot->designs[id].stats.role == ROLE_WARSHIP && !snapshot->designs[id].obsolete) {
            designer_show(screen, id);
            return;
        }
    }
    begin_afresh(screen);
}

static void find_saved_draft(Screen *screen)
{
    DesignerState *state = screen->state;
    state->saving = false;
    for (DesignId id = screen->snapshot->design_count; id-- > 0;) {
        if (is_same(&screen->snapshot->designs[id], &state->draft)) {
            designer_show(screen, id);
            return;
        }
    }
}

static void draw(Screen *screen, OrrRect area)
{
    const DesignerState *state = screen->state;
    if (!state->begun)
        begin(screen);
    if (state->saving && screen_is_up_to_date(screen))
        find_saved_draft(screen);
    float width = area.width - 3 * ORR_UI_GAP;
    draw_list(screen, piece_panel_left(screen, &area, width * 0.18f));
    bool is_foreign = designer_foreign(screen);
    if (!is_foreign)
        designer_draw_catalogue(screen, piece_panel_left(screen, &area, width * 0.23f));
    OrrRect middle =
        piece_panel_left(screen, &area, is_foreign ? width * 0.55f + ORR_UI_GAP : width * 0.32f);
    designer_run_test(screen);
    designer_draw_test_button(screen, &middle);
    (is_foreign ? designer_draw_foreign : designer_draw_draft)(screen, middle);
    OrrRect last = orr_ui_panel(screen->ui, area);
    if (!is_foreign)
        designer_draw_actions(screen, &last);
    designer_draw_figures(screen, last);
    designer_draw_test(screen);
    designer_draw_yards(screen);
    designer_draw_refits(screen);
}

const ScreenDef designer_screen = {
    .name = "designer", .needs_game = true, .state_size = sizeof(DesignerState), .draw = draw};
