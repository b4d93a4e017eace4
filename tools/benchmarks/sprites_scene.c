#include "sprites_scene.h"
#include "harness/bench.h"

#include <orrery/os.h>
#include <orrery/random.h>
#include <orrery/text.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static float roll(OrrRandom *random, double reach)
{
    return (float)orr_random_between(random, -reach, reach);
}

void scene_fill(Scene *scene)
{
    OrrRandom random = orr_random_stream(1, 0);
    for (Mote *mote = scene->motes; mote < scene->motes + SCENE_MOTES; mote++) {
        /* They start anywhere in view, and drift away from the nearer edges. */
        mote->start.x = roll(&random, SCENE_WIDTH / 2.0 / SCENE_ZOOM - 4);
        mote->start.y = roll(&random, SCENE_HEIGHT / 2.0 / SCENE_ZOOM - 2);
        mote->step.x = copysignf(roll(&random, 1), -mote->start.x);
        mote->step.y = copysignf(roll(&random, 1), -mote->start.y);
        mote->angle_rad = roll(&random, 3);
        mote->turn_rad = roll(&random, 0.2);
        mote->tint = orr_rgb((uint32_t)orr_random_next(&random));
    }
    /* A disc with a soft rim and a dark quarter, which shows how it is turned. */
    for (int y = 0; y < MOTE_TEXELS; y++) {
        for (int x = 0; x < MOTE_TEXELS; x++) {
            float from_centre = hypotf((float)x - 7.5f, (float)y - 7.5f);
            scene->texels[y * MOTE_TEXELS + x] =
                orr_fade(orr_rgb(x < 8 && y < 8 ? 0x404040 : 0xffffff), 8.5f - from_centre);
        }
    }
}

/* The sprites are in an FFI array and the batch is for streaming, which is LÖVE at its quickest. */
static const char game[] =
    "local ffi, g = require 'ffi', love.graphics\n"
    "ffi.cdef 'typedef struct { float x, y, dx, dy, angle, turn; uint8_t r, g, b, a; } Mote;'\n"
    "function love.run()\n"
    "  local width, height, count, frames, size, zoom, texels = %d, %d, %d, %d, %d, %d / 100, %d\n"
    "  love.window.setMode(width, height, {vsync = 0})\n"
    "  bytes = love.filesystem.read('scene') -- a global, to outlive the pointer\n"
    "  local motes = ffi.cast('const Mote *', bytes)\n"
    "  local pixels = bytes:sub(count * ffi.sizeof 'Mote' + 1)\n"
    "  local image = g.newImage(love.image.newImageData(texels, texels, 'rgba8', pixels))\n"
    "  image:setFilter('%s')\n"
    "  local batch, submits, began, picture = g.newSpriteBatch(image, count, 'stream'), {}\n"
    "  local scale, middle, now = size / texels, texels / 2, love.timer.getTime\n"
    "  for frame = -2, frames do\n"
    "    if frame == 0 then began = now() end\n"
    "    love.event.pump()\n"
    "    g.origin() g.clear(0, 0, 0)\n"
    "    g.translate(width / 2, height / 2) g.scale(zoom) g.translate(-0.25 * frame, 0)\n"
    "    local submitting = now()\n"
    "    batch:clear()\n"
    "    for i = 0, count - 1 do\n"
    "      local m = motes[i]\n"
    "      batch:setColor(m.r / 255, m.g / 255, m.b / 255)\n"
    "      batch:add(m.x + m.dx * frame, m.y + m.dy * frame, m.angle + m.turn * frame,\n"
    "                scale, scale, middle, middle)\n"
    "    end\n"
    "    submits[#submits + 1] = now() - submitting\n"
    "    g.draw(batch)\n"
    "    if frame == frames then g.captureScreenshot(function(data) picture = data end) end\n"
    "    g.present()\n"
    "  end\n"
    "  local rate = (frames + 1) / (now() - began)\n"
    "  table.sort(submits)\n"
    "  print(rate, submits[math.ceil(#submits / 2)] * 1e9 / count)\n"
    "  local file = io.open(love.filesystem.getSource() .. '/last.png', 'wb')\n"
    "  file:write(picture:encode('png'):getString()) file:close()\n"
    "  return function() return 0 end\n"
    "end\n";

static const char configuration[] = "function love.conf(t) t.modules.audio = false end\n"
                                    "function love.errorhandler(why) io.stderr:write(why) end\n";

bool love_is_installed(void)
{
    char *path = g_find_program_in_path("love");
    bool found = path != NULL;
    g_free(path);
    return found;
}

static bool write_file(const char *name, const void *bytes, size_t size, OrrError *error)
{
    char path[4096];
    orr_text_format(path, sizeof path, "%s/%s", bench_folder(), name);
    int fault = orr_os_replace(path, bytes, size, ORR_FILE_PASSING);
    return !fault || orr_fail(error, "%s: %s", path, strerror(fault));
}

bool love_prepare(const Scene *scene, bool smooth, OrrError *error)
{
    char source[sizeof game + 64];
    orr_text_format(source, sizeof source, game, SCENE_WIDTH, SCENE_HEIGHT, SCENE_MOTES,
                    SCENE_FRAMES, (int)MOTE_SIZE, (int)(SCENE_ZOOM * 100), MOTE_TEXELS,
                    smooth ? "linear" : "nearest");
    return write_file("scene", scene, sizeof *scene, error) &&
           write_file("main.lua", source, strlen(source), error) &&
           write_file("conf.lua", configuration, strlen(configuration), error);
}

bool love_run(double *frames_per_s, double *submit_ns, OrrImage *picture, OrrError *error)
{
    char *output = NULL, *complaints = NULL, *rest = NULL, path[4096];
    char *arguments[] = {"love", (char *)bench_folder(), NULL};
    bool ran = g_spawn_sync(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                            &complaints, NULL, NULL);
    *frames_per_s = ran ? g_ascii_strtod(output, &rest) : 0;
    *submit_ns = ran ? g_ascii_strtod(rest, NULL) : 0;
    ran = *frames_per_s > 0 || orr_fail(error, "LÖVE did not run: %s", ran ? complaints : "");
    g_free(output);
    g_free(complaints);
    orr_text_format(path, sizeof path, "%s/last.png", bench_folder());
    return ran && orr_image_read(path, picture, error);
}
