/* orrery-monkey: the game, with seeded random input in place of a player's, and a clock that moves
 * only when a frame is drawn. It prints each action before it takes it. Main thread only. */
#include "monkey.h"
#include "game/client/shell/shell.h"

#include <orrery/random.h>

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __real_main(int argc, char **argv), __wrap_main(int argc, char **argv);
WRAPPED(app_run);
WRAPPED(orr_window_close);
WRAPPED(orr_window_input);
WRAPPED(client_draw);
WRAPPED(client_use_spare_time);
WRAPPED(look_ahead_ask);
WRAPPED(orr_solar_create);
WRAPPED(orr_solar_benchmark);
WRAPPED(orr_window_show_folder);

/* Long enough that a tooltip opens in a few frames. */
#define FRAME_NS INT64_C(200000000)
#define UNLIMITED_NS INT64_C(3600000000000)

enum { PATIENCE_S = 300 };

/* The game's functions pass it no context. */
static struct {
    App *app;
    uint64_t seed, actions, taken;
    bool is_hasty, has_begun, draws;
    int64_t now_ns;
    MonkeyGesture gesture;
} monkey;

static const char *place_name(const Client *client)
{
    static const char *const dialogs[] = {[DIALOG_SEARCH] = "search",
                                          [DIALOG_ANOMALY] = "anomaly",
                                          [DIALOG_ALARM] = "alarm",
                                          [DIALOG_STORY] = "story",
                                          [DIALOG_CONSOLE] = "console"};
    if (client->cutscene.video)
        return "film";
    if (client->lobby.loading)
        return "loading";
    const char *dialog = dialogs[client->campaign_view.dialog];
    return dialog ? dialog : client->navigation.current->name;
}

static const char *era_name(Screen *screen)
{
    if (!screen->snapshot)
        return "none";
    return travel_timeline(screen)->is_past ? "past" : "present";
}

static bool is_done(void)
{
    return monkey.taken == monkey.actions && monkey.gesture.sent == monkey.gesture.count;
}

static void begin_action(Client *client)
{
    alarm(PATIENCE_S);
    gesture_choose(&monkey.gesture, client, orr_hash_u64(monkey.seed, ++monkey.taken));
    printf("%" PRIu64 "\t%s\t%s\t%s\n", monkey.taken, place_name(client), era_name(&client->screen),
           monkey.gesture.description);
    fflush(stdout);
}

const OrrInput *__wrap_orr_window_input(OrrWindow *window)
{
    static const OrrInput nothing;
    App *app = monkey.app;
    if (is_done())
        app_quit(app);
    bool is_starting = !monkey.has_begun && app->client->lobby.loading;
    monkey.draws = !is_done() && lockstep_is_settled(app) && !is_starting;
    if (!monkey.draws)
        return &nothing;
    monkey.has_begun |= client_status(app->client).loaded;
    if (monkey.has_begun && monkey.gesture.sent == monkey.gesture.count)
        begin_action(app->client);
    gesture_send_frame(&monkey.gesture);
    return __real_orr_window_input(window);
}

void __wrap_client_draw(Client *client, const OrrInput *input, double now_s)
{
    (void)now_s;
    if (!monkey.draws)
        return;
    monkey.now_ns += FRAME_NS;
    __real_client_draw(client, input, (double)monkey.now_ns / 1e9);
}

void __wrap_client_use_spare_time(Client *client, int64_t spare_ns)
{
    if (!monkey.draws)
        return;
    __real_client_use_spare_time(client, monkey.is_hasty ? spare_ns : UNLIMITED_NS);
    lockstep_end_frame(client, monkey.gesture.sent == monkey.gesture.count);
}

/* A forecast of years costs as much as a hundred frames, so most are cut short. */
void __wrap_look_ahead_ask(LookAhead *look, OrrTime span)
{
    __real_look_ahead_ask(look, monkey.taken % 16 ? smaller(span, 20 * ORR_DAY) : span);
}

static int64_t read_clock(void *context)
{
    (void)context;
    return monkey.now_ns;
}

static void skip_sleep(void *context, int64_t duration_ns)
{
    (void)context;
    (void)duration_ns;
}

OrrSolar *__wrap_orr_solar_create(const OrrSolarDef *def)
{
    return __real_orr_solar_create(&(OrrSolarDef){.clock = {read_clock, skip_sleep, NULL},
                                                  .use_spare_time = def->use_spare_time,
                                                  .context = def->context});
}

/* It would never end on a clock that stands still. */
OrrBenchmark __wrap_orr_solar_benchmark(OrrSolar *solar, const OrrBenchmarkDef *def)
{
    (void)solar;
    def->draw(def->context, 0);
    return (OrrBenchmark){.draw_ms = 10, .year_ms = 20, .took_ms = 10};
}

/* It would start a file manager on the desktop. */
bool __wrap_orr_window_show_folder(const char *path, OrrError *error)
{
    return orr_fail(error, "%s: the monkey opens no folder", path);
}

/* The driver of Mesa 25 that draws nothing crashes when its context is deleted. So the window stays
 * open until the exit, where the leak check can still reach it. */
void __wrap_orr_window_close(OrrWindow *window)
{
    static OrrWindow *volatile left_open;
    left_open = window;
    (void)left_open;
}

/* A click on Quit does not end the run. */
void __wrap_app_run(App *app)
{
    monkey.app = app;
    while (!is_done() && !app->failed) {
        app->quitting = false;
        __real_app_run(app);
    }
}

/* Aborting has a sanitizer print the stack. */
static void give_up(int signal_number)
{
    static const char message[] = "orrery-monkey: the game hangs\n";
    (void)signal_number;
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    abort();
}

int __wrap_main(int argc, char **argv)
{
    enum { OWN_WORDS = 5 };
    if (argc < OWN_WORDS) {
        fputs("Usage: orrery-monkey USER_FOLDER SEED ACTIONS steady|hasty [FLAG_OF_ORRERY...]\n",
              stderr);
        return STATUS_BAD_USAGE;
    }
    monkey.seed = strtoull(argv[2], NULL, 10);
    monkey.actions = strtoull(argv[3], NULL, 10);
    monkey.is_hasty = strcmp(argv[4], "hasty") == 0;
    if (!monkey.is_hasty)
        lockstep_turn_on();
    signal(SIGALRM, give_up);
    alarm(PATIENCE_S);

    /* With a number of frames to draw, the game never idles. */
    char *first[OWN_WORDS] = {argv[0], "--user-dir", argv[1], "--frames", "4294967295"};
    memcpy(argv, first, sizeof first);
    return __real_main(argc, argv);
}
/* NOLINTEND(bugprone-reserved-identifier) */
