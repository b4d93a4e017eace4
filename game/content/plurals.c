/* The plural categories of Unicode's CLDR, for counts with at most two decimals. Any thread. */
#include "game/content/language.h"

#include <orrery/text.h>

#include <math.h>
#include <string.h>

typedef struct {
    int64_t whole, units, tens; /* the last two are its last figure, and its last two */
    int64_t fraction;           /* its decimals, without trailing zeros */
} Count;

static bool between(int64_t number, int64_t least, int64_t most)
{
    return number >= least && number <= most;
}

static bool is(Count n, int64_t least, int64_t most)
{
    return !n.fraction && between(n.whole, least, most);
}

static const char *never(Count n)
{
    (void)n;
    return "other";
}

static const char *english(Count n)
{
    return is(n, 1, 1) ? "one" : "other";
}

static const char *danish(Count n)
{
    return n.fraction && n.whole <= 1 ? "one" : english(n);
}

static const char *hindi(Count n)
{
    return n.whole == 0 ? "one" : english(n);
}

static const char *spanish(Count n)
{
    return !n.fraction && n.whole > 0 && n.whole % 1000000 == 0 ? "many" : english(n);
}

static const char *french(Count n)
{
    return n.whole <= 1 ? "one" : spanish(n);
}

static const char *by_last_figures(int64_t number, const char *otherwise)
{
    return between(number % 100, 11, 14) ? otherwise
           : number % 10 == 1            ? "one"
           : between(number % 10, 2, 4)  ? "few"
                                         : otherwise;
}

static const char *russian(Count n)
{
    return n.fraction ? "other" : by_last_figures(n.whole, "many");
}

static const char *croatian(Count n)
{
    return by_last_figures(n.fraction ? n.fraction : n.whole, "other");
}

static const char *icelandic(Count n)
{
    return strcmp(croatian(n), "one") == 0 ? "one" : "other";
}

static const char *polish(Count n)
{
    return n.whole > 1 && !n.fraction && n.units == 1 ? "many" : russian(n);
}

static const char *czech(Count n)
{
    return n.fraction ? "many" : is(n, 2, 4) ? "few" : english(n);
}

static const char *slovenian(Count n)
{
    return n.fraction || between(n.tens, 3, 4) ? "few"
           : n.tens == 1                       ? "one"
           : n.tens == 2                       ? "two"
                                               : "other";
}

static const char *romanian(Count n)
{
    return is(n, 1, 1)                                            ? "one"
           : n.fraction || n.whole == 0 || between(n.tens, 1, 19) ? "few"
                                                                  : "other";
}

static const char *lithuanian(Count n)
{
    return n.fraction                                ? "many"
           : n.units == 0 || between(n.tens, 11, 19) ? "other"
           : n.units == 1                            ? "one"
                                                     : "few";
}

static const char *latvian(Count n)
{
    bool is_zero =
        n.fraction ? between(n.fraction, 11, 19) : n.units == 0 || between(n.tens, 11, 19);
    return is_zero ? "zero" : icelandic(n);
}

static const char *arabic(Count n)
{
    return is(n, 0, 0)                ? "zero"
           : is(n, 2, 2)              ? "two"
           : n.fraction || n.tens < 3 ? english(n)
           : n.tens <= 10             ? "few"
                                      : "many";
}

static const char *hebrew(Count n)
{
    return n.whole == 0 && n.fraction ? "one" : is(n, 2, 2) ? "two" : english(n);
}

static const char *irish(Count n)
{
    return is(n, 2, 2) ? "two" : is(n, 3, 6) ? "few" : is(n, 7, 10) ? "many" : english(n);
}

static const char *welsh(Count n)
{
    static const char *const names[] = {"zero", "one", "two", "few", "other", "other", "many"};
    return is(n, 0, 6) ? names[n.whole] : "other";
}

const char *plural_category(const char *code, double count)
{
    static const struct {
        const char *codes;
        const char *(*rule)(Count n);
    } families[] = {{" pt-pt es it ca ", spanish},
                    {" fr pt ", french},
                    {" ja zh ko th vi id ms my km lo ", never},
                    {" da ", danish},
                    {" hi bn fa gu kn am zu ", hindi},
                    {" ru uk be ", russian},
                    {" hr sr bs ", croatian},
                    {" is mk ", icelandic},
                    {" pl ", polish},
                    {" cs sk ", czech},
                    {" sl ", slovenian},
                    {" ro ", romanian},
                    {" lt ", lithuanian},
                    {" lv ", latvian},
                    {" ar ", arabic},
                    {" he ", hebrew},
                    {" ga ", irish},
                    {" cy ", welsh}};
    int64_t hundredths = llround(fmin(fabs(count), 1e15) * 100), fraction = hundredths % 100;
    Count n = {hundredths / 100, hundredths / 100 % 10, hundredths / 100 % 100,
               fraction % 10 ? fraction : fraction / 10};
    char whole[LANGUAGE_CODE_SIZE + 2], bare[LANGUAGE_CODE_SIZE + 2];
    orr_text_format(whole, sizeof whole, " %s ", code);
    orr_text_format(bare, sizeof bare, " %.*s ", (int)strcspn(code, "-"), code);
    for (size_t i = 0; i < ORR_COUNT(families); i++)
        if (strstr(families[i].codes, whole) || strstr(families[i].codes, bare))
            return families[i].rule(n);
    return english(n);
}
