/* Finds a fleet, a star or any body of a visited system by its name. Main thread only. */
#include "game/client/shell/shell.h"

enum { ROW_HEIGHT = ORR_UI_CONTROL };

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
        for (BodyId body = 0; body < system->body_count; body++) {
            const Body *each = &system->bodies[body];
            bool is_by_data = each->data_name[0] && !words_match(each->name, search->typed);
            consider(search, is_by_data ? each->data_name : each->name,
                     place_at(PLACE_BODY, id, body), wanted);
        }
    }
}

static void find(const Screen *screen, Search *search)
{
    search->count = search->highlighted = 0;
    search->entered = false;
    for (WordsMatch wanted = MATCH_WHOLE; wanted <= MATCH_PART; wanted++)
        search_named(screen->snapshot, search, wanted);
    search->named_count = search->count;
    bool has_room = search->count < SEARCH_RESULT_LIMIT;
    belt_search_begin(screen, &search->belts, has_room ? search->typed : "", NO_SYSTEM);
}

static void list_belt_matches(Screen *screen, Search *search)
{
    belt_search_continue(screen, &search->belts, "search");
    search->count = search->named_count;
    for (uint32_t i = 0; i < search->belts.match_count && search->count < SEARCH_RESULT_LIMIT; i++)
        search->results[search->count++] = search->belts.matches[i].place;
}

/* Enter waits for the belts, unless nothing there could take the highlighted row. */
static uint32_t row_entered(Search *search, bool entered)
{
    const BeltSearch *belts = &search->belts;
    search->entered |= entered;
    bool is_settled = belt_search_is_done(belts) || search->named_count > 0 ||
                      search->highlighted > 0 ||
                      (belts->match_count > 0 && belts->matches[0].match == MATCH_WHOLE);
    if (!search->entered || !is_settled)
        return ORR_UI_NONE;
    search->entered = false;
    return search->highlighted;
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
        find(screen, search);
    list_belt_matches(screen, search);
    search->highlighted +=
        orr_ui_take_key(ui, ORR_KEY_DOWN) && search->highlighted + 1 < search->count;
    search->highlighted -= orr_ui_take_key(ui, ORR_KEY_UP) && search->highlighted > 0;

    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect list = orr_cut_top(&body, SEARCH_RESULT_LIMIT * ROW_HEIGHT);
    uint32_t picked = row_entered(search, edit.entered);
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
    OrrLabel remark = {.tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE};
    if (!belt_search_is_done(&search->belts) && search->count < SEARCH_RESULT_LIMIT)
        orr_ui_label(ui, list, remark, belt_search_words(screen, &search->belts));
    else if (search->count == 0)
        orr_ui_label(ui, list, remark, say(screen, "search.none"));
    if (picked < search->count)
        screen_go_to(screen, search->results[picked]);
    if (orr_ui_dialog_end(ui, body) || picked < search->count)
        campaign_view->dialog = DIALOG_NONE;
}
