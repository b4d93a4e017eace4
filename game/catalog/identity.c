/* "(1) Ceres" and "1 Ceres (A801 AA)" are one body, and so are "2014 LT28" and "(2014 LT28)". */
#include "game/catalog/rows.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <string.h>

/* As strspn, which is slow to start with so many letters. */
static size_t count_between(const char *text, char first, char last)
{
    size_t count = 0;
    while (text[count] >= first && text[count] <= last)
        count++;
    return count;
}

static size_t count_digits(const char *text)
{
    return count_between(text, '0', '9');
}

static size_t count_capitals(const char *text)
{
    return count_between(text, 'A', 'Z');
}

static uint64_t key_of(const char *text, size_t length, uint64_t key)
{
    for (size_t i = 0; i < length;) {
        uint64_t letters = 0;
        for (size_t end = i + sizeof letters; i < end && i < length; i++)
            letters = letters << 8 | (unsigned char)text[i] | 0x20u;
        key = orr_hash_u64(key, letters);
    }
    return key | 1;
}

/* The length of "2014 LT28", "A801 AA", "2040 P-L" or "3138 T-1" at the start of `text`, or 0. */
static size_t designation_length(const char *text)
{
    if (!text[0] || count_digits(text + 1) != 3 || text[4] != ' ' ||
        (text[0] != 'A' && count_digits(text) == 0))
        return 0;
    size_t length = count_capitals(text + 5) == 2          ? 7 + count_digits(text + 7)
                    : text[5] && text[6] == '-' && text[7] ? 8
                                                           : 0;
    return length > 0 && strchr(" )", text[length]) ? length : 0;
}

static void set_title(CatalogIdentity *identity, const char *text, size_t length)
{
    while (length > 0 && text[length - 1] == ' ')
        length--;
    orr_text_copy(identity->title, length < CATALOG_NAME_SIZE ? length + 1 : CATALOG_NAME_SIZE,
                  text);
}

/* The letters of a fragment: the B of "73P-B", or of "Schwassmann-Wachmann 3-B". */
static const char *fragment_of(const char *text, size_t length, size_t *letters)
{
    for (*letters = 1; *letters <= 2 && *letters < length; ++*letters)
        if (text[length - *letters - 1] == '-' &&
            count_capitals(text + length - *letters) >= *letters)
            return text + length - *letters;
    *letters = 0;
    return text;
}

/* The length of "1P" or "73P-B" at the start of `text`, or 0. */
static size_t comet_number_length(const char *text)
{
    size_t length = count_digits(text);
    if (length == 0 || !text[length] || !strchr("PCDXIA", text[length++]))
        return 0;
    length += text[length] == '-' ? 1 + count_capitals(text + length + 1) : 0;
    return text[length] == '/' ||
                   (strchr(" ", text[length]) && strchr("PDI", text[count_digits(text)]))
               ? length
               : 0;
}

/* Where "1995 O1" starts, after any "C/"; or NULL. An asteroid's designation has two letters. */
static const char *comet_designation(const char *text)
{
    if (text[0] && text[1] == '/' && strchr("PCDXIA", text[0]))
        return text + 2;
    const char *year = text + (text[0] == '-'), *letter = year + count_digits(year) + 1;
    bool fits = count_digits(year) >= 2 && count_digits(year) <= 4 && letter[-1] == ' ' &&
                count_capitals(letter) == 1 && count_digits(letter + 1) > 0 &&
                strchr(" -", letter[1 + count_digits(letter + 1)]);
    return fits ? text : NULL;
}

/* A/ is for an asteroid on a comet's orbit. */
bool name_is_comet(const char *name)
{
    return name[0] != 'A' && (comet_number_length(name) || comet_designation(name));
}

/* "1P/Halley" or "73P-B/Schwassmann-Wachmann". */
static void identify_numbered_comet(CatalogIdentity *identity, const char *name, size_t length)
{
    size_t letters;
    const char *rest = name + length + (name[length] != '\0');
    const char *fragment = fragment_of(name, length, &letters);
    if (letters == 0)
        fragment = fragment_of(rest, strlen(rest), &letters);
    identity->keys[0] = key_of(fragment, letters, key_of(name, count_digits(name) + 1, 0));
    set_title(identity, rest, strlen(rest));
}

/* "1995 O1 (Hale-Bopp)". */
static void identify_designated_comet(CatalogIdentity *identity, const char *rest)
{
    const char *bracket = strchr(rest, '(');
    identity->keys[1] =
        key_of(rest, bracket ? (size_t)(bracket - rest) - (bracket[-1] == ' ') : strlen(rest), '/');
    if (bracket)
        set_title(identity, bracket + 1, strcspn(bracket + 1, ")"));
}

CatalogIdentity catalog_identify(const char *name)
{
    CatalogIdentity identity = {{0, 0}, "", name_is_comet(name)};
    if (comet_number_length(name)) {
        identify_numbered_comet(&identity, name, comet_number_length(name));
        return identity;
    }
    if (comet_designation(name)) {
        identify_designated_comet(&identity, comet_designation(name));
        return identity;
    }
    if (name[0] == '#') /* only its place in a file */
        return identity;
    const char *rest = name + (name[0] == '(');
    size_t number = designation_length(rest) ? 0 : count_digits(rest);
    if (number > 0 && strchr(" )", rest[number])) {
        identity.keys[0] = key_of(rest, number, 0);
        rest += number + strspn(rest + number, ") ");
    }
    const char *bracket = strchr(rest, '('), *designation = bracket ? bracket + 1 : rest;
    if (designation_length(designation))
        identity.keys[1] = key_of(designation, designation_length(designation), 0);
    if (!designation_length(rest))
        set_title(&identity, rest, strcspn(rest, "("));
    if (!identity.keys[0] && !identity.keys[1])
        identity.keys[1] = key_of(name, strlen(name), 0);
    return identity;
}
