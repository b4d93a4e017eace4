/* Compiled with -ffast-math, under which glibc offers libmvec's sine and cosine to the vectoriser.
 * Unlike Orrery, it may fuse multiplies with adds. `objdump -dr` of its object shows the calls,
 * such as _ZGVdN4v_sin for AVX2 and _ZGVeN8v_sin for AVX-512. Clang 14 calls the first for both. */
#include "kepler_vector.h"

#include "engine/orbit/kepler.h"
#include "engine/orbit/lanes.h"

/* The scalar loop of kepler.c, run on a block until all of it has converged. The sine and the
 * cosine are in loops apart, or the compiler would make one call of sincos, which it cannot
 * vectorise. */
ALWAYS_INLINE void solve_block(const double *restrict e, const double *restrict mean,
                               double *restrict x, double *restrict y)
{
    double anomaly[NEWTON_BLOCK], sine[NEWTON_BLOCK], cosine[NEWTON_BLOCK], step[NEWTON_BLOCK];
    double longest;
    for (int i = 0; i < NEWTON_BLOCK; i++)
        anomaly[i] = mean[i] + copysign(0.85 * e[i], mean[i]);
    do {
        longest = 0;
#pragma omp simd
        for (int i = 0; i < NEWTON_BLOCK; i++)
            sine[i] = sin(anomaly[i]);
#pragma omp simd
        for (int i = 0; i < NEWTON_BLOCK; i++)
            cosine[i] = cos(anomaly[i]);
#pragma omp simd reduction(max : longest)
        for (int i = 0; i < NEWTON_BLOCK; i++) {
            step[i] = (mean[i] - anomaly[i] + e[i] * sine[i]) / (1 - e[i] * cosine[i]);
            anomaly[i] += step[i];
            longest = fmax(longest, fabs(step[i]));
        }
    } while (longest > 1e-7);
#pragma omp simd
    for (int i = 0; i < NEWTON_BLOCK; i++) {
        x[i] = cosine[i] - sine[i] * step[i] - e[i];
        y[i] = (sine[i] + cosine[i] * step[i]) * sqrt(1 - e[i] * e[i]);
    }
}

typedef struct {
    const char *name;
    void (*solve)(const double *e, const double *mean, double *x, double *y);
} Path;

static void solve_portable(const double *e, const double *mean, double *x, double *y)
{
    solve_block(e, mean, x, y);
}

#if defined(__x86_64__)
__attribute__((target("avx2,fma"))) static void solve_avx2(const double *e, const double *mean,
                                                           double *x, double *y)
{
    solve_block(e, mean, x, y);
}

__attribute__((target("avx512f,avx512dq,fma"))) static void
solve_avx512(const double *e, const double *mean, double *x, double *y)
{
    solve_block(e, mean, x, y);
}

static const Path paths[] = {[KEPLER_PORTABLE] = {"Newton with libmvec, SSE2", solve_portable},
                             [KEPLER_AVX2] = {"Newton with libmvec, AVX2", solve_avx2},
                             [KEPLER_AVX512] = {"Newton with libmvec, AVX-512", solve_avx512}};
#else
static const Path paths[] = {{"Newton in blocks, vectorised if libm allows", solve_portable}};
#endif

void newton_solve_vectors(const double *e, const double *mean, size_t count, double *x, double *y)
{
    const Path *path = &paths[orr_kepler_widest_path()];
    for (size_t i = 0; i < count; i += NEWTON_BLOCK)
        path->solve(e + i, mean + i, x + i, y + i);
}

const char *newton_vectors_name(void)
{
    return paths[orr_kepler_widest_path()].name;
}
