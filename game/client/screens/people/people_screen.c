/* The empire's governors, commanders and scientists, and the life of one of them. Main thread only.
 */
#include "game/client/screens/people/people_view.h"
#include "game/client/widgets/portrait.h"
#include "game/content/traits.h"

enum { LIST_WIDTH = 300, PORTRAIT = 112, YEAR_WIDTH = 44 };

static void list_group(Screen *screen, OrrRect *body, const char *title, Calling calling)
{
    const Snapshot *snapshot = screen->snapshot;
    bool of_the_gone = calling == CALLING_COUNT;
    for (uint32_t i = 0; i < snapshot->person_count; i++) {
        const Person *person = &snapshot->people[of_the_gone ? snapshot->person_count - 1 - i : i];
        if (person->fate == FATE_SERVING ? person->calling != calling : !of_the_gone)
            continue;
        if (title) {
            OrrRect line = orr_rect_inset(orr_cut_top(body, ORR_UI_ROW), 4, 0);
            orr_ui_heading(screen->ui, &line, title);
            title = NULL;
        }
        OrrRect row = orr_cut_top(body, PERSON_ROW);
        if (person_draw_row(screen, row, person, person_standing(screen, person),
                            person->id == screen->person))
            screen->person = person->id;
        if (person->is_pinned && person->fate == FATE_SERVING)
            orr_ui_icon(screen->ui, (OrrRect){row.x + row.width - 18, row.y + 8, 12, 12},
                        ORR_ICON_LOCK, orr_ui_tone(screen->ui, ORR_TONE_DIM));
    }
}

static void draw_list(Screen *screen, OrrRect rect)
{
    OrrRect body = orr_ui_scroll_begin(screen->ui, "list", orr_rect_inset(rect, -4, 0));
    for (Calling calling = 0; calling < CALLING_COUNT; calling++)
        list_group(screen, &body, say_name(screen, "people.group", calling_names[calling]),
                   calling);
    list_group(screen, &body, say(screen, "people.group.gone"), CALLING_COUNT);
    orr_ui_scroll_end(screen->ui, body);
}

static const char *year_of(Screen *screen, OrrTime date)
{
    return words_format(screen, "%d", orr_date_from_time(date).year);
}

static void draw_head(Screen *screen, OrrRect area, const Person *person)
{
    OrrUi *ui = screen->ui;
    portrait_draw(screen, orr_cut_left(&area, area.height), person);
    orr_cut_left(&area, 2 * ORR_UI_GAP);
    orr_ui_label(ui, orr_cut_top(&area, 28), (OrrLabel){.type = ORR_TYPE_TITLE}, person->name.text);
    orr_ui_label(ui, orr_cut_top(&area, ORR_UI_ROW), (OrrLabel){.tone = ORR_TONE_ACCENT},
                 person_standing(screen, person));
    const char *age = units_whole(screen, person_age(person, screen->snapshot->date));
    piece_fact(screen, &area, "people.age",
               person->fate != FATE_SERVING ? age
                                            : say(screen, "people.age.retires", "age", age, "year",
                                                  year_of(screen, person->leaves)));
    if (piece_fact(screen, &area, "people.renown", units_whole(screen, person->renown)))
        orr_ui_tip(ui, say(screen, "people.renown.tip", "count",
                           units_whole(screen, screen->rules->campaign.people.notable_renown)));
    if (person->calling == CALLING_COMMANDER)
        piece_fact(screen, &area, "people.battles",
                   say(screen, "people.battles.record", "won",
                       say_count(screen, "people.battles.won", person->victories), "lost",
                       say_count(screen, "people.battles.lost", person->defeats)));
}

static void draw_trait(Screen *screen, OrrRect *body, const HeldTrait *held)
{
    OrrUi *ui = screen->ui;
    const TraitDef *trait = &screen->rules->traits[held->trait];
    double worth = 0;
    for (uint32_t i = 0; i < screen->rules->modifier_count; i++)
        worth += trait->bonus[i] * screen->rules->campaign.people.worth[i];
    OrrLabel style = {ORR_TYPE_STRONG, worth < 0 ? ORR_TONE_WARNING : ORR_TONE_PLAIN,
                      .icon = worth < 0 ? ORR_ICON_DOWN : ORR_ICON_UP};
    OrrRect line = orr_cut_top(body, ORR_UI_LINE);
    orr_ui_label(ui, line, style, trait->name);
    if (held->runs_out)
        orr_ui_label(ui, line, LABEL_FIGURE_NOTE,
                     say(screen, "trait.until", "date", piece_month(screen, held->until)));
    OrrRect rest = *body;
    orr_cut_left(&rest, 20);
    orr_ui_paragraph(ui, &rest, LABEL_PLAIN, words_bonuses(screen, trait->bonus));
    orr_ui_paragraph(ui, &rest, LABEL_NOTE, trait->description);
    orr_cut_top(body, rest.y - body->y + 6);
}

static void draw_life_line(Screen *screen, OrrRect *body, OrrTime date, const char *text)
{
    OrrRect rest = *body, year = orr_cut_left(&rest, YEAR_WIDTH);
    orr_ui_label(screen->ui, orr_cut_top(&year, 18), LABEL_NOTE, year_of(screen, date));
    orr_ui_paragraph(screen->ui, &rest, LABEL_PLAIN, text);
    orr_cut_top(body, rest.y - body->y + 2);
}

static void draw_life(Screen *screen, OrrRect *body, const Person *person)
{
    const char *calling = calling_names[person->calling];
    if (person->fate != FATE_SERVING)
        draw_life_line(screen, body, person->leaves,
                       say_name(screen, "people.left", fate_names[person->fate]));
    for (uint32_t i = person->episode_count; i-- > 0;) {
        const Episode *episode = &person->life[i];
        const char *key =
            words_format(screen, "people.occasion.%s", occasion_names[episode->occasion]);
        const char *text = say(screen, words_key(screen, key, calling, key), "place",
                               name_of_place(screen, episode->place));
        if (episode->gained.record[0])
            text = say(
                screen, "people.occasion.gained", "what", text, "trait",
                words_format(screen, "%s", name_in_words(screen->rules, &episode->gained).text));
        draw_life_line(screen, body, episode->date, text);
    }
    draw_life_line(screen, body, person->joined, say(screen, "people.joined"));
    draw_life_line(screen, body, person->born, say(screen, "people.born"));
}

static void draw_person(Screen *screen, OrrRect area, const Person *person)
{
    draw_head(screen, orr_cut_top(&area, PORTRAIT), person);
    OrrRect body = orr_ui_scroll_begin(screen->ui, "life", area);
    if (person->traits.count > 0)
        piece_section(screen, &body, "people.traits");
    for (uint32_t i = 0; i < person->traits.count; i++)
        draw_trait(screen, &body, &person->traits.items[i]);
    piece_section(screen, &body, "people.life");
    draw_life(screen, &body, person);
    orr_ui_scroll_end(screen->ui, body);
}

/* The first of the list, unless another has been picked. */
static const Person *person_shown(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    if (screen->person != NO_PERSON && screen->person <= snapshot->person_count)
        return &snapshot->people[screen->person - 1];
    const Person *first = &snapshot->people[snapshot->person_count - 1];
    for (uint32_t i = snapshot->person_count; i-- > 0;) {
        const Person *person = &snapshot->people[i];
        if (person->fate == FATE_SERVING &&
            (first->fate != FATE_SERVING || person->calling <= first->calling))
            first = person;
    }
    screen->person = first->id;
    return first;
}

static void draw(Screen *screen, OrrRect area)
{
    if (screen->snapshot->person_count == 0) {
        pane_empty(screen, area, ICON_PEOPLE, say(screen, "people.none"),
                   say(screen, "people.none.why"));
        return;
    }
    const Person *person = person_shown(screen);
    draw_list(screen,
              piece_panel_left(screen, &area, fminf(LIST_WIDTH, floorf(area.width * 0.24f))));
    if (person->fate == FATE_SERVING)
        people_draw_posts(screen,
                          orr_ui_panel(screen->ui, pane_right(&area, floorf(area.width * 0.54f))),
                          person);
    draw_person(screen, orr_ui_panel(screen->ui, area), person);
}

const ScreenDef people_screen = {
    .name = "people", .needs_game = true, .outlasts_journeys = true, .draw = draw};
