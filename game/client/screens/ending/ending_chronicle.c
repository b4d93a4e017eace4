/* The campaign in a few paragraphs: how it began, its wars, what turned it, and the stories that it
 * met. Main thread only. */
#include "game/client/screens/ending/ending_view.h"

enum { STORIES_SHOWN = 10, TURN_LIMIT = 8 };

/* What the log has of each kind of event. */
typedef struct {
    Screen *screen;
    const Event *first[KIND_LIMIT], *last[KIND_LIMIT];
    uint32_t counts[KIND_LIMIT];
    const char *text; /* of the paragraph in hand */
} Chronicle;

static EventKind kind_named(const char *name)
{
    EventKind kind = 0;
    while (strcmp(event_kinds.names[kind], name) != 0)
        kind++;
    return kind;
}

static const char *year_of(Screen *screen, OrrTime date)
{
    return words_format(screen, "%d", orr_date_from_time(date).year);
}

static void add(Chronicle *chronicle, const char *sentence)
{
    chronicle->text = chronicle->text[0] ? say(chronicle->screen, "chronicle.join", "first",
                                               chronicle->text, "next", sentence)
                                         : sentence;
}

static const char *sentence_of(Screen *screen, const char *key, const Event *event)
{
    return say(screen, key, "year", year_of(screen, event->date), "place",
               name_of_place(screen, event->place), "system",
               name_of_system(screen, event->place.system), "empire",
               name_of_empire(screen, event->empire));
}

static void end_paragraph(Chronicle *chronicle, OrrRect *body, const char *title_key)
{
    Screen *screen = chronicle->screen;
    if (!chronicle->text[0])
        return;
    orr_ui_heading(screen->ui, body, say(screen, title_key));
    orr_ui_paragraph(screen->ui, body, LABEL_PLAIN, chronicle->text);
    orr_cut_top(body, 12);
    chronicle->text = "";
}

typedef struct {
    OrrTime date;
    const char *text;
} Turn;

typedef struct {
    Turn items[TURN_LIMIT];
    uint32_t count;
} Turns;

static void add_turn(Turns *turns, OrrTime date, const char *text)
{
    if (turns->count == TURN_LIMIT)
        return;
    uint32_t at = turns->count++;
    for (; at > 0 && turns->items[at - 1].date > date; at--)
        turns->items[at] = turns->items[at - 1];
    turns->items[at] = (Turn){date, text};
}

static void tell_beginning(Chronicle *chronicle)
{
    static const char *const kinds[] = {"colony_founded", "new_system", "ore_exhausted",
                                        "first_contact"};
    Screen *screen = chronicle->screen;
    Turns turns = {0};
    for (size_t i = 0; i < ORR_COUNT(kinds); i++) {
        const Event *event = chronicle->first[kind_named(kinds[i])];
        if (event)
            add_turn(
                &turns, event->date,
                sentence_of(screen, words_format(screen, "chronicle.first.%s", kinds[i]), event));
    }
    if (turns.count == 0)
        add(chronicle, say(screen, "chronicle.began", "year",
                           year_of(screen, campaign_start(&screen->rules->campaign))));
    for (uint32_t i = 0; i < turns.count; i++)
        add(chronicle, turns.items[i].text);
}

/* Of the rest, the strongest. */
static const Side *side_in(const Report *report, EmpireId empire, bool is_theirs)
{
    const Side *found = NULL;
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        if ((side->empire != empire) == is_theirs && (!found || side->strength > found->strength))
            found = side;
    return found;
}

/* The greatest is the one in which the weaker side was strongest. */
static const Report *greatest_battle(const Snapshot *snapshot)
{
    const Report *greatest = NULL;
    int64_t most = 0;
    for (uint32_t i = 0; i < snapshot->report_count; i++) {
        const Report *report = &snapshot->reports[i];
        const Side *ours = side_in(report, snapshot->empire.id, false),
                   *theirs = side_in(report, snapshot->empire.id, true);
        int64_t size = ours && theirs ? smaller(ours->strength, theirs->strength) : 0;
        if (size > most) {
            greatest = report;
            most = size;
        }
    }
    return greatest;
}

static const char *count_ships(Screen *screen, int64_t count)
{
    return count > 0 ? say_count(screen, "count.ship", count) : say(screen, "chronicle.no_ships");
}

static void tell_battle(Chronicle *chronicle, const Report *report)
{
    Screen *screen = chronicle->screen;
    const Side *ours = side_in(report, screen_empire(screen), false),
               *theirs = side_in(report, screen_empire(screen), true);
    const char *result = report->winner == ours->empire ? "won"
                         : report->winner == NO_EMPIRE  ? "drawn"
                                                        : "lost",
               *commander = NULL;
    for (uint32_t i = 0; i < report->mention_count; i++) {
        const Mention *mention = &report->mentions[i];
        if (mention->kind == MENTION_COMMANDER && &report->sides[mention->side] == ours)
            commander =
                words_format(screen, "%s", name_in_words(screen->rules, &mention->name).text);
    }
    add(chronicle,
        say(screen, "chronicle.battle", "system", name_of_system(screen, report->system), "year",
            year_of(screen, report->began), "ours", say_count(screen, "count.ship", ours->ships),
            "theirs", units_whole(screen, theirs->ships), "empire",
            name_of_empire(screen, theirs->empire)));
    add(chronicle,
        say(screen, words_format(screen, "chronicle.battle.%s%s", result, commander ? ".by" : ""),
            "name", commander ? commander : "", "lost", count_ships(screen, ours->ships_lost),
            "killed", count_ships(screen, theirs->ships_lost)));
}

static void tell_wars(Chronicle *chronicle)
{
    Screen *screen = chronicle->screen;
    uint32_t wars = chronicle->counts[kind_named("war")],
             taken = chronicle->counts[kind_named("colony_taken")],
             lost = chronicle->counts[kind_named("colony_lost")];
    if (wars > 0)
        add(chronicle,
            sentence_of(screen, "chronicle.first.war", chronicle->first[kind_named("war")]));
    if (wars > 1)
        add(chronicle, say_count(screen, "chronicle.more_wars", wars - 1));
    const Report *battle = greatest_battle(screen->snapshot);
    if (battle)
        tell_battle(chronicle, battle);
    if (taken + lost > 0)
        add(chronicle, say(screen,
                           !lost    ? "chronicle.gained"
                           : !taken ? "chronicle.lost"
                                    : "chronicle.gained_and_lost",
                           "gained", say_count(screen, "count.colony", taken), "lost",
                           say_count(screen, "count.colony", lost)));
}

/* NO_EMPIRE until another has been met. */
static EmpireId leader_in(const Sample *sample)
{
    EmpireId leader = 0;
    uint32_t known = 0;
    for (EmpireId id = 0; id < sample->empire_count; id++) {
        known += sample->scores[id] > 0;
        leader = sample->scores[id] > sample->scores[leader] ? id : leader;
    }
    return known > 1 ? leader : NO_EMPIRE;
}

static void find_last_change_of_lead(Screen *screen, Turns *turns)
{
    const Snapshot *snapshot = screen->snapshot;
    uint32_t at = snapshot->sample_count;
    EmpireId leader = at > 0 ? leader_in(&snapshot->samples[at - 1]) : NO_EMPIRE;
    if (leader == NO_EMPIRE)
        return;
    while (at > 0 && leader_in(&snapshot->samples[at - 1]) == leader)
        at--;
    OrrTime date = snapshot->samples[at].date;
    add_turn(turns, date,
             say(screen, leader == screen_empire(screen) ? "chronicle.lead.ours" : "chronicle.lead",
                 "year", year_of(screen, date), "empire", name_of_empire(screen, leader)));
}

static void tell_turns(Chronicle *chronicle)
{
    static const struct {
        const char *kind;
        bool is_last;
    } wanted[] = {{"capital_moved", false},
                  {"gate_claimed", false},
                  {"countdown_ended", true},
                  {"countdown", true},
                  {"empire_fell", false}};
    Screen *screen = chronicle->screen;
    Turns turns = {0};
    find_last_change_of_lead(screen, &turns);
    for (size_t i = 0; i < ORR_COUNT(wanted); i++) {
        EventKind kind = kind_named(wanted[i].kind);
        const Event *event = wanted[i].is_last ? chronicle->last[kind] : chronicle->first[kind];
        if (!event)
            continue;
        const char *key = words_format(screen, "chronicle.turn.%s", wanted[i].kind);
        if (event->empire == screen_empire(screen))
            key = words_key(screen, key, "ours", key);
        add_turn(&turns, event->date, sentence_of(screen, key, event));
    }
    for (uint32_t i = 0; i < turns.count; i++)
        add(chronicle, turns.items[i].text);
}

/* Some from each part of the campaign, and the last. */
static void list_stories(const Chronicle *chronicle, OrrRect *body)
{
    Screen *screen = chronicle->screen;
    uint32_t count = chronicle->counts[EVENT_STORY_ANSWERED], seen = 0;
    if (count == 0)
        return;
    orr_ui_heading(screen->ui, body, say_count(screen, "chronicle.stories", count));
    for (uint32_t i = 0; i < screen->log_count; i++) {
        const Event *event = &screen->log[i];
        if (event->kind != EVENT_STORY_ANSWERED)
            continue;
        seen++;
        if (seen * STORIES_SHOWN / count == (seen - 1) * STORIES_SHOWN / count)
            continue;
        OrrRect rest = *body, year = orr_cut_left(&rest, 44);
        orr_ui_label(screen->ui, orr_cut_top(&year, 18), LABEL_NOTE, year_of(screen, event->date));
        orr_ui_paragraph(screen->ui, &rest, LABEL_PLAIN, words_event(screen, event));
        orr_cut_top(body, rest.y - body->y + 2);
    }
}

void ending_draw_chronicle(Screen *screen, OrrRect *body)
{
    Chronicle chronicle = {screen, .text = ""};
    for (uint32_t i = 0; i < screen->log_count; i++) {
        const Event *event = &screen->log[i];
        if (chronicle.counts[event->kind]++ == 0)
            chronicle.first[event->kind] = event;
        chronicle.last[event->kind] = event;
    }
    tell_beginning(&chronicle);
    end_paragraph(&chronicle, body, "chronicle.beginning");
    tell_wars(&chronicle);
    end_paragraph(&chronicle, body, "chronicle.wars");
    tell_turns(&chronicle);
    end_paragraph(&chronicle, body, "chronicle.turns");
    list_stories(&chronicle, body);
}
