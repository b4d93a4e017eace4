/* Tells the formats apart by what is in a file, never by its name. */
#include "game/catalog/rows.h"

#include <stdlib.h>
#include <string.h>

/* Titles, notes and terms of use come first in many files. */
enum { PREAMBLE_LIMIT = 500 };

static bool looks_like_json(Input *input)
{
    if (input_peek(input) == END_OF_INPUT)
        return false;
    input->text[input->end] = '\0';
    const char *text = input->text + input->next;
    for (text += strspn(text, " \t\r\n"); text[0] == '/' && (text[1] == '/' || text[1] == '*');) {
        const char *end = text[1] == '/' ? strpbrk(text, "\r\n") : strstr(text, "*/");
        if (!end)
            return false;
        end += text[1] == '*' ? 2 : 0;
        text = end + strspn(end, " \t\r\n");
    }
    return text[0] == '{' ||
           (text[0] == '[' && strchr("{[]/", text[1 + strspn(text + 1, " \t\r\n")]));
}

/* Words and dates have few numbers that stand by themselves, and a row of elements has six. */
static bool looks_like_a_row(const char *line)
{
    static const char gaps[] = " \t,;|\"";
    uint32_t numbers = 0;
    for (line += strspn(line, gaps); *line; line += strspn(line, gaps)) {
        size_t length = strcspn(line, gaps);
        numbers += strspn(line, "0123456789.") == length && strcspn(line, "0123456789") < length;
        line += length;
    }
    return numbers >= 6;
}

/* What comes before the line that tells the format. */
typedef struct {
    char last_line[LINE_LIMIT + 1];
    uint64_t row_lines[PREAMBLE_LIMIT];
    uint32_t row_count;
} Preamble;

static void skip_early_rows(Reader *reader, const Preamble *preamble)
{
    uint64_t line = reader->input.line;
    for (uint32_t i = 0; i < preamble->row_count; i++) {
        reader->input.line = preamble->row_lines[i];
        reader_skip(reader, "it looks like a row, but comes before the titles or is out of line");
    }
    reader->input.line = line;
}

static bool read_from(Reader *reader, const Preamble *preamble, char *line)
{
    bool is_csv = csv_recognises(line), is_mpc = mpc_recognises(line);
    if (horizons_recognises(line)) {
        horizons_read(reader, line);
        return true;
    }
    if (!is_csv && !is_mpc && !ruled_recognises(preamble->last_line, line))
        return false;
    skip_early_rows(reader, preamble);
    if (is_csv)
        csv_read(reader, line);
    else if (is_mpc)
        mpc_read(reader, line);
    else
        ruled_read(reader, preamble->last_line, line);
    return true;
}

static bool read_lines(Reader *reader)
{
    Preamble *preamble = orr_alloc(1, sizeof *preamble);
    bool known = false;
    for (char *line;
         reader->input.line < PREAMBLE_LIMIT && (line = input_line(&reader->input, false));) {
        known = read_from(reader, preamble, line);
        if (known)
            break;
        if (looks_like_a_row(line))
            preamble->row_lines[preamble->row_count++] = reader->input.line;
        if (line[0])
            memcpy(preamble->last_line, line, strlen(line) + 1);
    }
    free(preamble);
    return known;
}

bool catalog_read(const CatalogSource *source, const CatalogListener *listener, OrrError *error)
{
    Reader reader = {.listener = listener, .mark = '.', .units_per_au = 1};
    input_open(&reader.input, source, error);
    bool known = looks_like_json(&reader.input);
    if (known)
        json_read(&reader);
    else
        known = read_lines(&reader);
    bool failed = reader.input.failed;
    input_close(&reader.input);
    if (failed)
        return false;
    if (!known)
        return orr_fail(error,
                        "%s: not a catalogue: it has neither the Minor Planet Center's lines nor a "
                        "row of titles such as e, a, i, om, w, ma, epoch",
                        source->name);
    if (reader.bodies + reader.skipped > CATALOG_ROW_LIMIT)
        return orr_fail(error, "%s: more than the %d rows that a catalogue may have", source->name,
                        CATALOG_ROW_LIMIT);
    if (reader.bodies == 0 && reader.skipped > 0)
        return orr_fail(error, "%s: no row places a body (%s)", source->name, reader.first_skip);
    return true;
}
