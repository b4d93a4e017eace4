/* The names under which JPL and the Minor Planet Center have published each element. */
#include "game/catalog/rows.h"

#include <stdio.h>
#include <string.h>

enum { TITLE_SIZE = 48 };

/* In lower case and without punctuation, each between spaces. */
static const struct {
    const char *title, *aliases;
} meanings[COLUMN_COUNT] = {
    [COLUMN_E] = {"e", " e ec ecc eccentricity "},
    [COLUMN_I] = {"i", " i in inc incl inclination "},
    [COLUMN_NODE] = {"om", " om node omega ascendingnode longitudeofascendingnode "},
    [COLUMN_ARGUMENT] = {"w", " w peri argperi argumentofperihelion "},
    [COLUMN_A] = {"a", " a semimajoraxis "},
    [COLUMN_Q] = {"q", " q qr periheliondist periheliondistance "},
    [COLUMN_APHELION] = {"ad", " ad apheliondist apheliondistance "},
    [COLUMN_MEAN_MOTION] = {"n", " n meanmotion meandailymotion "},
    [COLUMN_PERIOD_DAYS] = {"per", " per pr perd "},
    [COLUMN_PERIOD_YEARS] = {"per_y", " pery orbitalperiod "},
    [COLUMN_MEAN_ANOMALY] = {"ma", " ma m meananomaly "},
    [COLUMN_PERIHELION_YEAR] = {"year", " yearofperihelion "},
    [COLUMN_PERIHELION_MONTH] = {"month", " monthofperihelion "},
    [COLUMN_PERIHELION_DAY] = {"day", " dayofperihelion "},
    [COLUMN_DIAMETER] = {"diameter", " diameter "},
    [COLUMN_MAGNITUDE] = {"H", " h absolutemagnitude "},
    [COLUMN_ALBEDO] = {"albedo", " albedo "},
    [COLUMN_EPOCH] = {"epoch", " epoch epochjd epochmjd mjd mjdtdb jdtdb "},
    [COLUMN_EPOCH_CALENDAR] = {"epoch_cal", " epochcal "},
    [COLUMN_PERIHELION] = {"tp", " tp tpjd tpmjd periheliondatejd periheliondate "},
    [COLUMN_PERIHELION_CALENDAR] = {"tp_cal", " tpcal "},
    [COLUMN_FULL_NAME] = {"full_name",
                          " fullname objectfullname targetname object designationandname numname "},
    [COLUMN_NAME] = {"name", " name iauname "},
    [COLUMN_NUMBER] = {"number", " number num "},
    [COLUMN_DESIGNATION] = {"pdes",
                            " pdes des desn desig designation principaldesig primarydesignation "},
    [COLUMN_PREFIX] = {"prefix", " prefix "},
    [COLUMN_ID] = {"spkid", " spkid id "},
    [COLUMN_EQUINOX] = {"equinox", " equinox "},
};

const char *column_title(Column column)
{
    return meanings[column].title;
}

/* A unit in brackets is dropped if it is the usual one, and otherwise spoils the match. */
static Column meaning_of(const char *title)
{
    static const char units[] = " au deg degrees d degd degday tdb tt jd mjd mag ";
    char word[TITLE_SIZE + 2] = " ";
    size_t length = 1, unit = 0;
    for (; *title && length < TITLE_SIZE; title++) {
        char lower = (char)(*title | 0x20);
        if ((*title == '(' || *title == '[') && !unit)
            word[unit = length++] = ' ';
        if ((lower >= 'a' && lower <= 'z') || (*title >= '0' && *title <= '9'))
            word[length++] = lower;
    }
    memcpy(word + length, " ", 2);
    if (unit && (strstr(units, word + unit) || strcmp(word, " diameter km ") == 0))
        word[unit + 1] = '\0';
    else if (unit)
        return COLUMN_UNKNOWN;
    Column column = 0;
    while (column < COLUMN_COUNT && !strstr(meanings[column].aliases, word))
        column++;
    return column;
}

/* Horizons writes q and Q for the two ends of an orbit, and Omega and omega for two angles. The
 * first of each pair keeps the usual meaning where letter case cannot tell. */
static void settle_twins(const char *const *titles, uint32_t count, Column *columns, Column usual,
                         Column other, const char *of_other)
{
    uint32_t first = count;
    for (uint32_t i = 0; i < count; i++) {
        if (columns[i] != usual)
            continue;
        if (first == count)
            first = i;
        else if (strcmp(titles[i], of_other) == 0)
            columns[i] = other;
        else if (strcmp(titles[first], of_other) == 0)
            columns[first] = other;
    }
}

void columns_name(const char *const *titles, uint32_t count, Column *columns)
{
    for (uint32_t i = 0; i < count; i++)
        columns[i] = meaning_of(titles[i]);
    settle_twins(titles, count, columns, COLUMN_Q, COLUMN_APHELION, "Q");
    settle_twins(titles, count, columns, COLUMN_NODE, COLUMN_ARGUMENT, "omega");
    bool taken[COLUMN_COUNT + 1] = {false};
    for (uint32_t i = 0; i < count; i++) {
        Column column = columns[i];
        columns[i] = taken[column] ? COLUMN_UNKNOWN : column;
        taken[column] = true;
    }
}

uint32_t columns_count_elements(const Column *columns, uint32_t count)
{
    uint32_t elements = 0;
    for (uint32_t i = 0; i < count; i++)
        elements += columns[i] < COLUMN_DIAMETER ||
                    (columns[i] >= COLUMN_EPOCH && columns[i] < COLUMN_FULL_NAME);
    return elements;
}

void columns_check(Reader *reader, const Column *columns, uint32_t count)
{
    bool has[COLUMN_COUNT + 1] = {false};
    for (uint32_t i = 0; i < count; i++)
        has[columns[i]] = true;
    bool has_time =
        has[COLUMN_PERIHELION] || has[COLUMN_PERIHELION_CALENDAR] ||
        (has[COLUMN_PERIHELION_YEAR] && has[COLUMN_PERIHELION_MONTH] && has[COLUMN_PERIHELION_DAY]);
    bool has_period =
        has[COLUMN_MEAN_MOTION] || has[COLUMN_PERIOD_DAYS] || has[COLUMN_PERIOD_YEARS];
    int sizes = has[COLUMN_A] + has[COLUMN_Q] + has[COLUMN_APHELION];
    const struct {
        bool present;
        const char *words;
    } needs[] = {
        {has[COLUMN_E] || sizes >= 2, "e (eccentricity)"},
        {sizes > 0 || has_period, "a or q (the size of the orbit)"},
        {has[COLUMN_I], "i (inclination)"},
        {has[COLUMN_NODE], "om (ascending node)"},
        {has[COLUMN_ARGUMENT], "w (argument of perihelion)"},
        {has_time || has[COLUMN_MEAN_ANOMALY], "ma (mean anomaly) or tp (time of perihelion)"},
        {has_time || has[COLUMN_EPOCH] || has[COLUMN_EPOCH_CALENDAR],
         "epoch (the date of ma) or tp (time of perihelion)"},
    };
    char missing[400] = "";
    for (size_t i = 0, used = 0; i < ORR_COUNT(needs); i++)
        if (!needs[i].present)
            used += (size_t)snprintf(missing + used, sizeof missing - used, "%s%s",
                                     used ? "; " : "", needs[i].words);
    if (missing[0])
        reader_fail(reader, "no body can be placed. Missing columns: %s", missing);
}
