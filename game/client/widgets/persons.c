#include "game/client/widgets/persons.h"
#include "game/client/widgets/portrait.h"
#include "game/content/traits.h"

const char *person_standing(Screen *screen, const Person *person)
{
    if (person->fate != FATE_SERVING)
        return say(screen, words_format(screen, "people.fate.%s", fate_names[person->fate]), "year",
                   words_format(screen, "%d", orr_date_from_time(person->leaves).year), "calling",
                   say_name(screen, "people.calling", calling_names[person->calling]));
    if (person->post.kind == PLACE_NONE)
        return say(screen, "people.in_reserve");
    bool is_gone =
        person->post.kind == PLACE_FLEET && !snapshot_fleet(screen->snapshot, person->post.index);
    return is_gone
               ? say(screen, "people.between_posts")
               : say(screen,
                     words_format(screen, person->has_arrived ? "people.is.%s" : "people.to_be.%s",
                                  calling_names[person->calling]),
                     "post", name_of_place(screen, person->post), "date",
                     piece_month(screen, person->arrives));
}

const char *person_trait_names(Screen *screen, const Person *person)
{
    const char *text = "";
    for (uint32_t i = 0; i < person->traits.count; i++)
        text =
            words_append(screen, text, screen->rules->traits[person->traits.items[i].trait].name);
    return text;
}

static void tip_person(Screen *screen, const Person *person)
{
    orr_ui_tip_title(screen->ui, person->name.text);
    piece_tip_row(screen, "people.age",
                  units_whole(screen, person_age(person, screen->snapshot->date)));
    for (uint32_t i = 0; i < person->traits.count; i++) {
        const TraitDef *trait = &screen->rules->traits[person->traits.items[i].trait];
        orr_ui_tip(screen->ui, say(screen, "people.trait", "name", trait->name, "bonuses",
                                   words_bonuses(screen, trait->bonus)));
    }
}

bool person_draw_row(Screen *screen, OrrRect row, const Person *person, const char *detail,
                     bool selected)
{
    OrrUi *ui = screen->ui;
    bool clicked = orr_ui_row(ui, words_format(screen, "person.%u", person->id), row,
                              (OrrRowDef){"", .selected = selected})
                       .touch.clicked;
    if (orr_ui_tip_wanted(ui))
        tip_person(screen, person);
    row = orr_rect_inset(row, 4, 4);
    portrait_draw(screen, orr_cut_left(&row, row.height), person);
    orr_cut_left(&row, ORR_UI_GAP);
    orr_ui_label(ui, orr_cut_top(&row, ORR_UI_LINE),
                 person->fate == FATE_SERVING ? LABEL_PLAIN : LABEL_DIM, person->name.text);
    orr_ui_label(ui, row, LABEL_NOTE, detail);
    return clicked;
}

void person_draw_holder(Screen *screen, OrrRect *from, Place post)
{
    const Person *person =
        people_at(screen->snapshot->people, screen->snapshot->person_count, post);
    if (!person)
        return;
    const char *calling = say_name(screen, "people.calling", calling_names[person->calling]);
    const char *detail = say(screen, "people.card", "calling", calling, "traits",
                             person_trait_names(screen, person));
    if (!person->has_arrived)
        detail = say(screen, "people.card.arrives", "calling", calling, "date",
                     piece_month(screen, person->arrives));
    else if (person->traits.count == 0)
        detail = calling;
    else if (orr_ui_label_width(screen->ui, LABEL_NOTE, detail) > from->width - PERSON_ROW)
        detail = say(screen, "people.card", "calling", calling, "traits",
                     say_count(screen, "count.trait", person->traits.count));
    if (person_draw_row(screen, orr_rect_inset(orr_cut_top(from, PERSON_ROW), -4, 0), person,
                        detail, false)) {
        screen->person = person->id;
        screen_open(screen, "people");
    }
}

const char *ship_name(Screen *screen, const ShipRecord *record)
{
    const NameListDef *list = screen->snapshot->ship_names;
    Name name = list ? name_of_ship(list, record->name) : name_typed("");
    return words_format(screen, "%s", name_in_words(screen->rules, &name).text);
}

/* "Launched 2061 · 3 battles · 5 kills" */
static const char *ship_record_text(Screen *screen, const ShipRecord *record)
{
    const char *text = record->battles == 0 ? say(screen, "ships.untried")
                                            : say_count(screen, "count.battle", record->battles);
    if (record->kills > 0)
        text = say(screen, "ships.and", "first", text, "next",
                   say_count(screen, "count.kill", record->kills));
    return record->launched == 0
               ? text
               : say(screen, "ships.launched", "year", words_format(screen, "%u", record->launched),
                     "record", text);
}

void ship_draw_record(Screen *screen, OrrRect *from, const char *name, const ShipRecord *record,
                      bool is_lost)
{
    OrrLabel style = {.icon = is_lost ? ICON_WREATH : record->kills ? ICON_MEDAL : ICON_WARSHIP};
    orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_LINE), style,
                 is_lost ? say(screen, "ships.lost", "name", name) : name);
    OrrRect line = orr_cut_top(from, 16);
    orr_cut_left(&line, 20);
    orr_ui_label(screen->ui, line, LABEL_NOTE, ship_record_text(screen, record));
    orr_cut_top(from, 2);
}

int64_t fleet_shown_strength(const Screen *screen, const Fleet *fleet)
{
    return fleet_fighting_strength(screen->rules, &screen->snapshot->empire, fleet);
}

static void tip_percent(Screen *screen, const Fleet *fleet, ModifierId kind, int64_t percent)
{
    if (percent == 0)
        return;
    orr_ui_tip_row(
        screen->ui, say_name(screen, "people.prowess", screen->rules->modifiers[kind].id),
        units_signed(screen, units_percent(screen, (double)percent / 100)), ORR_TONE_PLAIN);
    piece_tip_modifiers(screen, kind);
    piece_tip_traits(screen, &fleet->traits, kind);
}

void fleet_tip_prowess(Screen *screen, const Fleet *fleet)
{
    Prowess prowess = prowess_of_fleet(screen->rules, &screen->snapshot->empire, fleet);
    if (prowess.damage == 0 && prowess.protection == 0)
        return;
    piece_tip_row(screen, "people.prowess.ships", piece_number(screen, fleet->stats.strength));
    tip_percent(screen, fleet, MODIFIER_DAMAGE, prowess.damage);
    tip_percent(screen, fleet, MODIFIER_PROTECTION, prowess.protection);
    orr_ui_tip_total(screen->ui, say(screen, "card.strength"),
                     piece_number(screen, fleet_shown_strength(screen, fleet)));
}
