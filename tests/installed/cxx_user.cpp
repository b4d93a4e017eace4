// A program in C++20 on the installed engine, which uses each macro that has a form for C++.
#include <orrery/orrery.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace
{
enum class Crop { oats, beans };

struct Plot {
    char name[8];
    Crop crop;
    float height_m;
    int32_t yields[3];
    uint32_t yield_count;
    OrrVec3 *posts;
    uint32_t post_count;
    bool watered;
};

const char *const crop_names[] = {"oats", "beans", nullptr};

ORR_FIELDS(plot_fields, Plot, {ORR_FIELD(Plot, name)}, {ORR_FIELD(Plot, crop), .names = crop_names},
           {ORR_FIELD(Plot, height_m), .min = 0, .max = 10},
           {ORR_FIELD_LIST(Plot, yields, yield_count)},
           {ORR_FIELD_VECTOR(Plot, posts, post_count, 100), .table = &orr_vec3_fields},
           {ORR_FIELD(Plot, watered)});

constexpr OrrCellBinding height_binding = ORR_CELL_BINDING(0, Plot, height_m);
static_assert(height_binding.member == ORR_CELL_MEMBER_FLOAT);

void grow(OrrSystem *system, OrrEntity plot)
{
    static_cast<Plot *>(orr_entity_get(system, plot, 0))->height_m += 0.25f;
}
} // namespace

ORR_PROCESSOR(farm, growth, .name = "farm:growth", .run = grow, .period = ORR_DAY);
ORR_PROCESSOR_SET(farm);

static void run_a_pulse()
{
    OrrError error;
    const OrrFieldTable *components[] = {&plot_fields};
    OrrPulseDef def = {.start = 1,
                       .lookahead = ORR_HOUR,
                       .system_count = 1,
                       .components = components,
                       .component_count = 1,
                       .processors = ORR_PROCESSORS(farm),
                       .processor_count = ORR_PROCESSOR_COUNT(farm)};
    std::unique_ptr<OrrPulse, decltype(&orr_pulse_destroy)> pulse(orr_pulse_create(&def, &error),
                                                                  orr_pulse_destroy);
    ORR_ASSERT(pulse, "%s", error.message);
    auto sow = [](OrrSystem *system, void *) {
        orr_entity_add(system, orr_entity_create(system), 0);
    };
    orr_pulse_edit(pulse.get(), 0, sow, nullptr);
    orr_pulse_advance(pulse.get(), 8 * ORR_DAY + ORR_HOUR);
    auto plot =
        static_cast<Plot *>(orr_system_components(orr_pulse_system(pulse.get(), 0), 0).items);
    ORR_ASSERT(plot->height_m == 2, "after eight days it is %g m high", plot->height_m);
}

static void draw_a_frame()
{
    OrrError error;
    OrrWindowDef def = {.title = "C++", .width = 64, .height = 64, .hidden = true};
    OrrWindow *window = orr_window_open(&def, &error);
    OrrGfx *gfx = window ? orr_gfx_create(window, &error) : nullptr;
    ORR_ASSERT(gfx, "%s", error.message);
    orr_gfx_begin(gfx, 1, orr_rgb(0));
    orr_draw_rect(gfx, {-8, -8, 32, 32}, 0, orr_rgb(0x00FF00));
    orr_gfx_end(gfx);
    OrrImage image = orr_gfx_read_pixels(gfx);
    ORR_ASSERT(image.pixels[0] == 0 && image.pixels[1] == 255, "the corner is not green");
    std::free(image.pixels);
    orr_gfx_destroy(gfx);
    orr_window_close(window);
}

// With both libraries linked, the listener is deaf unless the audio logs through the same core.
static void hear_the_audio_log()
{
    static std::atomic<bool> heard;
    orr_log_listen([](void *, const char *line) { heard = heard || std::strstr(line, "junk"); },
                   nullptr);
    OrrThreadsDef threads_def = {};
    OrrThreads *threads = orr_threads_start(&threads_def);
    OrrAudioDef audio_def = {.threads = threads};
    OrrAudio *audio = orr_audio_open(&audio_def);
    OrrSoundDef junk = {.name = "junk", .bytes = "no sound", .size = 8};
    OrrPlayDef play = {.sound = orr_audio_add(audio, &junk)};
    for (int tries = 0; tries < 3000 && !heard; tries++) {
        orr_audio_play(audio, &play);
        orr_clock_sleep_ns(nullptr, 10000000);
    }
    ORR_ASSERT(heard, "the listener heard nothing of the broken sound");
    orr_audio_close(audio);
    orr_threads_shutdown(threads);
}

int main()
{
    run_a_pulse();
    draw_a_frame();
    hear_the_audio_log();
}
