/* Help: questions and answers by topic. They are the strings "help.<topic>.<n>.q" and ".a", counted
 * from 1, and can have the blanks of help_blanks.c. Main thread only. */
#include "game/client/screens/help/help_blanks.h"
#include "game/client/travel.h"
#include "game/client/widgets/panes.h"

enum { TOPICS_WIDTH = 248, KEYS_WIDTH = 264, TEXT_WIDTH = 720, TOPIC_ROW = 28 };

static const struct {
    const char *name, *screen;
    OrrIcon icon;
} TOPICS[] = {
    {"start", "system", ORR_ICON_PLAY},      {"time", "settings", ORR_ICON_CLOCK},
    {"ahead", "ahead", ORR_ICON_ARROW},      {"maps", "galaxy", ICON_ORBIT},
    {"sky", "almanac", ICON_ECLIPSE},        {"fleets", "fleets", ICON_SCOUT},
    {"exploring", "galaxy", ICON_JUMP},      {"economy", "economy", ICON_ORE},
    {"market", "economy", ICON_MONEY},       {"colonies", "colony", ICON_COLONY},
    {"worlds", "economy", ICON_FEATURE},     {"terraforming", "colony", ICON_TERRAFORM},
    {"freight", "economy", ICON_FREIGHTER},  {"drivers", "drivers", ICON_DRIVER},
    {"research", "research", ICON_RESEARCH}, {"ships", "designer", ORR_ICON_EDIT},
    {"combat", "log", ICON_BATTLE},          {"intelligence", "designer", ORR_ICON_SEARCH},
    {"origins", "diplomacy", ICON_TRAIT},    {"rivals", "diplomacy", ICON_FLAG},
    {"borders", "galaxy", ICON_BORDER},      {"deals", "diplomacy", ICON_DEAL},
    {"invasion", "colony", ICON_TROOPS},     {"governors", "economy", ICON_GOVERNOR},
    {"people", "people", ICON_PEOPLE},       {"stories", "log", ICON_BELL},
    {"gates", "galaxy", ICON_GATE},          {"threats", "affairs", ICON_WARSHIP},
    {"winning", "diplomacy", ORR_ICON_CHECK}};

typedef struct {
    uint32_t topic;
    char search[NAME_SIZE];
} Help;

/* NULL if there is no such string. */
static const char *entry(Screen *screen, const char **blanks, uint32_t topic, uint32_t number,
                         char part)
{
    const char *key = words_format(screen, "help.%s.%u.%c", TOPICS[topic].name, number, part);
    blanks[0] = key;
    const char *text = words_fill(screen, blanks);
    return strcmp(text, key) == 0 ? NULL : text;
}

/* Gives how many of the topic's questions match the search. */
static uint32_t draw_questions(Screen *screen, OrrRect *body, const char **blanks, uint32_t topic)
{
    const char *search = ((const Help *)screen->state)->search, *question, *answer;
    uint32_t shown = 0;
    for (uint32_t number = 1; (question = entry(screen, blanks, topic, number, 'q')) &&
                              (answer = entry(screen, blanks, topic, number, 'a'));
         number++) {
        if (!words_match(question, search) && !words_match(answer, search))
            continue;
        if (search[0] && shown == 0)
            orr_ui_heading(screen->ui, body, say_name(screen, "help", TOPICS[topic].name));
        shown++;
        orr_ui_paragraph(screen->ui, body,
                         (OrrLabel){.type = ORR_TYPE_STRONG, .tone = ORR_TONE_ACCENT}, question);
        orr_cut_top(body, 4);
        orr_ui_paragraph(screen->ui, body, LABEL_PLAIN, answer);
        orr_cut_top(body, 2 * ORR_UI_GAP + 4);
    }
    return shown;
}

static void draw_title(Screen *screen, OrrRect row, const Help *help)
{
    const char *name = TOPICS[help->topic].screen;
    OrrButtonDef button = {
        .label = say(screen, "help.open", "screen", say_name(screen, "screen", name))};
    if (!help->search[0] && screen->snapshot && piece_button_right(screen, "open", &row, button))
        screen_open(screen, name);
    orr_ui_label(screen->ui, row, (OrrLabel){.type = ORR_TYPE_TITLE},
                 help->search[0] ? say(screen, "help.found", "text", help->search)
                                 : say_name(screen, "help", TOPICS[help->topic].name));
}

static void draw_text(Screen *screen, OrrRect rect, const Help *help)
{
    OrrRect inside = orr_rect_inset(orr_ui_panel(screen->ui, rect), 12, ORR_UI_GAP);
    inside = orr_rect_centred(inside, TEXT_WIDTH, inside.height);
    draw_title(screen, pane_top(&inside, ORR_UI_CONTROL), help);
    orr_cut_top(&inside, ORR_UI_GAP);
    const char **blanks = help_blanks(screen);
    OrrRect body = orr_ui_scroll_begin(
        screen->ui, help->search[0] ? "found" : TOPICS[help->topic].name, inside);
    uint32_t shown = 0;
    for (uint32_t topic = 0; topic < ORR_COUNT(TOPICS); topic++)
        if (help->search[0] || topic == help->topic)
            shown += draw_questions(screen, &body, blanks, topic);
    orr_ui_scroll_end(screen->ui, body);
    if (shown == 0)
        pane_empty(screen, inside, ORR_ICON_SEARCH, say(screen, "help.nothing"),
                   say(screen, "help.nothing.why"));
}

static void draw_topics(Screen *screen, OrrRect rect, Help *help)
{
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    orr_cut_top(&inside, 4);
    orr_ui_text_field(screen->ui, "search", pane_top(&inside, ORR_UI_CONTROL),
                      say(screen, "help.search"), help->search, sizeof help->search);
    OrrRect body = orr_ui_scroll_begin(screen->ui, "topics", inside);
    for (uint32_t topic = 0; topic < ORR_COUNT(TOPICS); topic++) {
        OrrRowDef row = {.label = say_name(screen, "help", TOPICS[topic].name),
                         .icon = TOPICS[topic].icon,
                         .selected = topic == help->topic && !help->search[0]};
        if (orr_ui_row(screen->ui, TOPICS[topic].name, orr_cut_top(&body, TOPIC_ROW), row)
                .touch.clicked)
            *help = (Help){.topic = topic};
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_keys(Screen *screen, OrrRect rect)
{
    OrrRect body = pane_scroll_begin(screen, "keys", rect);
    orr_ui_heading(screen->ui, &body, say(screen, "settings.keys"));
    for (Action action = 0; action < ACTION_COUNT; action++)
        orr_ui_fact(screen->ui, &body, say_name(screen, "action", action_names[action]),
                    name_of_key(screen, screen->settings.keys[action]), ORR_TONE_PLAIN);
    piece_fact(screen, &body, "common.back", name_of_key(screen, ORR_KEY_ESCAPE));
    orr_cut_top(&body, ORR_UI_GAP);
    if (orr_ui_button(screen->ui, "change", orr_cut_top(&body, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "help.change_keys")}))
        screen_open(screen, "settings");
    orr_ui_scroll_end(screen->ui, body);
}

static void draw(Screen *screen, OrrRect area)
{
    draw_topics(screen, pane_left(&area, TOPICS_WIDTH), screen->state);
    draw_keys(screen, pane_right(&area, KEYS_WIDTH));
    draw_text(screen, area, screen->state);
}

const ScreenDef help_screen = {
    .name = "help", .outlasts_journeys = true, .state_size = sizeof(Help), .draw = draw};
