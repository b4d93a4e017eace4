/* The mods: which are loaded and in what order, what is wrong with the rest, and where two change
 * the same thing. Main thread only. */
#include "game/client/screens/panes.h"
#include "game/client/shell/shell.h"

enum { LIST_WIDTH = 400, FACTS_WIDTH = 400, MOD_ROW = 44, BOX_WIDTH = 28, OVERLAP_LIMIT = 200 };

static const char *const STATE_NAMES[] = {"loaded", "disabled", "broken", "replaced"};
static const OrrTone STATE_TONES[] = {ORR_TONE_GOOD, ORR_TONE_DIM, ORR_TONE_BAD, ORR_TONE_WARNING};
static const char *const ORIGIN_NAMES[] = {"game", "flag", "installed"};

/* Until the player chooses: the first that is broken, or else the last to load. */
static uint32_t find_chosen(const Shelf *shelf, const char *chosen)
{
    uint32_t usual = shelf->loaded_count - 1;
    for (uint32_t i = shelf->count; i-- > 0;) {
        if (strcmp(shelf->mods[i].path, chosen) == 0)
            return i;
        if (shelf->mods[i].state == MOD_BROKEN)
            usual = i;
    }
    return usual;
}

static void choose(Screen *screen, const ShelvedMod *mod)
{
    orr_text_copy(screen->client->chosen_mod, sizeof screen->client->chosen_mod, mod->path);
}

static bool takes_part(const OrrModsOverlap *overlap, uint32_t mod)
{
    for (uint32_t i = 0; i < overlap->mod_count; i++)
        if (overlap->mods[i] == mod)
            return true;
    return false;
}

static uint32_t count_overlaps(const Shelf *shelf, uint32_t mod)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < shelf->overlap_count; i++)
        count += takes_part(&shelf->overlaps[i], mod);
    return count;
}

static void draw_switch(Screen *screen, OrrRect rect, const ShelvedMod *mod)
{
    const Link *link = &screen->client->def.link;
    bool enabled = mod->state != MOD_DISABLED;
    if (mod->origin != MOD_INSTALLED) {
        orr_ui_label(screen->ui, rect, (OrrLabel){.tone = ORR_TONE_DIM, .icon = ORR_ICON_LOCK}, "");
        orr_ui_tip(screen->ui, say_name(screen, "mods.origin", ORIGIN_NAMES[mod->origin]));
        return;
    }
    if (orr_ui_toggle(screen->ui, "enabled", rect, "", &enabled)) {
        choose(screen, mod);
        link->enable_mod(link->context, mod->file_name, enabled);
    }
    orr_ui_tip(screen->ui, say(screen, enabled ? "mods.disable" : "mods.enable"));
}

static void draw_row(Screen *screen, OrrRect rect, const Shelf *shelf, uint32_t index)
{
    const ShelvedMod *mod = &shelf->mods[index];
    uint32_t overlaps = count_overlaps(shelf, index);
    OrrRowDef row = {.label = mod->summary.name,
                     .detail = say_name(screen, "mods.state", STATE_NAMES[mod->state]),
                     .detail_tone = STATE_TONES[mod->state],
                     .selected = index == find_chosen(shelf, screen->client->chosen_mod)};
    if (mod->state == MOD_LOADED) {
        row.label = words_format(screen, "%u. %s", index + 1, row.label);
        row.detail = overlaps ? words_format(screen, "%s · %s", mod->summary.version,
                                             say_count(screen, "mods.overlaps", overlaps))
                              : mod->summary.version;
        row.detail_tone = overlaps ? ORR_TONE_WARNING : ORR_TONE_DIM;
    }
    if (mod->file_name)
        orr_ui_push_id(screen->ui, words_format(screen, "%.64s", mod->file_name));
    else
        orr_ui_push_number(screen->ui, "fixed", index);
    draw_switch(screen, orr_rect_centred(orr_cut_left(&rect, BOX_WIDTH), 20, ORR_UI_CONTROL), mod);
    if (orr_ui_row(screen->ui, "row", rect, row).touch.clicked)
        choose(screen, mod);
    orr_ui_pop_id(screen->ui);
}

static void draw_list(Screen *screen, OrrRect rect, const Shelf *shelf)
{
    OrrRect body = pane_scroll_begin(screen, "list", rect);
    orr_ui_heading(screen->ui, &body, say(screen, "mods.load_order"));
    for (uint32_t i = 0; i < shelf->count; i++) {
        if (i == shelf->loaded_count)
            piece_section(screen, &body, "mods.left_out");
        draw_row(screen, orr_cut_top(&body, MOD_ROW), shelf, i);
    }
    orr_cut_top(&body, ORR_UI_GAP);
    if (shelf->count == 1)
        piece_note(screen, &body, say(screen, "mods.none"));
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_overlap(Screen *screen, OrrRect *body, const Shelf *shelf,
                         const OrrModsOverlap *overlap)
{
    const char *others = shelf->mods[overlap->mods[0]].summary.name;
    for (uint32_t i = 1; i + 1 < overlap->mod_count; i++)
        others = words_format(screen, "%s, %s", others, shelf->mods[overlap->mods[i]].summary.name);
    const char *last = shelf->mods[overlap->mods[overlap->mod_count - 1]].summary.name;
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.type = ORR_TYPE_STRONG}, overlap->what);
    piece_note(screen, body, say(screen, "mods.wins", "winner", last, "others", others));
    orr_cut_top(body, 4);
}

static void draw_overlaps(Screen *screen, OrrRect *body, const Shelf *shelf, uint32_t mod)
{
    uint32_t count = count_overlaps(shelf, mod), shown = 0;
    piece_section(screen, body, "mods.shared");
    for (uint32_t i = 0; i < shelf->overlap_count && shown < OVERLAP_LIMIT; i++) {
        if (takes_part(&shelf->overlaps[i], mod)) {
            draw_overlap(screen, body, shelf, &shelf->overlaps[i]);
            shown++;
        }
    }
    if (count == 0)
        piece_note(screen, body, say(screen, "mods.shared.none"));
    else if (count > shown)
        piece_note(screen, body, say_count(screen, "mods.shared.more", count - shown));
}

static void draw_fault(Screen *screen, OrrRect *body, const char *id, const char *fault)
{
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_WARNING},
                     fault);
    orr_cut_top(body, 4);
    OrrRect row = pane_top(body, ORR_UI_CONTROL);
    if (piece_button_right(screen, id, &row, (OrrButtonDef){.label = say(screen, "mods.copy")}))
        orr_window_set_clipboard(screen->client->def.window, fault);
}

static void draw_facts(Screen *screen, OrrRect *body, const ShelvedMod *mod)
{
    const OrrModInfo *summary = &mod->summary;
    const char *needs = "";
    for (uint32_t i = 0; i < summary->required_count; i++)
        needs = words_format(screen, "%s%s%s", needs, i ? ", " : "", summary->required_ids[i]);
    const char *const facts[][2] = {{"mods.id", summary->id},
                                    {"mods.version", summary->version},
                                    {"mods.author", summary->author},
                                    {"mods.requires", needs}};
    float width = body->width;
    body->width = fminf(width, FACTS_WIDTH);
    orr_ui_fact(screen->ui, body, say(screen, "mods.state"),
                say_name(screen, "mods.state", STATE_NAMES[mod->state]), STATE_TONES[mod->state]);
    for (size_t i = 0; i < ORR_COUNT(facts); i++)
        if (facts[i][1][0])
            piece_fact(screen, body, facts[i][0], facts[i][1]);
    body->width = width;
    orr_cut_top(body, ORR_UI_GAP);
    piece_note(screen, body, say_name(screen, "mods.origin", ORIGIN_NAMES[mod->origin]));
    piece_note(screen, body, mod->path);
}

static void draw_details(Screen *screen, OrrRect rect, const Shelf *shelf)
{
    uint32_t index = find_chosen(shelf, screen->client->chosen_mod);
    const ShelvedMod *mod = &shelf->mods[index];
    OrrRect body = pane_scroll_begin(screen, "details", rect);
    if (shelf->problem[0]) {
        orr_ui_heading(screen->ui, &body,
                       say(screen, shelf->is_pending ? "mods.not_yet" : "mods.not_applied"));
        draw_fault(screen, &body, "copy_problem", shelf->problem);
    }
    orr_ui_label(screen->ui, orr_cut_top(&body, 36), (OrrLabel){.type = ORR_TYPE_TITLE},
                 mod->summary.name);
    orr_ui_paragraph(screen->ui, &body, LABEL_PLAIN, mod->summary.description);
    orr_cut_top(&body, ORR_UI_GAP);
    draw_facts(screen, &body, mod);
    if (mod->state == MOD_BROKEN) {
        piece_section(screen, &body, "mods.fault");
        draw_fault(screen, &body, "copy_fault", mod->fault);
    }
    if (mod->state == MOD_LOADED && mod->origin != MOD_FROM_GAME)
        draw_overlaps(screen, &body, shelf, index);
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_folder(Screen *screen, OrrRect rect, const Shelf *shelf)
{
    const ClientDef *def = &screen->client->def;
    OrrRect row = orr_ui_panel(screen->ui, rect);
    row = orr_rect_centred(row, row.width, ORR_UI_CONTROL);
    OrrButtonDef rescan = {.label = say(screen, shelf->busy ? "mods.reading" : "mods.rescan"),
                           .icon = ORR_ICON_REPEAT,
                           .disabled = shelf->busy};
    if (piece_button_right(screen, "rescan", &row, rescan))
        def->link.rescan_mods(def->link.context);
    if (!shelf->folder) {
        orr_ui_label(screen->ui, row, LABEL_DIM, say(screen, "mods.no_folder"));
        return;
    }
    OrrError error;
    if (piece_button_right(screen, "open", &row,
                           (OrrButtonDef){.label = say(screen, "mods.open")}) &&
        !orr_window_show_folder(shelf->folder, &error))
        screen_notify(screen, ORR_TONE_WARNING, error.message);
    if (piece_button_right(screen, "copy_path", &row,
                           (OrrButtonDef){.label = say(screen, "mods.copy_path")}))
        orr_window_set_clipboard(def->window, shelf->folder);
    orr_ui_label(screen->ui, row, LABEL_PLAIN, say(screen, "mods.folder", "path", shelf->folder));
}

static void draw(Screen *screen, OrrRect area)
{
    const Shelf *shelf = &screen->client->shelf;
    if (shelf->loaded_count == 0)
        return;
    draw_folder(screen, pane_top(&area, 48), shelf);
    if (screen->snapshot)
        orr_ui_label(screen->ui, orr_ui_panel(screen->ui, pane_top(&area, 40)),
                     (OrrLabel){.tone = shelf->is_pending ? ORR_TONE_WARNING : ORR_TONE_DIM,
                                .icon = shelf->is_pending ? ORR_ICON_WARNING : ORR_ICON_INFO},
                     say(screen, shelf->is_pending ? "mods.pending" : "mods.in_campaign"));
    draw_list(screen, pane_left(&area, LIST_WIDTH), shelf);
    draw_details(screen, area, shelf);
}

const ScreenDef mods_screen = {.name = "mods", .draw = draw};
