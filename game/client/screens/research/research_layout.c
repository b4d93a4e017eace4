/* Lays out each line of research as an outline: the main line runs down the column, and whatever
 * leaves it is set in, under what it follows. Main thread only. */
#include "game/client/screens/research/research.h"

enum { CARD_GAP = 5, MOST_INDENT = 2 };

typedef struct {
    TechId first_child, last_child, next; /* in the order of the data */
    uint32_t depth;                       /* of the longest chain that starts with it */
} TechNode;

typedef struct {
    Screen *screen;
    const TechDef *techs;
    TechSlot *slots;
    TechNode *nodes; /* by TechId, then a root for each line */
    float width;
} Outline;

static TechId parent_of(const Outline *outline, TechId id)
{
    const TechDef *tech = &outline->techs[id];
    for (const TechId *need = tech->after; need < tech->after + tech->after_count; need++)
        if (outline->techs[*need].line == tech->line && outline->slots[*need].is_shown &&
            !outline->techs[*need].found_only)
            return *need;
    return NO_RECORD;
}

static void adopt(Outline *outline, TechId parent, TechId child)
{
    TechNode *node = &outline->nodes[parent];
    *(node->first_child == NO_RECORD ? &node->first_child
                                     : &outline->nodes[node->last_child].next) = child;
    node->last_child = child;
}

static uint32_t measure(Outline *outline, TechId id)
{
    uint32_t deepest = 0;
    for (TechId child = outline->nodes[id].first_child; child != NO_RECORD;
         child = outline->nodes[child].next)
        deepest = (uint32_t)larger(deepest, measure(outline, child));
    return outline->nodes[id].depth = deepest + 1;
}

/* The child that carries the line on: the one that leads furthest, and is no side of a choice. */
static TechId main_child(const Outline *outline, TechId id)
{
    TechId best = NO_RECORD;
    for (TechId child = outline->nodes[id].first_child; child != NO_RECORD;
         child = outline->nodes[child].next)
        if (outline->techs[child].exclude_count == 0 &&
            (best == NO_RECORD || outline->nodes[child].depth > outline->nodes[best].depth))
            best = child;
    return best;
}

static bool excludes(const TechDef *tech, TechId other)
{
    for (uint32_t i = 0; i < tech->exclude_count; i++)
        if (tech->excludes[i] == other)
            return true;
    return false;
}

static void place_card(Outline *outline, TechId id, uint32_t indent, float *y)
{
    TechSlot *slot = &outline->slots[id];
    slot->indent = (uint32_t)smaller(indent, MOST_INDENT);
    float room = outline->width - (float)slot->indent * CARD_INDENT - 2 * CARD_PADDING;
    *y += slot->is_alternative ? OR_HEIGHT - CARD_GAP : 0;
    slot->y = *y;
    slot->height =
        orr_ui_paragraph_height(outline->screen->ui, room, (OrrLabel){.type = ORR_TYPE_SMALL},
                                outline->techs[id].name) +
        CARD_LINE + 5;
    *y += slot->height + CARD_GAP;
}

/* Everything that follows a node. */
static void place_children(Outline *outline, TechId id, uint32_t indent, bool is_root, float *y)
{
    for (TechId main; id != NO_RECORD; id = main, is_root = false) {
        main = is_root ? NO_RECORD : main_child(outline, id);
        TechId above = NO_RECORD;
        for (TechId child = outline->nodes[id].first_child; child != NO_RECORD;
             child = outline->nodes[child].next) {
            if (child == main)
                continue;
            outline->slots[child].is_alternative = excludes(&outline->techs[child], above);
            place_card(outline, child, indent + !is_root, y);
            place_children(outline, child, indent + !is_root, false, y);
            above = child;
        }
        if (main != NO_RECORD)
            place_card(outline, main, indent, y);
    }
}

/* They go below the rest, each in the column of its line. */
static void place_found(Outline *outline, TechLayout *layout)
{
    const Rules *rules = outline->screen->rules;
    float *ends = orr_arena_alloc(&outline->screen->scratch, rules->line_count, sizeof *ends);
    float top = layout->height + FOUND_HEADING;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        if (!rules->techs[id].found_only || !layout->slots[id].is_shown)
            continue;
        float *end = &ends[rules->techs[id].line];
        *end = fmaxf(*end, top);
        place_card(outline, id, 0, end);
        layout->found_y = top;
        layout->height = fmaxf(layout->height, *end);
    }
}

TechLayout research_lay_out(Screen *screen, float column_width)
{
    const Rules *rules = screen->rules;
    TechId count = (TechId)rules->tech_count, node_count = count + (TechId)rules->line_count;
    Outline outline = {screen, rules->techs,
                       orr_arena_alloc(&screen->scratch, rules->tech_count, sizeof(TechSlot)),
                       orr_arena_alloc(&screen->scratch, (size_t)node_count, sizeof(TechNode)),
                       column_width};
    TechLayout layout = {outline.slots, .found_y = -1};
    for (TechId id = 0; id < node_count; id++)
        outline.nodes[id] = (TechNode){NO_RECORD, NO_RECORD, NO_RECORD, 0};
    for (TechId id = 0; id < count; id++)
        outline.slots[id] =
            (TechSlot){research_passes(screen, id, ((const ResearchView *)screen->state)->filter),
                       .parent = NO_RECORD};
    for (TechId id = 0; id < count; id++) {
        if (!outline.slots[id].is_shown || rules->techs[id].found_only)
            continue;
        TechId parent = outline.slots[id].parent = parent_of(&outline, id);
        adopt(&outline, parent == NO_RECORD ? count + rules->techs[id].line : parent, id);
    }
    for (TechId root = count; root < node_count; root++) {
        float y = 0;
        measure(&outline, root);
        place_children(&outline, root, 0, true, &y);
        layout.height = fmaxf(layout.height, y);
    }
    place_found(&outline, &layout);
    return layout;
}
