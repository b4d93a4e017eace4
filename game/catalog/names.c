/* Puts a body's name together from the cells that a row has, as JPL's full_name would give it. */
#include "game/catalog/rows.h"
#include "game/catalog/values.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* Empty if the row lacks it. */
typedef struct {
    char text[CATALOG_NAME_SIZE];
} Part;

static Part part_of(const Row *row, Column column)
{
    Part part;
    part.text[0] = '\0';
    if (row->cells[column] && !value_is_blank(row->cells[column]))
        input_copy_name(part.text, row->cells[column]);
    return part;
}

/* "73P-B" and "Schwassmann-Wachmann 3", or "C", "2020 M3" and "ATLAS". */
static bool name_comet(const char *prefix, const char *designation, const char *title, char *name)
{
    size_t number = strspn(designation, DIGITS);
    const char *after = designation + number;
    if (strchr(designation, '/'))
        return false;
    if (number > 0 && *after && strchr("PDI", *after) && (!after[1] || after[1] == '-')) {
        if (!title[0])
            return false;
        orr_text_format(name, CATALOG_NAME_SIZE, "%.*s/%s%s", (int)number + 1, designation, title,
                        after + 1);
        return true;
    }
    bool has_prefix = prefix[0] && !prefix[1] && strchr("PCDXIA", prefix[0]);
    if (!designation[0] || (!has_prefix && !name_is_comet(designation)))
        return false;
    orr_text_format(name, CATALOG_NAME_SIZE, title[0] ? "%s%s%s (%s)" : "%s%s%s%s",
                    has_prefix ? prefix : "", has_prefix ? "/" : "", designation, title);
    return true;
}

bool row_name(const Row *row, char name[CATALOG_NAME_SIZE])
{
    Part full = part_of(row, COLUMN_FULL_NAME);
    if (full.text[0]) {
        memcpy(name, full.text, strlen(full.text) + 1);
        return true;
    }
    Part number = part_of(row, COLUMN_NUMBER), designation = part_of(row, COLUMN_DESIGNATION),
         title = part_of(row, COLUMN_NAME);
    if (name_comet(part_of(row, COLUMN_PREFIX).text, designation.text, title.text, name))
        return true;
    const char *first = number.text[0] ? number.text : designation.text;
    const char *second = title.text[0] || !number.text[0] ? title.text : designation.text;
    orr_text_format(name, CATALOG_NAME_SIZE, "%s%s%s", first, first[0] && second[0] ? " " : "",
                    second);
    if (!name[0])
        orr_text_copy(name, CATALOG_NAME_SIZE, part_of(row, COLUMN_ID).text);
    return name[0];
}

/* ---- The Minor Planet Center's packed forms ---- */

/* Digits run from 0 to 9, then A to Z, then a to z. Negative if one is none of those. */
static int32_t base_62(const char *text, int length)
{
    static const char digits[] = DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    int32_t number = 0;
    for (int i = 0; i < length; i++) {
        const char *digit = text[i] ? strchr(digits, text[i]) : NULL;
        if (!digit)
            return -1;
        number = number * 62 + (int32_t)(digit - digits);
    }
    return number;
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

/* "00433", "A0345" for 100345, or "~0002" for 620002. */
static bool unpack_number(const char *packed, char *name)
{
    if (strlen(packed) != 5 || base_62(packed + 1, 4) < 0 ||
        (packed[0] != '~' && (base_62(packed, 1) < 0 || strspn(packed + 1, DIGITS) != 4)))
        return false;
    orr_text_format(name, CATALOG_NAME_SIZE, "%ld",
                    packed[0] == '~' ? 620000L + base_62(packed + 1, 4)
                                     : 10000L * base_62(packed, 1) + strtol(packed + 1, NULL, 10));
    return true;
}

/* "K14L28T" for 2014 LT28, "J94P01b" for the comet 1994 P1-B, "PLS2040" for 2040 P-L, or "_OA004T"
 * for 2024 AC631. */
static bool unpack_designation(const char *packed, const char *prefix, char *name)
{
    enum { LETTERS = 25, FIRST_EXTENDED_CYCLE = 620, FIRST_MODERN_YEAR = 1925 };
    if (strlen(packed) != 7 || base_62(packed + 1, 1) < 0 || base_62(packed + 3, 4) < 0)
        return false;
    if (packed[0] == '_' && is_capital(packed[2])) {
        int32_t order = base_62(packed + 3, 4);
        return orr_text_format(name, CATALOG_NAME_SIZE, "%s%d %c%c%d", prefix,
                               2000 + base_62(packed + 1, 1), packed[2],
                               "ABCDEFGHJKLMNOPQRSTUVWXYZ"[order % LETTERS],
                               FIRST_EXTENDED_CYCLE + order / LETTERS);
    }
    if (packed[2] == 'S' && strspn(packed + 3, DIGITS) == 4)
        return orr_text_format(name, CATALOG_NAME_SIZE, "%s %c-%c", packed + 3, packed[0],
                               packed[1]);
    if (base_62(packed, 1) < 0 || strspn(packed + 1, DIGITS) != 2 || !is_capital(packed[3]))
        return false;
    int32_t year = 100 * base_62(packed, 1) + 10 * base_62(packed + 1, 1) + base_62(packed + 2, 1);
    int32_t cycle = 10 * base_62(packed + 4, 1) + base_62(packed + 5, 1);
    char last = packed[6], count[16] = "";
    if (cycle > 0)
        orr_text_format(count, sizeof count, "%d", cycle);
    if (last == '0')
        return orr_text_format(name, CATALOG_NAME_SIZE, "%s%d %c%s", prefix, year, packed[3],
                               count);
    if (!is_capital(last))
        return orr_text_format(name, CATALOG_NAME_SIZE, "%s%d %c%s-%c", prefix, year, packed[3],
                               count, last - 'a' + 'A');
    bool is_early = year < FIRST_MODERN_YEAR; /* these have A for the 1 of their year */
    return orr_text_format(name, CATALOG_NAME_SIZE, "%s%s%d %c%c%s", prefix, is_early ? "A" : "",
                           is_early ? year - 1000 : year, packed[3], last, count);
}

/* A comet has its number in four digits, if it has one; its kind; and then its designation, or the
 * letters of a fragment. */
static void unpack_comet(const char *packed, char *name)
{
    size_t number = strspn(packed, DIGITS);
    if (!packed[number] || !strchr("PCDXIA", packed[number]))
        return;
    if (number == 0)
        unpack_designation(packed + 1, (const char[]){packed[0], '/', '\0'}, name);
    if (number != 4)
        return;
    const char *letters = packed + 5 + strspn(packed + 5, " ");
    char fragment[4] = "";
    for (size_t i = 0; strlen(letters) <= 2 && letters[i] >= 'a' && letters[i] <= 'z'; i++) {
        fragment[0] = '-';
        fragment[i + 1] = (char)(letters[i] - 'a' + 'A');
    }
    orr_text_format(name, CATALOG_NAME_SIZE, "%ld%c%s", strtol(packed, NULL, 10), packed[4],
                    fragment);
}

void name_unpack(char name[CATALOG_NAME_SIZE])
{
    char packed[CATALOG_NAME_SIZE];
    orr_text_copy(packed, sizeof packed, name);
    if (!unpack_number(packed, name) && !unpack_designation(packed, "", name))
        unpack_comet(packed, name);
}
