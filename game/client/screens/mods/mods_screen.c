/* The mods: which are loaded and in what order, what is wrong with the rest, and where two change
 * the same thing. Main thread only. */
#include "game/client/lobby.h"

#include "game/client/widgets/panes.h"
#include <string.h>

enum { LIST_WIDTH = 400, FACTS_WIDTH = 400, MOD_ROW = 44, BOX_WIDTH = 28, OVERLAP_LIMIT = 200 };

static const char *const STATE_NAMES[] = {"loaded", "disabled", "broken", "replaced"};
static const OrrTone STATE_TONES[] = {ORR_TONE_GOOD, ORR_TONE_DIM, ORR_TONE_BAD, ORR_TONE_WARNING};
static const char *const ORIGIN_NAMES[] = {"game", "flag", "installed"};

/* Until the player chooses: the first that is broken, or else the last to load. */
static uint32_t find_chosen(const ModList *mod_list, const char *chosen)
{
    uint32_t usual = mod_list->loaded_count - 1;
    for (uint32_t i = mod_list->count; i-- > 0;) {
        if (strcmp(mod_list->mods[i].path, chosen) == 0)
            return i;
        if (mod_list->mods[i].state == MOD_BROKEN)
            usual = i;
    }
    return usual;
}

static void choose(Screen *screen, const ListedMod *mod)
{
    orr_text_copy(screen->lobby->chosen_mod, sizeof screen->lobby->chosen_mod, mod->path);
}

static bool takes_part(const OrrModsOverlap *overlap, uint32_t mod)
{
    for (uint32_t i = 0; i < overlap->mod_count; i++)
        if (overlap->mods[i] == mod)
            return true;
    return false;
}

static uint32_t count_overlaps(const ModList *mod_list, uint32_t mod)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mod_list->overlap_count; i++)
        count += takes_part(&mod_list->overlaps[i], mod);
    return count;
}

static void draw_switch(Screen *screen, OrrRect rect, const ListedMod *mod)
{
    const Link *link = &screen->lobby->def->link;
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

static void draw_row(Screen *screen, OrrRect rect, const ModList *mod_list, uint32_t index)
{
    const ListedMod *mod = &mod_list->mods[index];
    uint32_t overlaps = count_overlaps(mod_list, index);
    OrrRowDef row = {.label = mod->summary.name,
                     .detail = say_name(screen, "mods.state", STATE_NAMES[mod->state]),
                     .detail_tone = STATE_TONES[mod->state],
                     .selected = index == find_chosen(mod_list, screen->lobby->chosen_mod)};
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

static void draw_list(Screen *screen, OrrRect rect, const ModList *mod_list)
{
    OrrRect body = pane_scroll_begin(screen, "list", rect);
    orr_ui_heading(screen->ui, &body, say(screen, "mods.load_order"));
    for (uint32_t i = 0; i < mod_list->count; i++) {
        if (i == mod_list->loaded_count)
            piece_section(screen, &body, "mods.left_out");
        draw_row(screen, orr_cut_top(&body, MOD_ROW), mod_list, i);
    }
    orr_cut_top(&body, ORR_UI_GAP);
    if (mod_list->count == 1)
        piece_note(screen, &body, say(screen, "mods.none"));
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_overlap(Screen *screen, OrrRect *body, const ModList *mod_list,
                         const OrrModsOverlap *overlap)
{
    const char *others = mod_list->mods[overlap->mods[0]].summary.name;
    for (uint32_t i = 1; i + 1 < overlap->mod_count; i++)
        others = words_append(screen, others, mod_list->mods[overlap->mods[i]].summary.name);
    const char *last = mod_list->mods[overlap->mods[overlap->mod_count - 1]].summary.name;
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.type = ORR_TYPE_STRONG}, overlap->what);
    piece_note(screen, body, say(screen, "mods.wins", "winner", last, "others", others));
    orr_cut_top(body, 4);
}

static void draw_overlaps(Screen *screen, OrrRect *body, const ModList *mod_list, uint32_t mod)
{
    uint32_t count = count_overlaps(mod_list, mod), shown = 0;
    piece_section(screen, body, "mods.shared");
    for (uint32_t i = 0; i < mod_list->overlap_count && shown < OVERLAP_LIMIT; i++) {
        if (takes_part(&mod_list->overlaps[i], mod)) {
            draw_overlap(screen, body, mod_list, &mod_list->overlaps[i]);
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
        orr_window_set_clipboard(screen->lobby->def->window, fault);
}

static void draw_facts(Screen *screen, OrrRect *body, const ListedMod *mod)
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

static void draw_details(Screen *screen, OrrRect rect, const ModList *mod_list)
{
    uint32_t index = find_chosen(mod_list, screen->lobby->chosen_mod);
    const ListedMod *mod = &mod_list->mods[index];
    OrrRect body = pane_scroll_begin(screen, "details", rect);
    if (mod_list->problem[0]) {
        orr_ui_heading(screen->ui, &body,
                       say(screen, mod_list->is_pending ? "mods.not_yet" : "mods.not_applied"));
        draw_fault(screen, &body, "copy_problem", mod_list->problem);
    }
    orr_ui_label(screen->ui, orr_cut_top(&body, 36), (OrrLabel){.type = ORR_TYPE_TITLE},
                 mod->summary.name);
    orr_ui_paragraph(screen->ui, &body, LABEL_PLAIN,
                     mod->origin == MOD_FROM_GAME ? say(screen, "mods.base")
                                                  : mod->summary.description);
    orr_cut_top(&body, ORR_UI_GAP);
    draw_facts(screen, &body, mod);
    if (mod->state == MOD_BROKEN) {
        piece_section(screen, &body, "mods.fault");
        draw_fault(screen, &body, "copy_fault", mod->fault);
    }
    if (mod->state == MOD_LOADED && mod->origin != MOD_FROM_GAME)
        draw_overlaps(screen, &body, mod_list, index);
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_folder(Screen *screen, OrrRect rect, const ModList *mod_list)
{
    const ClientDef *def = screen->lobby->def;
    OrrRect row = orr_ui_panel(screen->ui, rect);
    row = orr_rect_centred(row, row.width, ORR_UI_CONTROL);
    OrrButtonDef rescan = {.label = say(screen, mod_list->busy ? "mods.reading" : "mods.rescan"),
                           .icon = ORR_ICON_REPEAT,
                           .disabled = mod_list->busy};
    if (piece_button_right(screen, "rescan", &row, rescan))
        def->link.rescan_mods(def->link.context);
    if (!mod_list->folder) {
        orr_ui_label(screen->ui, row, LABEL_DIM, say(screen, "mods.no_folder"));
        return;
    }
    OrrError error;
    if (piece_button_right(screen, "open", &row,
                           (OrrButtonDef){.label = say(screen, "mods.open")}) &&
        !orr_window_show_folder(mod_list->folder, &error))
        screen_notify(screen, ORR_TONE_WARNING, error.message);
    if (piece_button_right(screen, "copy_path", &row,
                           (OrrButtonDef){.label = say(screen, "mods.copy_path")}))
        orr_window_set_clipboard(def->window, mod_list->folder);
    orr_ui_label(screen->ui, row, LABEL_PLAIN,
                 say(screen, "mods.folder", "path", mod_list->folder));
}

static void draw(Screen *screen, OrrRect area)
{
    const ModList *mod_list = &screen->lobby->mod_list;
    if (mod_list->loaded_count == 0)
        return;
    draw_folder(screen, pane_top(&area, 48), mod_list);
    if (screen->snapshot)
        orr_ui_label(screen->ui, orr_ui_panel(screen->ui, pane_top(&area, 40)),
                     (OrrLabel){.tone = mod_list->is_pending ? ORR_TONE_WARNING : ORR_TONE_DIM,
                                .icon = mod_list->is_pending ? ORR_ICON_WARNING : ORR_ICON_INFO},
                     say(screen, mod_list->is_pending ? "mods.pending" : "mods.in_campaign"));
    draw_list(screen, pane_left(&area, LIST_WIDTH), mod_list);
    draw_details(screen, area, mod_list);
}

const ScreenDef mods_screen = {.name = "mods", .draw = draw};
