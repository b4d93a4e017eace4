/* The tree: a column for each line of research, with every technology below those that it needs.
 * Main thread only. */
#include "game/client/screens/research/research.h"

enum { GUTTER = 12, ROW_GAP = 14, PADDING = 8, HEADER = 28, SMALL_LINE = 16 };

typedef struct {
    OrrRect area;
    float card_height, name_height;
    uint32_t rows[TECH_LIMIT]; /* from 1; 0 until placed */
    uint32_t row_count;
    bool *taken; /* by line, then by row */
    bool leads_to_selected[TECH_LIMIT];
} Tree;

static const OrrLabel NAME = {.type = ORR_TYPE_SMALL};

/* For telling the columns apart, and nothing more. */
static OrrColour line_colour(uint32_t line)
{
    static const uint32_t colours[] = {0xe59a6b, 0x8fb8ff, 0xf2d45c, 0x5fd4c4, 0xf08a9b, 0xc792ea};
    return orr_rgb(colours[line % ORR_COUNT(colours)]);
}

static uint32_t place_tech(const Rules *rules, Tree *tree, TechId id)
{
    if (tree->rows[id] > 0)
        return tree->rows[id];
    const TechDef *tech = &rules->techs[id];
    uint32_t row = 1;
    for (uint32_t i = 0; i < tech->after_count; i++)
        row = (uint32_t)larger(row, place_tech(rules, tree, tech->after[i]) + 1);
    bool *taken = tree->taken + (size_t)tech->line * (rules->tech_count + 2);
    row = (uint32_t)((bool *)memchr(taken + row, false, rules->tech_count + 2 - row) - taken);
    taken[row] = true;
    tree->row_count = (uint32_t)larger(tree->row_count, row);
    return tree->rows[id] = row;
}

static void mark_needs(const Rules *rules, Tree *tree, TechId id)
{
    if (tree->leads_to_selected[id])
        return;
    tree->leads_to_selected[id] = true;
    for (uint32_t i = 0; i < rules->techs[id].after_count; i++)
        mark_needs(rules, tree, rules->techs[id].after[i]);
}

static OrrRect card_of(const Rules *rules, const Tree *tree, TechId id)
{
    OrrRect card =
        orr_rect_column(tree->area, (uint32_t)rules->techs[id].line, rules->line_count, GUTTER);
    card.y += HEADER + (float)(tree->rows[id] - 1) * (tree->card_height + ROW_GAP);
    card.height = tree->card_height;
    return card;
}

/* Straight down to the card below. Any other keeps to the gaps between cards. */
static void draw_need(Screen *screen, const Tree *tree, TechId need, TechId id)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrRect from = card_of(screen->rules, tree, need), to = card_of(screen->rules, tree, id);
    bool known = screen->snapshot->empire.techs[need], lit = tree->leads_to_selected[id];
    OrrColour colour =
        lit ? theme->accent : orr_colour_mix(theme->panel, known ? theme->good : theme->dim, 0.45f);
    bool is_next = from.x == to.x && tree->rows[id] == tree->rows[need] + 1;
    float side = from.x > to.x ? 1 : -1, share = is_next ? 0 : 0.25f * side;
    float start_x = from.x + from.width * (0.5f - share), end_x = to.x + to.width * (0.5f + share);
    float gutter_x = to.x + to.width / 2 + side * (to.width + GUTTER) / 2;
    float start_y = from.y + from.height, below = start_y + ROW_GAP / 2.0f;
    float above = to.y - ROW_GAP * 0.65f;
    OrrVec2 points[] = {{start_x, start_y}, {start_x, below}, {gutter_x, below},
                        {gutter_x, above},  {end_x, above},   {end_x, to.y - 3}};
    if (is_next)
        points[1] = points[5];
    orr_draw_polyline(screen->gfx, &(OrrPolyline){.points = points,
                                                  .count = is_next ? 2 : ORR_COUNT(points),
                                                  .width = lit ? 1.5f : 1,
                                                  .colour = colour});
    orr_draw_triangle(screen->gfx, (OrrVec2){end_x - 3.5f, to.y - 5},
                      (OrrVec2){end_x + 3.5f, to.y - 5}, (OrrVec2){end_x, to.y}, colour);
}

static void draw_status(Screen *screen, OrrRect row, TechId id, TechStatus status)
{
    static const OrrIcon icons[] = {ORR_ICON_CHECK, ICON_RESEARCH, ORR_ICON_CLOCK, ORR_ICON_RING,
                                    ORR_ICON_LOCK};
    static const OrrTone tones[] = {ORR_TONE_GOOD, ORR_TONE_ACCENT, ORR_TONE_ACCENT, ORR_TONE_PLAIN,
                                    ORR_TONE_DIM};
    OrrTime ready = ((const ResearchView *)screen->state)->ready[id];
    const char *text = units_number(screen, (double)screen->rules->techs[id].cost);
    if (status == TECH_KNOWN)
        text = say(screen, "research.known.brief");
    else if (status < TECH_OPEN)
        text = ready == ORR_NEVER ? units_date(screen, ready)
                                  : words_format(screen, "%d", (int)orr_date_from_time(ready).year);
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = tones[status]};
    orr_ui_icon(screen->ui, orr_rect_centred(orr_cut_left(&row, 12), 12, 12), icons[status],
                orr_ui_tone(screen->ui, style.tone));
    orr_cut_left(&row, 4);
    orr_ui_label(screen->ui, row, style, text);
}

/* It is left to the tooltip where there is no room. */
static void draw_gain(Screen *screen, OrrRect row, TechId id)
{
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM};
    uint32_t count;
    const char *first = research_first_gain(screen, id, &count);
    const char *texts[] = {count > 1 ? say(screen, "research.and_more", "first", first) : first,
                           first, say_count(screen, "research.gains", count)};
    for (size_t i = 0; i < ORR_COUNT(texts); i++)
        if (orr_ui_label_width(screen->ui, style, texts[i]) <= row.width) {
            orr_ui_label(screen->ui, row, style, texts[i]);
            return;
        }
}

static void draw_ground(Screen *screen, OrrRect card, TechId id, TechStatus status, bool hovered)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    const OrrColour grounds[] = {orr_colour_mix(theme->panel, theme->good, 0.1f),
                                 orr_colour_mix(theme->panel, theme->accent, 0.2f),
                                 orr_colour_mix(theme->panel, theme->accent, 0.1f), theme->hover,
                                 orr_colour_mix(theme->panel, theme->control, 0.55f)};
    orr_draw_rect(screen->gfx, card, 0,
                  orr_colour_mix(grounds[status], theme->text, hovered ? 0.07f : 0));
    orr_draw_rect(screen->gfx, (OrrRect){card.x, card.y, 2, card.height}, 0,
                  orr_fade(line_colour((uint32_t)screen->rules->techs[id].line),
                           status == TECH_LOCKED ? 0.3f : 1));
    if (status == TECH_UNDER_WAY) {
        OrrRect bar = card;
        bar.width *= (float)fmin(1, (double)screen->snapshot->empire.research_points /
                                        (double)larger(1, screen->rules->techs[id].cost));
        orr_draw_rect(screen->gfx, orr_cut_bottom(&bar, 3), 0, theme->accent);
    }
    if (((const ResearchView *)screen->state)->selected == id)
        orr_draw_rect_outline(screen->gfx, card, 0, 1.5f, theme->accent);
}

static void draw_card(Screen *screen, const Tree *tree, TechId id)
{
    OrrUi *ui = screen->ui;
    const TechDef *tech = &screen->rules->techs[id];
    OrrRect card = card_of(screen->rules, tree, id), inside = orr_rect_inset(card, PADDING, 5);
    TechStatus status = research_status(screen, id);
    OrrRect corner = {card.x + card.width - 22, card.y + card.height - 22, 20, 20};
    bool hovered = orr_rect_contains(card, orr_ui_mouse(ui));

    draw_ground(screen, card, id, status, hovered);
    OrrTouch touch = orr_ui_area(ui, words_format(screen, "tech.%s", tech->id), card);
    if (!orr_rect_contains(corner, orr_ui_mouse(ui)))
        research_tip(screen, id);
    if (touch.clicked)
        ((ResearchView *)screen->state)->selected = id;

    OrrRect last = orr_cut_bottom(&inside, SMALL_LINE);
    orr_cut_right(&last, status == TECH_KNOWN ? 0 : 16);
    draw_status(screen, last, id, status);
    draw_gain(screen, orr_cut_bottom(&inside, SMALL_LINE), id);
    OrrLabel name = NAME;
    if (status == TECH_LOCKED)
        name.colour = orr_colour_mix(orr_ui_theme(ui)->dim, orr_ui_theme(ui)->text, 0.45f);
    orr_ui_paragraph(ui, &inside, name, tech->name);

    if (status == TECH_KNOWN)
        return;
    bool adds = status >= TECH_OPEN;
    bool pressed = orr_ui_button(
        ui, words_format(screen, "%s.%s", adds ? "add" : "drop", tech->id), corner,
        (OrrButtonDef){.icon = adds ? ORR_ICON_PLUS : ORR_ICON_MINUS, .kind = ORR_BUTTON_QUIET});
    orr_ui_tip(ui, say(screen, adds ? "research.add.tip" : "research.drop.tip"));
    if (adds && (pressed || touch.double_clicked))
        research_queue(screen, id, false);
    else if (pressed)
        research_unqueue(screen, id);
}

static void draw_headers(Screen *screen, const Tree *tree)
{
    const Rules *rules = screen->rules;
    for (uint32_t line = 0; line < rules->line_count; line++) {
        uint32_t known = 0, all = 0;
        for (uint32_t id = 0; id < rules->tech_count; id++) {
            all += rules->techs[id].line == (int32_t)line;
            known += rules->techs[id].line == (int32_t)line && screen->snapshot->empire.techs[id];
        }
        OrrRect row = orr_rect_column(tree->area, line, rules->line_count, GUTTER);
        row.height = ORR_UI_ROW;
        OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM};
        const char *count = words_format(screen, "%u/%u", known, all);
        orr_ui_label(screen->ui, orr_cut_right(&row, orr_ui_label_width(screen->ui, style, count)),
                     style, count);
        orr_ui_label(screen->ui, row,
                     (OrrLabel){.type = ORR_TYPE_CAPTION, .colour = line_colour(line)},
                     rules->lines[line].name);
    }
}

/* Whether anything from one card down to another is. A mod may have thousands. */
static bool is_in_sight(const Rules *rules, const Tree *tree, OrrRect window, TechId top,
                        TechId bottom)
{
    return card_of(rules, tree, top).y < window.y + 2 * window.height &&
           card_of(rules, tree, bottom).y > window.y - window.height;
}

void research_draw_tree(Screen *screen, OrrRect rect)
{
    const Rules *rules = screen->rules;
    OrrRect body = pane_scroll_begin(screen, "tree", rect);
    Tree tree = {.area = body,
                 .taken =
                     orr_arena_alloc(&screen->scratch, rules->line_count, rules->tech_count + 2)};
    float width = orr_rect_column(body, 0, rules->line_count, GUTTER).width - 2 * PADDING;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        place_tech(rules, &tree, id);
        tree.name_height = fmaxf(tree.name_height, orr_ui_paragraph_height(screen->ui, width, NAME,
                                                                           rules->techs[id].name));
    }
    tree.card_height = tree.name_height + 2 * SMALL_LINE + 10;
    mark_needs(rules, &tree, ((const ResearchView *)screen->state)->selected);

    draw_headers(screen, &tree);
    for (int lit = 0; lit < 2; lit++)
        for (TechId id = 0; id < (TechId)rules->tech_count; id++)
            for (uint32_t i = 0; i < rules->techs[id].after_count; i++)
                if (tree.leads_to_selected[id] == lit &&
                    is_in_sight(rules, &tree, rect, rules->techs[id].after[i], id))
                    draw_need(screen, &tree, rules->techs[id].after[i], id);
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (is_in_sight(rules, &tree, rect, id, id))
            draw_card(screen, &tree, id);
    orr_cut_top(&body, HEADER + (float)tree.row_count * (tree.card_height + ROW_GAP) - ROW_GAP);
    orr_ui_scroll_end(screen->ui, body);
}
