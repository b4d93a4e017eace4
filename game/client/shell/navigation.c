/* Which screen is showing, and the way back from it. Main thread only. */
#include "game/client/shell/shell.h"

#include "screen_list.h"

#define DECLARE(name) extern const ScreenDef name;
#define ADDRESS(name) &(name),
SCREENS(DECLARE)
static const ScreenDef *const ALL[] = {SCREENS(ADDRESS)};
_Static_assert(ORR_COUNT(ALL) <= SCREEN_LIMIT, "each screen has a place for its state");

const ScreenDef *navigation_find(const char *name)
{
    for (size_t i = 0; i < ORR_COUNT(ALL); i++)
        if (strcmp(ALL[i]->name, name) == 0)
            return ALL[i];
    return NULL;
}

bool client_check_screen(const char *name, OrrError *error)
{
    if (navigation_find(name))
        return true;
    OrrSuggestion suggestion = {.typed = name};
    char names[512] = "";
    for (size_t i = 0; i < ORR_COUNT(ALL); i++) {
        size_t length = strlen(names);
        orr_text_format(names + length, sizeof names - length, "%s%s", i ? ", " : "", ALL[i]->name);
        orr_suggestion_offer(&suggestion, ALL[i]->name);
    }
    if (suggestion.best)
        return orr_fail(error, "no screen \"%s\". Did you mean \"%s\"?", name, suggestion.best);
    return orr_fail(error, "no screen \"%s\". The screens are %s", name, names);
}

bool client_screen_needs_game(const char *name)
{
    const ScreenDef *def = navigation_find(name);
    return def && def->needs_game;
}

static void *state_of(Navigation *navigation, const ScreenDef *def)
{
    size_t at = 0;
    while (ALL[at] != def)
        at++;
    if (!navigation->states[at] && def->state_size > 0)
        navigation->states[at] = orr_alloc(1, def->state_size);
    return navigation->states[at];
}

static void release_state(Navigation *navigation, size_t at)
{
    void **state = &navigation->states[at];
    if (*state && ALL[at]->release)
        ALL[at]->release(*state);
    free(*state);
    *state = NULL;
}

void navigation_release_states(Client *client)
{
    later_forget_work(client);
    for (size_t i = 0; i < ORR_COUNT(ALL); i++)
        release_state(&client->navigation, i);
}

void navigation_forget_the_present(Client *client)
{
    Navigation *navigation = &client->navigation;
    later_forget_work(client);
    for (size_t i = 0; i < ORR_COUNT(ALL); i++)
        if (!ALL[i]->outlasts_journeys)
            release_state(navigation, i);
    if (!navigation->next && !navigation->current->outlasts_journeys) {
        navigation->next = navigation->current;
        navigation->next_place = (Place){0};
    }
}

/* Going to a screen that is already on the way back shortens the way, so there are no loops. */
static void remember(Navigation *navigation, const ScreenDef *next)
{
    for (uint32_t i = 0; i < navigation->history_count; i++)
        if (navigation->history[i] == next) {
            navigation->history_count = i;
            return;
        }
    if (next != navigation->current && navigation->history_count < HISTORY_LIMIT)
        navigation->history[navigation->history_count++] = navigation->current;
}

void screen_open_at(Screen *screen, const char *name, Place place)
{
    Navigation *navigation = &screen->client->navigation;
    const ScreenDef *def = navigation_find(name);
    if (!def || (def->needs_game && !screen->snapshot))
        return;
    if (place.kind != PLACE_NONE)
        screen_select(screen, place);
    remember(navigation, def);
    if (def == navigation_find("system"))
        navigation->history_count = 0;
    navigation->next = def;
    navigation->next_place = place;
}

void screen_open(Screen *screen, const char *name)
{
    screen_open_at(screen, name, (Place){0});
}

void navigation_open_tab(Screen *screen, const char *name)
{
    Navigation *navigation = &screen->client->navigation;
    screen_open(screen, name);
    if (navigation->next && navigation->next->needs_game)
        navigation->history_count = 0;
}

void screen_back(Screen *screen)
{
    Navigation *navigation = &screen->client->navigation;
    const ScreenDef *home = navigation_find(screen->snapshot ? "system" : "menu");
    navigation->next =
        navigation->history_count ? navigation->history[--navigation->history_count] : home;
    navigation->next_place = (Place){0};
}

void navigation_settle(Client *client)
{
    Screen *screen = &client->screen;
    Navigation *navigation = &client->navigation;
    const ScreenDef *next = navigation->next;
    if (!next)
        return;
    if (next != navigation->current)
        sound_cue(screen->sound, next == navigation_find("system") ? CUE_CLOSE : CUE_OPEN, 0);
    if (next != navigation->current && navigation->current && navigation->current->leave) {
        screen->state = state_of(navigation, navigation->current);
        navigation->current->leave(screen);
    }
    navigation->current = next;
    navigation->next = NULL;
    client->campaign_view.checklist.read_forecast |= next == navigation_find("economy");
    if (next == navigation_find("ending") && client->campaign_view.ending_film) {
        screen_play_film(screen, client->campaign_view.ending_film);
        client->campaign_view.ending_film = NULL;
    }
    screen->state = state_of(navigation, next);
    if (next->open)
        next->open(screen, navigation->next_place);
}

void navigation_draw(Client *client, OrrRect area)
{
    Screen *screen = &client->screen;
    const ScreenDef *current = client->navigation.current;
    screen->state = state_of(&client->navigation, current);
    orr_ui_push_id(screen->ui, current->name);
    current->draw(screen, area);
    orr_ui_pop_id(screen->ui);
}

void screen_select(Screen *screen, Place place)
{
    if (place.kind != PLACE_NONE && !place_equal(place, screen->selected))
        sound_cue(screen->sound, CUE_SELECT, 0);
    screen->selected = place;
    screen_animate(screen);
}

void screen_go_to(Screen *screen, Place place)
{
    const Fleet *fleet =
        place.kind == PLACE_FLEET ? snapshot_fleet(screen->snapshot, place.index) : NULL;
    if (fleet)
        place = place_of_fleet(fleet);
    else if (place.kind == PLACE_FLEET && !snapshot_contact(screen->snapshot, place))
        place = place_at(PLACE_SYSTEM, place.system, 0);
    if (place.kind != PLACE_NONE && place.system < screen->atlas->system_count) {
        screen_select(screen, place.kind == PLACE_SPACE ? (Place){0} : place);
        map_frame(screen->map, place);
    }
    screen_open(screen, "system");
}

void screen_show_points(Screen *screen, SystemId system)
{
    const SystemView *view = snapshot_system(screen->snapshot, system);
    double furthest_au = 0;
    for (uint32_t i = 0; view && i < view->point_count; i++)
        furthest_au = fmax(furthest_au, orr_vec3_length(view->points[i].position));
    map_focus(screen->map, place_at(PLACE_BODY, system, 0), fmax(1, furthest_au * 1.25));
}

bool screen_show_battle(Screen *screen, SystemId system)
{
    const SystemView *view = snapshot_system(screen->snapshot, system);
    if (!view || !view->battle)
        return false;
    const Fleet *strongest = NULL;
    for (uint32_t i = 0; i < view->fleet_count; i++) {
        const Fleet *fleet = &view->fleets[i];
        if (fleet->activity == ACTIVITY_FIGHTING &&
            (!strongest || fleet->stats.strength > strongest->stats.strength))
            strongest = fleet;
    }
    if (strongest)
        screen_select(screen, place_of_fleet(strongest));
    map_watch_battle(screen->map, strongest
                                      ? place_of_fleet(strongest)
                                      : place_of_position(system, view->battle->report.position));
    screen_open(screen, "system");
    return true;
}

static const char *screen_for(const Event *event)
{
    bool is_research = event->kind == EVENT_AUTOMATION && event->item == AREA_RESEARCH;
    return is_research ? "research" : event_def(event->kind)->screen;
}

void screen_go_to_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_BATTLE_BEGAN && screen_show_battle(screen, event->place.system))
        return;
    if (event->person != NO_PERSON)
        screen->person = event->person;
    const char *name = screen_for(event);
    if (name) {
        screen_open_at(screen, name, event->person == NO_PERSON ? event->place : (Place){0});
        return;
    }
    const Fleet *fleet = snapshot_fleet(screen->snapshot, event->fleet);
    screen_go_to(screen, event->place);
    /* The next order will be to another point, or to a planet. */
    if (event_def(event->kind)->shows_points)
        screen_show_points(screen, event->place.system);
    /* Where the news is that a fleet is free, it is the fleet that wants the next click. */
    if (fleet && !event_def(event->kind)->is_of_place)
        screen_select(screen, place_of_fleet(fleet));
    if (event->kind == EVENT_ANOMALY)
        screen_offer_anomaly(screen, event->place);
    if (event->kind == EVENT_STORY)
        screen_offer_story(screen, (uint32_t)event->amount);
}
