/* Finds a fleet, a star or any body of a visited system by its name. Main thread only. */
#include "game/client/shell/shell.h"

/* Belts hold tens of thousands of names, so they are searched only for something this long. */
enum { BELT_SEARCH_LENGTH = 3, ROW_HEIGHT = ORR_UI_CONTROL };

static void consider(Search *search, const char *name, Place place, WordsMatch wanted)
{
    if (search->count < SEARCH_RESULT_LIMIT && words_compare(name, search->typed) == wanted)
        search->results[search->count++] = place;
}

static void search_named(const Snapshot *snapshot, Search *search, WordsMatch wanted)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        consider(search, snapshot->fleets[i].name.text, place_of_fleet(&snapshot->fleets[i]),
                 wanted);
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        SystemId id = snapshot->systems[i].id;
        const StarSystem *system = &snapshot->atlas->systems[id];
        consider(search, system->name, place_at(PLACE_SYSTEM, id, 0), wanted);
        for (BodyId body = 0; body < system->body_count; body++)
            consider(search, system->bodies[body].name, place_at(PLACE_BODY, id, body), wanted);
    }
}

/* One pass, in which a whole match takes the first place. */
static void search_belts(const Snapshot *snapshot, Search *search)
{
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        SystemId id = snapshot->systems[i].id;
        const StarSystem *system = &snapshot->atlas->systems[id];
        for (BodyId body = system->body_count; body < system->body_count + system->belt_body_count;
             body++) {
            char scratch[NAME_SIZE];
            WordsMatch match = words_compare(atlas_body_name(system, body, scratch), search->typed);
            if (match == MATCH_WHOLE) {
                search->count -= search->count == SEARCH_RESULT_LIMIT;
                memmove(search->results + 1, search->results, search->count++ * sizeof(Place));
                search->results[0] = place_at(PLACE_BODY, id, body);
            } else if (search->count < SEARCH_RESULT_LIMIT && match != MATCH_NONE) {
                search->results[search->count++] = place_at(PLACE_BODY, id, body);
            }
        }
    }
}

static void find(const Snapshot *snapshot, Search *search)
{
    search->count = search->highlighted = 0;
    for (WordsMatch wanted = MATCH_WHOLE; wanted <= MATCH_PART; wanted++)
        search_named(snapshot, search, wanted);
    if (search->count == 0 && strlen(search->typed) >= BELT_SEARCH_LENGTH)
        search_belts(snapshot, search);
}

void search_draw(Screen *screen)
{
    OrrUi *ui = screen->ui;
    CampaignView *campaign_view = &screen->client->campaign_view;
    Search *search = &campaign_view->search;
    OrrRect body = orr_ui_dialog_begin(ui, "search", say(screen, "search.title"), 440);
    if (campaign_view->dialog_is_new) {
        search->typed[0] = '\0';
        orr_ui_focus(ui, "name");
    }
    OrrEdit edit = orr_ui_text_field(ui, "name", orr_cut_top(&body, 32), say(screen, "search.hint"),
                                     search->typed, sizeof search->typed);
    if (edit.changed || campaign_view->dialog_is_new)
        find(screen->snapshot, search);
    search->highlighted +=
        orr_ui_take_key(ui, ORR_KEY_DOWN) && search->highlighted + 1 < search->count;
    search->highlighted -= orr_ui_take_key(ui, ORR_KEY_UP) && search->highlighted > 0;

    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect list = orr_cut_top(&body, SEARCH_RESULT_LIMIT * ROW_HEIGHT);
    uint32_t picked = edit.entered ? search->highlighted : ORR_UI_NONE;
    for (uint32_t i = 0; i < search->count; i++) {
        Place place = search->results[i];
        OrrRowDef row = {.label = name_of_place(screen, place),
                         .detail = name_of_system(screen, place.system),
                         .icon = screen_place_icon(screen, place),
                         .selected = i == search->highlighted};
        if (orr_ui_row(ui, words_format(screen, "result.%u", i), orr_cut_top(&list, ROW_HEIGHT),
                       row)
                .touch.clicked)
            picked = i;
    }
    if (search->count == 0)
        orr_ui_label(ui, list, (OrrLabel){.tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE},
                     say(screen, "search.none"));
    if (picked < search->count)
        screen_go_to(screen, search->results[picked]);
    if (orr_ui_dialog_end(ui, body) || picked < search->count)
        campaign_view->dialog = DIALOG_NONE;
}
