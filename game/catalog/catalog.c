/* Tells the formats apart by what is in a file, never by its name. */
#include "game/catalog/rows.h"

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

static bool read_lines(Reader *reader)
{
    for (char *line;
         reader->input.line < PREAMBLE_LIMIT && (line = input_line(&reader->input, false));) {
        if (csv_read(reader, line))
            return true;
        if (mpc_recognises(line)) {
            mpc_read(reader, line);
            return true;
        }
    }
    return false;
}

bool catalog_read(const CatalogSource *source, const CatalogListener *listener, OrrError *error)
{
    Reader reader = {.listener = listener, .mark = '.'};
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
