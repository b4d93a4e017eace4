#include "support/player.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LEAST_HEIGHT = 12 }; /* of a widget that is to be clicked */
enum { PATIENCE_S = 90, POLL_NS = 30000000, QUERY_SIZE = 2048, STOP_LIMIT = 40, SCROLL_LIMIT = 40 };

static const char DEFINITIONS[] = "def widget($id): [.widgets[] | select(.id == $id)][0];"
                                  "def shows($part): any(.widgets[]; .text | contains($part));"
                                  "def fleet($role): [.fleets[]? | select(.role == $role)][0];";

/* Drawing is most of what these tests cost, and they look at no picture. */
static const char THRIFTY_SETTINGS[] =
    "{\"opening_seen\": true, \"quality\": \"low\", \"year_ms\": 33.33}";

/* Check runs each test in a process of its own, so there is one of each. */
static pid_t server, game;
static int game_status = -1;

#define FORMAT(buffer, format)                            \
    char buffer[QUERY_SIZE];                              \
    va_list arguments;                                    \
    va_start(arguments, format);                          \
    vsnprintf(buffer, sizeof(buffer), format, arguments); \
    va_end(arguments)

static pid_t spawn(const char *command)
{
    fflush(NULL);
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

static void end(pid_t child, int signal_number)
{
    if (child > 0 && kill(child, signal_number) == 0)
        waitpid(child, NULL, 0);
}

static void end_both(void)
{
    end(game, SIGKILL);
    end(server, SIGTERM);
    game = server = 0;
}

/* The server picks a free display, and writes its number once it is ready. */
static void start_server(const char *size)
{
    int ends[2];
    char command[128], display[32] = ":";
    ck_assert_int_eq(pipe(ends), 0);
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd %d -screen 0 %sx24 -nolisten tcp -noreset >/dev/null 2>&1",
             ends[1], size);
    server = spawn(command);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    ck_assert_msg(fgets(display + 1, sizeof display - 1, answer), "Xvfb did not start");
    fclose(answer);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    /* Else libdbus forks to start a bus, and under ASan the child can hang on the allocator's lock,
     * which the thread that reads the mods may have held. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
}

static bool has_ended(void)
{
    int status;
    if (game > 0 && waitpid(game, &status, WNOHANG) == game) {
        game = 0;
        game_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return game == 0;
}

/* Gives false once the time is up. */
static bool pause_a_moment(time_t since)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_NS}, NULL);
    return time(NULL) - since < PATIENCE_S;
}

static const TestRun *query(const char *expression)
{
    char program[QUERY_SIZE + sizeof DEFINITIONS];
    snprintf(program, sizeof program, "%s %s", DEFINITIONS, expression);
    test_write_file("query.jq", program);
    const TestRun *run =
        test_run("cd '%s' && test -f state.json && jq -j -e -f query.jq state.json", test_folder());
    ck_assert_msg(run->status <= 1 || run->status == 4, "%.500s: %.1000s", expression, run->err);
    return run;
}

bool player_sees(const char *condition, ...)
{
    FORMAT(text, condition);
    return query(text)->status == 0;
}

const char *player_read(const char *expression, ...)
{
    static char answer[QUERY_SIZE];
    FORMAT(text, expression);
    snprintf(answer, sizeof answer, "%.*s", QUERY_SIZE - 1, query(text)->out);
    return answer;
}

/* What every step needs is read without jq, which takes as long to start as three frames to draw.
 * NULL until there is a state. */
static json_t *read_state(void)
{
    char path[QUERY_SIZE];
    snprintf(path, sizeof path, "%s/state.json", test_folder());
    return json_load_file(path, 0, NULL);
}

/* The first of a list whose `key` has that text, or NULL. */
static json_t *find_in(const json_t *list, const char *key, const char *text)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (strcmp(json_string_value(json_object_get(item, key)), text) == 0)
            return item;
    }
    return NULL;
}

typedef struct {
    int x, y, width, height, disabled;
} Widget;

/* One that is not in sight has no size, and is disabled. */
static Widget read_widget(const char *id)
{
    Widget widget = {.disabled = true};
    json_t *state = read_state(), *found = find_in(json_object_get(state, "widgets"), "id", id);
    ck_assert(!found || json_unpack(found, "{si si si si sb}", "x", &widget.x, "y", &widget.y,
                                    "width", &widget.width, "height", &widget.height, "disabled",
                                    &widget.disabled) == 0);
    json_decref(state);
    return widget;
}

typedef struct {
    json_int_t frame, presses;
    int mouse_x, mouse_y, settled, up_to_date;
    double pixels_per_unit;
} Progress;

static Progress read_progress(void)
{
    Progress now = {.frame = -1};
    json_t *state = read_state();
    ck_assert(!state || json_unpack(state, "{sI sI s[ii] sb sb sF}", "frame", &now.frame, "presses",
                                    &now.presses, "mouse", &now.mouse_x, &now.mouse_y, "settled",
                                    &now.settled, "up_to_date", &now.up_to_date, "pixels_per_unit",
                                    &now.pixels_per_unit) == 0);
    json_decref(state);
    return now;
}

/* Between two looks for `what`. Fails if the game had ended before the last, or the time is up. */
static void keep_waiting(bool had_ended, time_t since, const char *what)
{
    ck_assert_msg(!had_ended, "the game ended with status %d before %.500s: %.1500s", game_status,
                  what, test_run("cat '%s/game.log'", test_folder())->out);
    ck_assert_msg(pause_a_moment(since), "never so: %.1500s (see %s)", what, test_folder());
}

static bool shows_anything(void)
{
    json_t *state = read_state();
    bool shows = json_is_true(json_object_get(state, "loaded")) &&
                 (json_array_size(json_object_get(state, "widgets")) > 0 ||
                  strcmp(json_string_value(json_object_get(state, "screen")), "cutscene") == 0);
    json_decref(state);
    return shows;
}

static void wait_for_a_screen(void)
{
    for (time_t since = time(NULL);;) {
        bool ended = has_ended();
        if (shows_anything())
            return;
        keep_waiting(ended, since, "a screen is shown");
    }
}

void player_wait(const char *condition, ...)
{
    FORMAT(text, condition);
    json_int_t asked_of = -1;
    for (time_t since = time(NULL);;) {
        bool ended = has_ended();
        json_int_t frame = read_progress().frame;
        if (frame != asked_of && query(text)->status == 0)
            return;
        asked_of = frame;
        keep_waiting(ended, since, text);
    }
}

pid_t player_pid(void)
{
    return game;
}

bool player_start(const char *flags)
{
    return player_start_at((PlayerDesk){0}, flags);
}

bool player_start_program(const char *program, const char *flags)
{
    return player_start_at((PlayerDesk){.program = program}, flags);
}

bool player_start_at(PlayerDesk desk, const char *flags)
{
    if (test_run("command -v Xvfb && command -v xdotool && command -v jq")->status != 0) {
        test_skip("Xvfb, xdotool and jq");
        return false;
    }
    const char *folder = test_folder();
    atexit(end_both);
    end_both();
    start_server(desk.screen ? desk.screen : "1280x720");
    if (desk.layout)
        ck_assert_int_eq(test_run("setxkbmap %s", desk.layout)->status, 0);
    test_run("rm -f '%s/state.json'", folder);
    if (test_run("test -e '%s/user/settings.json'", folder)->status != 0)
        test_write_file("user/settings.json",
                        desk.program ? "{\"opening_seen\": true}" : THRIFTY_SETTINGS);
    char command[QUERY_SIZE];
    snprintf(command, sizeof command,
             "cd '%s' && SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy exec '%s' --user-dir "
             "user %s "
             "--state state.json %s >game.log 2>&1",
             folder, desk.program ? desk.program : TEST_BIN_DIR "/orrery",
             desk.screen ? "" : "--size 1280x720", flags);
    game = spawn(command);
    wait_for_a_screen();
    return true;
}

int player_wait_for_exit(void)
{
    for (time_t since = time(NULL); !has_ended();)
        ck_assert_msg(pause_a_moment(since), "the game did not end");
    return game_status;
}

static void xdotool(const char *words)
{
    const TestRun *run = test_run("xdotool %s", words);
    ck_assert_msg(run->status == 0 || has_ended(), "xdotool %.200s: %.500s", words, run->err);
}

/* Sends events, and waits until the game has seen `releases` keys or buttons let go. */
static void act(const char *words, long releases)
{
    json_int_t presses = read_progress().presses + releases;
    xdotool(words);
    for (time_t since = time(NULL); !has_ended();) {
        Progress now = read_progress();
        if (now.presses >= presses && now.up_to_date && now.settled)
            return;
        ck_assert_msg(pause_a_moment(since), "the game did not take in \"%.200s\" (see %s)", words,
                      test_folder());
    }
}

void player_point_at(int x, int y)
{
    char words[64];
    snprintf(words, sizeof words, "mousemove %d %d", x, y);
    xdotool(words);
    for (time_t since = time(NULL);;) {
        Progress now = read_progress();
        /* Where a unit of the desktop is two pixels, the mouse lands on even ones. */
        int mask = now.pixels_per_unit == 2 ? ~1 : ~0;
        if ((now.mouse_x & mask) == (x & mask) && (now.mouse_y & mask) == (y & mask))
            return;
        ck_assert_msg(!has_ended() && pause_a_moment(since),
                      "the mouse never reached %d, %d (see %s)", x, y, test_folder());
    }
}

void player_wheel(int notches)
{
    char words[64];
    /* The wheel is not counted, so a key that does nothing follows it. */
    snprintf(words, sizeof words, "click --repeat %d --delay 1 %d key shift", abs(notches),
             notches > 0 ? 4 : 5);
    act(words, 1);
}

/* Looks through the innermost scroll area on the id's path, from its top down. */
static void scroll_to(const char *id)
{
    char bar[QUERY_SIZE];
    snprintf(bar, sizeof bar,
             "[.widgets[] | select(.id | endswith(\"/scrollbar\")) | select(.id[:-9] as $scope | "
             "\"%.500s\" | startswith($scope))]"
             " | last // empty | \"\\(.x + 5) \\(.y + 5)\"",
             id);
    const TestRun *run = query(bar);
    if (run->status != 0)
        return;
    char *rest;
    long x = strtol(run->out, &rest, 10), y = strtol(rest, NULL, 10);
    player_point_at((int)x, (int)y);
    player_wheel(SCROLL_LIMIT);
    for (int i = 0; i < SCROLL_LIMIT && read_widget(id).height < LEAST_HEIGHT; i++)
        player_wheel(-1);
}

void player_point(const char *id, ...)
{
    FORMAT(name, id);
    Widget widget;
    for (time_t since = time(NULL); (widget = read_widget(name)).height < LEAST_HEIGHT;
         scroll_to(name))
        ck_assert_msg(!has_ended() && pause_a_moment(since), "no widget %.500s (see %s)", name,
                      test_folder());
    player_point_at(widget.x + widget.width / 2, widget.y + widget.height / 2);
}

static bool is_at_rest(const json_t *map)
{
    return json_is_false(json_object_get(map, "moving")) &&
           json_is_true(json_object_get(map, "time_settled"));
}

void player_point_on_map(const char *name)
{
    json_t *state;
    for (time_t since = time(NULL); !is_at_rest(json_object_get(state = read_state(), "map"));
         json_decref(state))
        ck_assert_msg(!has_ended() && pause_a_moment(since), "the map never came to rest (see %s)",
                      test_folder());
    json_t *place = find_in(json_object_get(json_object_get(state, "map"), "places"), "name", name);
    int x, y;
    ck_assert_msg(place && json_unpack(place, "{si si}", "x", &x, "y", &y) == 0,
                  "%s is not on the map (see %s)", name, test_folder());
    json_decref(state);
    player_point_at(x, y);
}

void player_press(int button, const char *modifier)
{
    char words[128];
    if (modifier) {
        /* A map gesture ends on the release, so the key stays down until that has been seen. */
        snprintf(words, sizeof words, "keydown %s click %d", modifier, button);
        act(words, 1);
        snprintf(words, sizeof words, "keyup %s", modifier);
    } else {
        snprintf(words, sizeof words, "click %d", button);
    }
    act(words, 1);
}

void player_click(const char *id, ...)
{
    FORMAT(name, id);
    player_point("%s", name);
    for (time_t since = time(NULL); read_widget(name).disabled;)
        ck_assert_msg(!has_ended() && pause_a_moment(since), "%.500s stays disabled (see %s)", name,
                      test_folder());
    player_press(PLAYER_LEFT, NULL);
}

void player_hold(int button)
{
    char words[32];
    snprintf(words, sizeof words, "mousedown %d", button);
    xdotool(words);
}

void player_let_go(int button)
{
    char words[32];
    snprintf(words, sizeof words, "mouseup %d", button);
    act(words, 1);
}

void player_key(const char *key)
{
    char words[128];
    snprintf(words, sizeof words, "key %s", key);
    act(words, 1);
}

/* A letter at a time: a key that is let go twice within one frame is counted once. */
void player_type(const char *text)
{
    for (; *text; text++) {
        char words[16];
        snprintf(words, sizeof words, "type '%c'", *text);
        act(words, 1);
    }
}

void player_run_until(const char *event_kind)
{
    for (int stops = 0; stops < STOP_LIMIT; stops++) {
        player_key("space");
        player_wait(".running == false and (.stops | length > 0)");
        if (player_sees("any(.stops[]; .kind == \"%s\")", event_kind))
            return;
    }
    ck_abort_msg("the clock never stopped for %s (see %s)", event_kind, test_folder());
}

void player_assert_nothing_clipped(void)
{
    json_t *state = read_state(), *widgets = json_object_get(state, "widgets");
    ck_assert_ptr_nonnull(widgets);
    for (size_t i = 0; i < json_array_size(widgets); i++) {
        const json_t *widget = json_array_get(widgets, i);
        ck_assert_msg(!json_is_true(json_object_get(widget, "clipped")), "\"%.1000s\" is cut short",
                      json_string_value(json_object_get(widget, "text")));
    }
    json_decref(state);
}
