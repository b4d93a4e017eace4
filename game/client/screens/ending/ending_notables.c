/* The best known of the empire's people and ships. Main thread only. */
#include "game/client/screens/ending/ending_view.h"
#include "game/client/widgets/persons.h"

enum { PEOPLE_SHOWN = 4, SHIPS_SHOWN = 4 };

static int by_renown(const void *one, const void *other)
{
    const Person *a = *(const Person *const *)one, *b = *(const Person *const *)other;
    return a->renown != b->renown ? (a->renown < b->renown) - (a->renown > b->renown)
                                  : (a->id > b->id) - (a->id < b->id);
}

static void draw_people(Screen *screen, OrrRect *body)
{
    const Snapshot *snapshot = screen->snapshot;
    const Person **ranked =
        orr_arena_alloc(&screen->scratch, snapshot->person_count, sizeof *ranked);
    for (uint32_t i = 0; i < snapshot->person_count; i++)
        ranked[i] = &snapshot->people[i];
    qsort(ranked, snapshot->person_count, sizeof *ranked, by_renown);
    orr_ui_heading(screen->ui, body, say(screen, "chronicle.people"));
    for (uint32_t i = 0; i < snapshot->person_count && i < PEOPLE_SHOWN; i++) {
        const Person *person = ranked[i];
        if (person_draw_row(screen, orr_rect_inset(orr_cut_top(body, PERSON_ROW), -4, 0), person,
                            person_standing(screen, person), false)) {
            screen->person = person->id;
            screen_open(screen, "people");
        }
        const char *text = person_trait_names(screen, person);
        if (person->victories > 0)
            text = say(screen, "chronicle.person.won", "battles",
                       say_count(screen, "count.battle", person->victories), "traits", text);
        orr_ui_paragraph(screen->ui, body, LABEL_NOTE, text);
        orr_cut_top(body, ORR_UI_GAP);
    }
}

typedef struct {
    ShipRecord record;
    bool is_lost;
} Famous;

typedef struct {
    Famous ships[SHIPS_SHOWN + 1]; /* the last is room to fall out into */
    uint32_t count;
} Ranking;

static void rank(Ranking *ranking, Famous ship)
{
    if (ship.record.kills == 0)
        return;
    uint32_t at = ranking->count;
    for (; at > 0 && ship_fame(&ranking->ships[at - 1].record) < ship_fame(&ship.record); at--)
        ranking->ships[at] = ranking->ships[at - 1];
    ranking->ships[at] = ship;
    ranking->count += ranking->count < SHIPS_SHOWN;
}

static Ranking rank_ships(const Snapshot *snapshot)
{
    Ranking ranking = {0};
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        for (uint32_t at = 0; at < snapshot->fleets[i].ship_count; at++)
            rank(&ranking, (Famous){snapshot->fleets[i].ships[at].record, false});
    for (uint32_t i = 0; i < snapshot->report_count; i++) {
        const Report *report = &snapshot->reports[i];
        for (uint32_t at = 0; at < report->mention_count; at++) {
            const Mention *mention = &report->mentions[at];
            if (mention->kind == MENTION_LOST &&
                report->sides[mention->side].empire == snapshot->empire.id)
                rank(&ranking, (Famous){mention->record, true});
        }
    }
    return ranking;
}

bool ending_has_notables(const Screen *screen)
{
    return screen->snapshot->person_count > 0 || rank_ships(screen->snapshot).count > 0;
}

void ending_draw_notables(Screen *screen, OrrRect *body)
{
    if (screen->snapshot->person_count > 0)
        draw_people(screen, body);
    Ranking ranking = rank_ships(screen->snapshot);
    if (ranking.count > 0)
        orr_ui_heading(screen->ui, body, say(screen, "chronicle.ships"));
    for (const Famous *ship = ranking.ships; ship < ranking.ships + ranking.count; ship++)
        ship_draw_record(screen, body, ship_name(screen, &ship->record), &ship->record,
                         ship->is_lost);
}
