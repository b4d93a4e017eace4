/* The tree: a column of cards for each line of research, under the buttons that sift them. Main
 * thread only. */
#include "game/client/screens/research/research.h"

enum { GUTTER = 8, MARK = 11, BUTTON = 18 };

/* What a card is to the one that is selected. */
typedef enum { TIE_NONE, TIE_NEEDED, TIE_EXCLUDED } Tie;

typedef struct {
    OrrRect area, window;
    TechLayout layout;
    Tie *ties; /* by TechId */
} Tree;

/* For telling the columns apart, and nothing more. */
static OrrColour line_colour(uint32_t line)
{
    static const uint32_t colours[] = {0xe59a6b, 0x8fb8ff, 0xf2d45c, 0x5fd4c4, 0xf08a9b, 0xc792ea};
    return orr_rgb(colours[line % ORR_COUNT(colours)]);
}

static void mark_needs(const Rules *rules, Tree *tree, TechId id)
{
    if (tree->ties[id] == TIE_NEEDED)
        return;
    tree->ties[id] = TIE_NEEDED;
    for (uint32_t i = 0; i < rules->techs[id].exclude_count; i++)
        if (tree->ties[rules->techs[id].excludes[i]] == TIE_NONE)
            tree->ties[rules->techs[id].excludes[i]] = TIE_EXCLUDED;
    for (uint32_t i = 0; i < rules->techs[id].after_count; i++)
        mark_needs(rules, tree, rules->techs[id].after[i]);
}

static OrrRect card_of(const Rules *rules, const Tree *tree, TechId id)
{
    const TechSlot *slot = &tree->layout.slots[id];
    OrrRect card =
        orr_rect_column(tree->area, (uint32_t)rules->techs[id].line, rules->line_count, GUTTER);
    orr_cut_left(&card, (float)slot->indent * CARD_INDENT);
    return (OrrRect){card.x, card.y + slot->y, card.width, slot->height};
}

/* Whether anything from one card down to another is. A mod may have thousands. */
static bool is_in_sight(const Tree *tree, OrrRect top, OrrRect bottom)
{
    return top.y < tree->window.y + 2 * tree->window.height &&
           bottom.y > tree->window.y - tree->window.height;
}

/* Down from what it follows, and across if it is set in. */
static void draw_need(Screen *screen, const Tree *tree, TechId id)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    TechId need = tree->layout.slots[id].parent;
    OrrRect from = card_of(screen->rules, tree, need), to = card_of(screen->rules, tree, id);
    if (!is_in_sight(tree, from, to))
        return;
    bool known = screen->snapshot->empire.techs[need], lit = tree->ties[id] == TIE_NEEDED;
    OrrColour colour =
        lit ? theme->accent : orr_colour_mix(theme->panel, known ? theme->good : theme->dim, 0.55f);
    float x = from.x + CARD_INDENT / 2.0f - 1, top = from.y + from.height;
    float end = to.x > from.x ? floorf(to.y + to.height / 2) : to.y;
    orr_draw_rect(screen->gfx, (OrrRect){x, top, 1, end - top}, 0, colour);
    if (to.x > from.x)
        orr_draw_rect(screen->gfx, (OrrRect){x, end, to.x - x, 1}, 0, colour);
}

static void draw_mark(Screen *screen, OrrRect *row, OrrIcon icon, OrrTone tone)
{
    orr_ui_icon(screen->ui, orr_rect_centred(orr_cut_left(row, MARK), MARK, MARK), icon,
                orr_ui_tone(screen->ui, tone));
    orr_cut_left(row, 3);
}

static const char *status_text(Screen *screen, TechId id, TechStatus status)
{
    OrrTime ready = ((const ResearchView *)screen->state)->ready[id];
    if (research_can_queue(status))
        return units_number(screen, (double)screen->rules->techs[id].cost);
    if (research_is_queued(status))
        return ready == ORR_NEVER ? units_date(screen, ready)
                                  : words_format(screen, "%d", (int)orr_date_from_time(ready).year);
    return say(screen, status == TECH_KNOWN      ? "research.known.brief"
                       : status == TECH_EXCLUDED ? "research.excluded.brief"
                                                 : "research.unfound.brief");
}

/* Where it stands, then whether it is a choice or changes a rule. Failing those, what it gives, if
 * there is room. */
static void draw_status(Screen *screen, OrrRect row, TechId id, TechStatus status)
{
    static const OrrIcon icons[] = {ORR_ICON_CHECK, ICON_RESEARCH,  ORR_ICON_CLOCK, ORR_ICON_RING,
                                    ORR_ICON_LOCK,  ORR_ICON_CLOSE, ICON_ANOMALY};
    static const OrrTone tones[] = {ORR_TONE_GOOD, ORR_TONE_ACCENT, ORR_TONE_ACCENT, ORR_TONE_PLAIN,
                                    ORR_TONE_DIM,  ORR_TONE_DIM,    ORR_TONE_DIM};
    const TechDef *tech = &screen->rules->techs[id];
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = tones[status]};
    const char *text = status_text(screen, id, status);
    draw_mark(screen, &row, icons[status], style.tone);
    orr_ui_label(screen->ui, orr_cut_left(&row, orr_ui_label_width(screen->ui, style, text)), style,
                 text);
    orr_cut_left(&row, 6);
    bool is_gone = status == TECH_EXCLUDED;
    if (tech->exclude_count > 0)
        draw_mark(screen, &row, ICON_FORK, is_gone ? ORR_TONE_DIM : ORR_TONE_WARNING);
    if (technology_changes_a_rule(tech))
        draw_mark(screen, &row, ICON_RULE, is_gone ? ORR_TONE_DIM : ORR_TONE_ACCENT);
    else if (orr_ui_label_width(screen->ui, LABEL_NOTE, text = research_first_gain(screen, id)) <=
             row.width)
        orr_ui_label(screen->ui, row, LABEL_NOTE, text);
}

static void draw_ground(Screen *screen, const Tree *tree, OrrRect card, TechId id,
                        TechStatus status)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    const OrrColour grounds[] = {orr_colour_mix(theme->panel, theme->good, 0.1f),
                                 orr_colour_mix(theme->panel, theme->accent, 0.2f),
                                 orr_colour_mix(theme->panel, theme->accent, 0.1f),
                                 theme->hover,
                                 orr_colour_mix(theme->panel, theme->control, 0.55f),
                                 theme->ground,
                                 orr_colour_mix(theme->panel, theme->control, 0.55f)};
    bool hovered = orr_rect_contains(card, orr_ui_mouse(screen->ui));
    orr_draw_rect(screen->gfx, card, 0,
                  orr_colour_mix(grounds[status], theme->text, hovered ? 0.07f : 0));
    orr_draw_rect(screen->gfx, (OrrRect){card.x, card.y, 2, card.height}, 0,
                  orr_fade(line_colour((uint32_t)screen->rules->techs[id].line),
                           status >= TECH_LOCKED ? 0.3f : 1));
    if (status == TECH_UNDER_WAY) {
        OrrRect bar = card;
        bar.width *= (float)fmin(1, (double)screen->snapshot->empire.research_points /
                                        (double)larger(1, screen->rules->techs[id].cost));
        orr_draw_rect(screen->gfx, orr_cut_bottom(&bar, 2), 0, theme->accent);
    }
    if (((const ResearchView *)screen->state)->selected == id)
        orr_draw_rect_outline(screen->gfx, card, 0, 1.5f, theme->accent);
    else if (tree->ties[id] != TIE_NONE && status != TECH_KNOWN)
        orr_draw_rect_outline(
            screen->gfx, card, 0, 1,
            orr_fade(tree->ties[id] == TIE_NEEDED ? theme->accent : theme->bad, 0.6f));
}

static void draw_or(Screen *screen, OrrRect card)
{
    OrrLabel style = {
        .type = ORR_TYPE_CAPTION, .tone = ORR_TONE_WARNING, .align = ORR_ALIGN_CENTRE};
    OrrColour colour = orr_fade(orr_ui_tone(screen->ui, style.tone), 0.4f);
    const char *word = say(screen, "research.or");
    OrrRect gap = {card.x, card.y - OR_HEIGHT, card.width, OR_HEIGHT};
    OrrRect rule = {gap.x, gap.y + OR_HEIGHT / 2.0f, gap.width, 1};
    float length = (gap.width - orr_ui_label_width(screen->ui, style, word)) / 2 - ORR_UI_GAP;
    orr_draw_rect(screen->gfx, orr_cut_left(&rule, length), 0, colour);
    orr_draw_rect(screen->gfx, orr_cut_right(&rule, length), 0, colour);
    orr_ui_label(screen->ui, gap, style, word);
}

static void draw_card(Screen *screen, const Tree *tree, TechId id, OrrRect card)
{
    OrrUi *ui = screen->ui;
    const TechDef *tech = &screen->rules->techs[id];
    OrrRect inside = orr_rect_inset(card, CARD_PADDING, 2);
    OrrRect corner = {card.x + card.width - BUTTON, card.y + card.height - BUTTON, BUTTON, BUTTON};
    TechStatus status = research_status(screen, id);
    bool adds = research_can_queue(status), has_button = adds || research_is_queued(status);

    if (tree->layout.slots[id].is_alternative)
        draw_or(screen, card);
    draw_ground(screen, tree, card, id, status);
    OrrTouch touch = orr_ui_area(ui, words_format(screen, "tech.%s", tech->id), card);
    if (!has_button || !orr_rect_contains(corner, orr_ui_mouse(ui)))
        research_tip(screen, id);
    if (touch.clicked)
        ((ResearchView *)screen->state)->selected = id;

    OrrRect last = orr_cut_bottom(&inside, CARD_LINE + 1);
    orr_cut_right(&last, has_button ? BUTTON - CARD_PADDING : 0);
    draw_status(screen, last, id, status);
    OrrLabel name = {.type = ORR_TYPE_SMALL};
    if (status >= TECH_LOCKED)
        name.colour = orr_colour_mix(orr_ui_theme(ui)->dim, orr_ui_theme(ui)->text,
                                     status == TECH_EXCLUDED ? 0 : 0.45f);
    orr_ui_paragraph(ui, &inside, name, tech->name);

    if (!has_button)
        return;
    bool pressed = orr_ui_button(
        ui, words_format(screen, "%s.%s", adds ? "add" : "drop", tech->id), corner,
        (OrrButtonDef){.icon = adds ? ORR_ICON_PLUS : ORR_ICON_MINUS, .kind = ORR_BUTTON_QUIET});
    orr_ui_tip(ui, say(screen, adds ? "research.add.tip" : "research.drop.tip"));
    if (adds && (pressed || touch.double_clicked))
        research_queue(screen, id, false);
    else if (pressed)
        research_unqueue(screen, id);
}

static void draw_headers(Screen *screen, OrrRect strip)
{
    const Rules *rules = screen->rules;
    for (uint32_t line = 0; line < rules->line_count; line++) {
        uint32_t known = 0, all = 0;
        for (uint32_t id = 0; id < rules->tech_count; id++) {
            all += rules->techs[id].line == (int32_t)line;
            known += rules->techs[id].line == (int32_t)line && screen->snapshot->empire.techs[id];
        }
        OrrRect row = orr_rect_column(strip, line, rules->line_count, GUTTER);
        const char *count = words_format(screen, "%u/%u", known, all);
        orr_ui_label(screen->ui,
                     orr_cut_right(&row, orr_ui_label_width(screen->ui, LABEL_NOTE, count)),
                     LABEL_NOTE, count);
        orr_ui_label(screen->ui, row,
                     (OrrLabel){.type = ORR_TYPE_CAPTION, .colour = line_colour(line)},
                     rules->lines[line].name);
    }
}

/* They are the legend too. */
static void draw_filters(Screen *screen, OrrRect row)
{
    static const char *const names[SHOW_COUNT] = {"all", "open", "rules", "branches", "found"};
    static const OrrIcon icons[SHOW_COUNT] = {NULL, ORR_ICON_RING, ICON_RULE, ICON_FORK,
                                              ICON_ANOMALY};
    ResearchView *research = screen->state;
    for (TechFilter filter = 0; filter < SHOW_COUNT; filter++) {
        int64_t count = 0;
        for (TechId id = 0; id < (TechId)screen->rules->tech_count; id++)
            count += research_passes(screen, id, filter);
        const char *key = words_format(screen, "research.show.%s", names[filter]);
        OrrButtonDef def = {say(screen, key, "count", units_whole(screen, count)), icons[filter],
                            ORR_BUTTON_QUIET, research->filter == filter, false};
        if (count == 0 && !def.selected)
            continue;
        if (orr_ui_button(screen->ui, words_format(screen, "show.%s", names[filter]),
                          orr_cut_left(&row, orr_ui_button_width(screen->ui, def)), def))
            research->filter = filter;
        orr_ui_tip(screen->ui, say(screen, words_format(screen, "%s.tip", key)));
        orr_cut_left(&row, 4);
    }
}

static void draw_cards(Screen *screen, const Tree *tree)
{
    const Rules *rules = screen->rules;
    for (Tie lit = TIE_NONE; lit <= TIE_NEEDED; lit++)
        for (TechId id = 0; id < (TechId)rules->tech_count; id++)
            if (tree->layout.slots[id].parent != NO_RECORD &&
                (tree->ties[id] == TIE_NEEDED) == (lit == TIE_NEEDED))
                draw_need(screen, tree, id);
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        OrrRect card = card_of(rules, tree, id);
        if (tree->layout.slots[id].is_shown && is_in_sight(tree, card, card))
            draw_card(screen, tree, id, card);
    }
    OrrRect heading = tree->area;
    orr_cut_top(&heading, tree->layout.found_y - FOUND_HEADING + 4);
    if (tree->layout.found_y >= 0)
        orr_ui_heading(screen->ui, &heading, say(screen, "research.found"));
}

void research_draw_tree(Screen *screen, OrrRect rect)
{
    const Rules *rules = screen->rules;
    ResearchView *research = screen->state;
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    draw_filters(screen, orr_cut_top(&inside, ORR_UI_CONTROL));
    OrrRect headers = orr_cut_top(&inside, ORR_UI_CONTROL);
    OrrRect body = orr_ui_scroll_begin(screen->ui, "tree", inside);
    Tree tree = {
        body, inside,
        research_lay_out(screen, orr_rect_column(body, 0, rules->line_count, GUTTER).width),
        orr_arena_alloc(&screen->scratch, rules->tech_count, sizeof(Tie))};
    headers.width = body.width;
    mark_needs(rules, &tree, research->selected);
    draw_cards(screen, &tree);
    if (research->reveal && tree.layout.slots[research->selected].is_shown)
        orr_ui_scroll_to(screen->ui, card_of(rules, &tree, research->selected));
    research->reveal = false;
    orr_cut_top(&body, tree.layout.height);
    orr_ui_scroll_end(screen->ui, body);
    draw_headers(screen, headers);
}
