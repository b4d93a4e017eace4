/* Help: questions and answers by topic. They are the strings "help.<topic>.<n>.q" and ".a", counted
 * from 1, and can name any key as {<action>} and some of the rules' numbers. Main thread only. */
#include "game/client/widgets/panes.h"

enum { TOPICS_WIDTH = 232, KEYS_WIDTH = 264, TEXT_WIDTH = 720, NUMBER_COUNT = 6 };

static const struct {
    const char *name, *screen;
    OrrIcon icon;
} TOPICS[] = {{"start", "system", ORR_ICON_PLAY},      {"time", "settings", ORR_ICON_CLOCK},
              {"maps", "galaxy", ICON_ORBIT},          {"fleets", "fleets", ICON_SCOUT},
              {"exploring", "galaxy", ICON_JUMP},      {"economy", "economy", ICON_ORE},
              {"colonies", "colony", ICON_COLONY},     {"freight", "economy", ICON_FREIGHTER},
              {"research", "research", ICON_RESEARCH}, {"ships", "designer", ORR_ICON_EDIT},
              {"combat", "log", ICON_BATTLE},          {"rivals", "diplomacy", ICON_FLAG},
              {"governors", "economy", ICON_GOVERNOR}, {"winning", "diplomacy", ICON_GATE}};

typedef struct {
    uint32_t topic;
    char search[NAME_SIZE];
} Help;

/* A key, then pairs, then NULL, for words_fill. */
typedef struct {
    const char *words[2 + 2 * (ACTION_COUNT + NUMBER_COUNT)];
} Blanks;

static Blanks fill_blanks(Screen *screen)
{
    const Campaign *rules = &screen->rules->campaign;
    const struct {
        const char *name;
        int32_t value;
    } numbers[NUMBER_COUNT] = {{"gates", rules->victory.gates},
                               {"gates_to_win", rules->victory.gates_to_win},
                               {"gate_years", rules->victory.gate_years},
                               {"last_year", rules->victory.last_year},
                               {"truce_years", rules->victory.truce_years},
                               {"blockade_days", rules->combat.blockade_days}};
    Blanks blanks = {0};
    const char **next = blanks.words + 1;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        *next++ = action_names[action];
        *next++ = say(screen, "help.key", "key", orr_key_name(screen->settings.keys[action]));
    }
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        *next++ = numbers[i].name;
        *next++ = words_format(screen, "%d", numbers[i].value);
    }
    return blanks;
}

/* NULL if there is no such string. */
static const char *entry(Screen *screen, Blanks *blanks, uint32_t topic, uint32_t number, char part)
{
    const char *key = words_format(screen, "help.%s.%u.%c", TOPICS[topic].name, number, part);
    blanks->words[0] = key;
    const char *text = words_fill(screen, blanks->words);
    return strcmp(text, key) == 0 ? NULL : text;
}

/* Gives how many of the topic's questions match the search. */
static uint32_t draw_questions(Screen *screen, OrrRect *body, Blanks *blanks, uint32_t topic)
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
    Blanks blanks = fill_blanks(screen);
    OrrRect body = orr_ui_scroll_begin(
        screen->ui, help->search[0] ? "found" : TOPICS[help->topic].name, inside);
    uint32_t shown = 0;
    for (uint32_t topic = 0; topic < ORR_COUNT(TOPICS); topic++)
        if (help->search[0] || topic == help->topic)
            shown += draw_questions(screen, &body, &blanks, topic);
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
        if (orr_ui_row(screen->ui, TOPICS[topic].name, orr_cut_top(&body, 32), row).touch.clicked)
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
                    orr_key_name(screen->settings.keys[action]), ORR_TONE_PLAIN);
    piece_fact(screen, &body, "common.back", orr_key_name(ORR_KEY_ESCAPE));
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

const ScreenDef help_screen = {.name = "help", .state_size = sizeof(Help), .draw = draw};
