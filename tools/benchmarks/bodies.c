/* bodies: the whole game with a catalogue of a million, against the same million as GL points. The
 * peer has the easier task: its points are solved beforehand, and it has no sky and no interface.
 */
#include "bodies_catalog.h"
#include "harness/bench.h"

#include "game/content/content.h"
#include "game/map/lens.h"
#include "game/map/map.h"

#include <orrery/text.h>

#include <epoxy/gl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 1000000, WIDTH = 1280, HEIGHT = 720, ROUNDS = 3, PEER_FRAMES = 7 };

#define VIEW_AU "4.5"
#define START "2050-01-01"
/* The Kuiper belt and most comets are solved, but are outside such a view. */
static const double LEAST_SHARE_INSIDE = 0.99;

/* ---- The game ---- */

typedef struct {
    char mod[4096];
    bool is_paced; /* by the year that the start-up benchmark chooses; else flat out */
    double slow_frames_ms[ROUNDS];
    uint32_t runs;
} Game;

static bool read_stats(Game *game, const char *path, double *frames_per_s, OrrError *error)
{
    json_error_t fault;
    json_t *stats = json_load_file(path, 0, &fault);
    double median_ms, slow_ms;
    int drawn;
    const char *date;
    bool right = stats && json_unpack_ex(stats, &fault, 0, "{s:F, s:F, s:i, s:s}", "frame_ms_p50",
                                         &median_ms, "frame_ms_p99", &slow_ms, "bodies_drawn",
                                         &drawn, "date", &date) == 0;
    if (!right) {
        orr_fail(error, "%s: %s", path, fault.text);
    } else if (drawn < LEAST_SHARE_INSIDE * COUNT) {
        right = orr_fail(error, "the game drew only %d bodies", drawn);
    } else if (strncmp(date, START, strlen(START)) == 0) {
        right = orr_fail(error, "the game's clock did not run");
    } else {
        *frames_per_s = 1000 / median_ms;
        game->slow_frames_ms[game->runs++] = slow_ms;
    }
    json_decref(stats);
    return right;
}

static bool play(void *context, double *frames_per_s, OrrError *error)
{
    Game *game = context;
    char stats[4096];
    orr_text_format(stats, sizeof stats, "%s/stats.json", bench_folder());
    const char *arguments[] = {"orrery",
                               "--new",
                               "--play",
                               "--autopilot",
                               "--seed",
                               "1",
                               "--tick",
                               "1d",
                               "--size",
                               "1280x720",
                               "--focus",
                               "sun",
                               "--view",
                               VIEW_AU,
                               "--frames",
                               "120",
                               "--mod",
                               game->mod,
                               "--stats",
                               stats,
                               "--user-dir",
                               bench_folder(),
                               game->is_paced ? NULL : "--year-ms",
                               "0",
                               NULL};
    static BenchRun run;
    return bench_run_program(arguments, &run, error) &&
           read_stats(game, stats, frames_per_s, error);
}

/* ---- Plain points ---- */

typedef struct {
    OrrVec2 *points; /* from -1 to 1 across the window */
    uint32_t count;
    uint32_t lit; /* how many pixels have a point in them */
} Points;

static void project_sol(const StarSystem *sol, Points *points)
{
    Lens lens = lens_facing(MAP_TILT_RAD, 0);
    lens.units_per_au = HEIGHT / 2.0 / strtod(VIEW_AU, NULL);
    lens.anchor_spot = (Spot){WIDTH / 2.0, HEIGHT / 2.0};
    double time_s = (double)orr_date_to_time((OrrDate){.year = 2050, .month = 1, .day = 1});
    points->count = sol->body_count + sol->belt_body_count;
    points->points = orr_alloc(points->count, sizeof(OrrVec2));
    bool *lit = orr_alloc((size_t)WIDTH * HEIGHT, sizeof *lit);
    for (BodyId body = 0; body < points->count; body++) {
        Spot spot = lens_project(&lens, atlas_position(sol, body, time_s));
        points->points[body] =
            (OrrVec2){(float)(2 * spot.x / WIDTH - 1), (float)(1 - 2 * spot.y / HEIGHT)};
        if (spot.x >= 0 && spot.x < WIDTH && spot.y >= 0 && spot.y < HEIGHT) {
            bool *pixel = &lit[(int)spot.y * WIDTH + (int)spot.x];
            points->lit += !*pixel;
            *pixel = true;
        }
    }
    free(lit);
}

static bool load_points(const char *mod, Points *points, OrrError *error)
{
    Content *content = content_load(&(ContentDef){.mod_paths = &mod, .mod_count = 1}, error);
    if (!content)
        return false;
    Atlas *atlas = atlas_create(content, 1, 1);
    project_sol(&atlas->systems[0], points);
    atlas_destroy(atlas);
    content_destroy(content);
    return true;
}

/* What it makes goes with the window. */
static void prepare_gl(const Points *points)
{
    const char *sources[] = {"#version 330 core\nlayout(location = 0) in vec2 at;\n"
                             "void main() { gl_Position = vec4(at, 0.0, 1.0); }",
                             "#version 330 core\nout vec4 result;\n"
                             "void main() { result = vec4(1.0); }"};
    GLuint program = glCreateProgram(), array, buffer;
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(points->count * sizeof(OrrVec2)), points->points,
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
}

static void draw_points(const Points *points)
{
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_POINTS, 0, (GLsizei)points->count);
    glFinish();
}

static bool check_points(const Points *points, OrrError *error)
{
    uint8_t *reds = orr_alloc(WIDTH, HEIGHT);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RED, GL_UNSIGNED_BYTE, reds);
    uint32_t lit = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        lit += reds[i] != 0;
    free(reds);
    return fabs((double)lit / points->lit - 1) < 0.01 ||
           orr_fail(error, "the GL points lit %u pixels, not %u", lit, points->lit);
}

static bool show_points(void *context, double *frames_per_s, OrrError *error)
{
    const Points *points = context;
    OrrWindow *window = orr_window_open(&(OrrWindowDef){.width = WIDTH, .height = HEIGHT}, error);
    if (!window)
        return false;
    prepare_gl(points);
    draw_points(points);
    bool right = check_points(points, error);
    double frames_s[PEER_FRAMES];
    for (int i = 0; i < PEER_FRAMES; i++) {
        double began_s = bench_now_s();
        draw_points(points);
        orr_window_present(window);
        frames_s[i] = bench_now_s() - began_s;
    }
    *frames_per_s = 1 / bench_median(frames_s, PEER_FRAMES);
    orr_window_close(window);
    return right;
}

BENCHMARK(bodies, "bodies", 10, "1M catalogue bodies solved and drawn in each frame of the game")
{
    Game flat_out = {0};
    orr_text_format(flat_out.mod, sizeof flat_out.mod, "%s/million", bench_folder());
    Game paced = flat_out;
    paced.is_paced = true;
    Points points = {0};
    BenchSide sides[] = {{.measure = play, .context = &flat_out},
                         {.measure = show_points, .context = &points}};
    double paced_per_s = 0;
    bool right =
        bodies_write_mod(flat_out.mod, COUNT, error) && load_points(flat_out.mod, &points, error) &&
        bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error) && play(&paced, &paced_per_s, error);
    free(points.points);
    if (!right)
        return false;
    BenchRow row = {.unit = "frames/s", .peer = sides[1].median, .peer_name = "GL points"};
    const struct {
        const char *name;
        double ours, target;
    } rows[] = {{NULL, sides[0].median, 8},
                {"99% of frames", 1000 / bench_median(flat_out.slow_frames_ms, ROUNDS), 0},
                {"at its own pace", paced_per_s, 0}};
    for (size_t i = 0; i < ORR_COUNT(rows); i++) {
        row.name = rows[i].name;
        row.ours = rows[i].ours;
        row.target = rows[i].target;
        bench_report(&row);
    }
    return true;
}
