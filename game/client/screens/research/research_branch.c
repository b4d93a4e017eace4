/* Queuing a technology that rules out others: the player first sees both sides. Main thread only.
 */
#include "game/client/screens/research/research.h"

enum { DIALOG_WIDTH = 680, MOST_LISTED = 4 };

typedef struct {
    bool *path, *closed; /* by TechId: what would be queued, and what that excludes */
    bool has_branch;
} Commitment;

static void follow_needs(const Screen *screen, Commitment *commitment, TechId id)
{
    const TechDef *tech = &screen->rules->techs[id];
    TechStatus status = research_status(screen, id);
    if (commitment->path[id] || status == TECH_KNOWN || research_is_queued(status))
        return;
    commitment->path[id] = true;
    commitment->has_branch |= tech->exclude_count > 0;
    technology_mark_excluded(tech, commitment->closed);
    for (uint32_t i = 0; i < tech->after_count; i++)
        follow_needs(screen, commitment, tech->after[i]);
}

static Commitment commitment_of(Screen *screen, TechId tech)
{
    uint32_t count = screen->rules->tech_count;
    Commitment commitment = {orr_arena_alloc(&screen->scratch, count, sizeof(bool)),
                             orr_arena_alloc(&screen->scratch, count, sizeof(bool)), false};
    follow_needs(screen, &commitment, tech);
    return commitment;
}

static void send_research(Screen *screen, Research research)
{
    screen_send(screen, &(Command){.kind = COMMAND_RESEARCH, .with.research = research});
}

void research_queue(Screen *screen, TechId tech, bool at_front)
{
    ResearchView *research = screen->state;
    research->asked = (Research){tech, at_front};
    research->is_asking = commitment_of(screen, tech).has_branch;
    if (!research->is_asking)
        send_research(screen, research->asked);
}

void research_unqueue(Screen *screen, TechId tech)
{
    screen_send(screen,
                &(Command){.kind = COMMAND_DROP_RESEARCH, .with.research.technology = tech});
}

/* By TechId: what could have been researched, and could not be without those that are `closed`. */
static const bool *find_lost(Screen *screen, const bool *closed)
{
    const ResearchView *research = screen->state;
    uint32_t count = screen->rules->tech_count;
    Reason *obstacles = orr_arena_alloc(&screen->scratch, count, sizeof *obstacles);
    bool *lost = orr_arena_alloc(&screen->scratch, count, sizeof *lost);
    technologies_find_obstacles(screen->rules, &screen->snapshot->empire, closed, obstacles);
    for (uint32_t i = 0; i < count; i++)
        lost[i] = obstacles[i] && !research->obstacles[i];
    return lost;
}

/* `branches` are the choice itself; the rest of `side` follows from them. */
static void list_side(Screen *screen, OrrRect *body, const bool *branches, OrrTone tone)
{
    const bool *side = find_lost(screen, branches);
    int64_t count = 0;
    for (int follows = 0; follows < 2; follows++) {
        for (TechId id = 0; id < (TechId)screen->rules->tech_count; id++) {
            if (!side[id] || branches[id] == follows || count++ >= MOST_LISTED)
                continue;
            const char *name = screen->rules->techs[id].name;
            orr_ui_label(screen->ui, orr_cut_top(body, ORR_UI_ROW),
                         (OrrLabel){.type = ORR_TYPE_STRONG, .tone = tone},
                         follows ? say(screen, "research.ask.later", "name", name) : name);
            research_list_gains(screen, body, id);
            orr_cut_top(body, ORR_UI_GAP);
        }
    }
    if (count > MOST_LISTED)
        piece_note(screen, body, say_count(screen, "research.ask.more", count - MOST_LISTED));
}

void research_ask(Screen *screen)
{
    ResearchView *research = screen->state;
    const Rules *rules = screen->rules;
    Commitment commitment = commitment_of(screen, research->asked.technology);
    for (uint32_t i = 0; i < rules->tech_count; i++)
        commitment.path[i] &= rules->techs[i].exclude_count > 0;
    OrrRect body = orr_ui_dialog_begin(
        screen->ui, "branch",
        say(screen, "research.ask", "name", rules->techs[research->asked.technology].name),
        DIALOG_WIDTH);
    OrrRect taken = orr_rect_column(body, 0, 2, 3 * ORR_UI_GAP),
            lost = orr_rect_column(body, 1, 2, 3 * ORR_UI_GAP);
    orr_ui_heading(screen->ui, &taken, say(screen, "research.ask.taken"));
    list_side(screen, &taken, commitment.path, ORR_TONE_GOOD);
    orr_ui_heading(screen->ui, &lost, say(screen, "research.ask.lost"));
    list_side(screen, &lost, commitment.closed, ORR_TONE_BAD);
    orr_cut_top(&body, fmaxf(taken.y, lost.y) - body.y);
    piece_note(screen, &body, say(screen, "research.ask.note"));
    if (!piece_confirm_end(screen, body, say(screen, "research.ask.confirm"), &research->is_asking))
        return;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (commitment.closed[id] && research->place[id] > 0)
            research_unqueue(screen, id);
    send_research(screen, research->asked);
}
