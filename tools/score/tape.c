#include "tape.h"

#include <stdlib.h>

static const double highest_peak_db = -2; /* leaves room for the encoder's overshoot */
static const double moment_s = 0.2;

Take take_create(double seconds)
{
    uint32_t count = frames_in(seconds);
    return (Take){orr_alloc(count + 1, sizeof(Frame)), count};
}

/* The mean power of the loudest stretch of `window` frames. */
static double loudest_power(Take take, uint32_t window)
{
    double sum = 0, most = 0;
    for (uint32_t i = 0; i < take.count; i++) {
        Frame entering = take.frames[i],
              leaving = i >= window ? take.frames[i - window] : (Frame){0};
        sum += (double)entering.left * entering.left + (double)entering.right * entering.right;
        sum -= (double)leaving.left * leaving.left + (double)leaving.right * leaving.right;
        most = fmax(most, sum);
    }
    return most / window;
}

static void lengthen(Tape *tape, uint32_t count)
{
    tape->dry = orr_grow(tape->dry, &tape->dry_capacity, count, sizeof(Frame));
    tape->send = orr_grow(tape->send, &tape->send_capacity, count, sizeof(Frame));
    tape->count = count > tape->count ? count : tape->count;
}

static void add_scaled(Frame *sum, Frame frame, double left, double right)
{
    sum->left += (float)(frame.left * left);
    sum->right += (float)(frame.right * right);
}

void tape_lay(Tape *tape, Take take, double at_s, Seat seat)
{
    uint32_t first = frames_in(at_s);
    lengthen(tape, first + take.count);
    double gain = gain_of(seat.level_db) / sqrt(loudest_power(take, frames_in(moment_s)));
    double angle = (1 + seat.pan) * ORR_PI / 4, left = gain * cos(angle), right = gain * sin(angle);
    for (uint32_t i = 0; i < take.count; i++) {
        add_scaled(&tape->dry[first + i], take.frames[i], left, right);
        add_scaled(&tape->send[first + i], take.frames[i], left * seat.room, right * seat.room);
    }
    free(take.frames);
}

typedef struct {
    double b0, b1, b2, a1, a2;
} Biquad;

static void filter(Take take, Biquad f)
{
    for (uint32_t side = 0; side < 2; side++) {
        double first = 0, second = 0;
        for (uint32_t i = 0; i < take.count; i++) {
            float *sample = side ? &take.frames[i].right : &take.frames[i].left;
            double in = *sample, out = f.b0 * in + first;
            first = f.b1 * in - f.a1 * out + second;
            second = f.b2 * in - f.a2 * out;
            *sample = (float)out;
        }
    }
}

/* The two stages of the K-weighting of ITU-R BS.1770. The second also serves to cut rumble. */
static const Biquad head_mod_list = {1.53512485958697, -2.69169618940638, 1.19839281085285,
                                     -1.69065929318241, 0.73248077421585};
static const Biquad low_cut = {1, -2, 1, -1.99004745483398, 0.99007225036621};

static double loudness_lufs(Take take, uint32_t window)
{
    Take weighted = {orr_alloc(take.count, sizeof(Frame)), take.count};
    for (uint32_t i = 0; i < take.count; i++)
        weighted.frames[i] = take.frames[i];
    filter(weighted, head_mod_list);
    filter(weighted, low_cut);
    double power = loudest_power(weighted, window);
    free(weighted.frames);
    return 10 * log10(power) - 0.691;
}

static double size_of(Frame frame)
{
    return fmaxf(fabsf(frame.left), fabsf(frame.right));
}

static void set_loudness(Take take, double lufs, uint32_t window)
{
    double peak = 0;
    for (uint32_t i = 0; i < take.count; i++)
        peak = fmax(peak, size_of(take.frames[i]));
    float gain =
        (float)fmin(gain_of(lufs - loudness_lufs(take, window)), gain_of(highest_peak_db) / peak);
    for (uint32_t i = 0; i < take.count; i++)
        take.frames[i] = (Frame){take.frames[i].left * gain, take.frames[i].right * gain};
}

static uint32_t audible_count(Take take)
{
    const double faintest = gain_of(-62);
    uint32_t count = take.count;
    while (count > 1 && size_of(take.frames[count - 1]) < faintest)
        count--;
    return count;
}

Take tape_finish(Tape *tape, Finish finish)
{
    lengthen(tape, tape->count + frames_in(finish.decay_s * 1.5));
    Take mix = {tape->dry, tape->count};
    Take room = reverberate((Take){tape->send, tape->count}, finish.decay_s);
    for (uint32_t i = 0; i < mix.count; i++)
        add_scaled(&mix.frames[i], room.frames[i], 1, 1);
    free(room.frames);
    free(tape->send);
    *tape = (Tape){0};
    filter(mix, low_cut);

    uint32_t loop = frames_in(finish.loop_s);
    if (loop) {
        ORR_ASSERT(loop <= mix.count, "the piece ends in silence");
        for (uint32_t i = loop; i < mix.count; i++)
            add_scaled(&mix.frames[i % loop], mix.frames[i], 1, 1);
        mix.count = loop;
    }
    set_loudness(mix, finish.lufs, loop ? loop : frames_in(moment_s));
    if (!loop)
        mix.count = audible_count(mix);
    return mix;
}
