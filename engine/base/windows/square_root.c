/* Stands in for sqrt, by the linker's --wrap. MinGW's rounds twice, through the x87 unit, and a
 * build that is not optimised calls it, so it would have other bits than the rest. Any thread. */
#include <emmintrin.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's name for it */
double __wrap_sqrt(double x);

double __wrap_sqrt(double x)
{
    return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(x)));
}
/* NOLINTEND(bugprone-reserved-identifier) */
