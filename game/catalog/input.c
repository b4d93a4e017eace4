#include "game/catalog/input.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK = 1 << 16, TEXT_SIZE = LINE_LIMIT + 4 * CHUNK, GZIP_WINDOW = 16 + MAX_WBITS };
#define UNPACKED_LIMIT ((uint64_t)2 << 30)

/* A spreadsheet may write out all its 1,048,576 rows, however few are filled. */
enum { BARREN_SIZE_LIMIT = 64 << 20, BARREN_LINE_LIMIT = 1100000 };

struct Decoder {
    z_stream gzip;
    bool is_gzip, member_ended, started;
    OrrEncoding encoding;
    uint64_t unpacked;
    unsigned char packed[CHUNK];
    char plain[CHUNK];
    size_t plain_size; /* bytes that wait to be converted */
};

static int64_t fail(Input *input, const char *cause)
{
    input->failed = true;
    orr_fail(input->error, "%s: %s", input->source->name, cause);
    return -1;
}

/* Short only at the end, so that the first bytes are enough to tell the format by. */
static int64_t read_fully(Input *input, void *bytes, size_t size)
{
    size_t done = 0;
    for (int64_t got = 1; done < size && got > 0; done += (size_t)got) {
        got = input->source->read(input->source->context, (char *)bytes + done, size - done,
                                  input->error);
        if (got < 0) {
            input->failed = true;
            return -1;
        }
    }
    return (int64_t)done;
}

static int64_t unpack(Input *input, char *bytes, size_t size)
{
    Decoder *decoder = input->decoder;
    z_stream *gzip = &decoder->gzip;
    gzip->next_out = (unsigned char *)bytes;
    gzip->avail_out = (uInt)size;
    while (gzip->avail_out > 0) {
        if (gzip->avail_in == 0) {
            int64_t got = read_fully(input, decoder->packed, CHUNK);
            if (got < 0 || (got == 0 && !decoder->member_ended))
                return got < 0 ? -1 : fail(input, "the gzip file is cut short");
            if (got == 0)
                break;
            input->barren_size += (uint64_t)got; /* empty members unpack to nothing */
            if (input->barren_size > BARREN_SIZE_LIMIT)
                break;
            gzip->next_in = decoder->packed;
            gzip->avail_in = (uInt)got;
        }
        /* As the gzip program does, pass over the zeros that pad a file to a whole block. */
        if (decoder->member_ended && *gzip->next_in == 0)
            break;
        if (decoder->member_ended)
            inflateReset(gzip);
        int result = inflate(gzip, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END)
            return fail(input, "the gzip file is damaged");
        decoder->member_ended = result == Z_STREAM_END;
    }
    return (int64_t)(size - gzip->avail_out);
}

/* Tops up `plain`, and gives how much it added. */
static int64_t read_plain(Input *input)
{
    Decoder *decoder = input->decoder;
    char *room = decoder->plain + decoder->plain_size;
    size_t size = CHUNK - decoder->plain_size;
    int64_t got = decoder->is_gzip ? unpack(input, room, size) : read_fully(input, room, size);
    if (got < 0)
        return -1;
    decoder->plain_size += (size_t)got;
    decoder->unpacked += (uint64_t)got;
    input->barren_size += (uint64_t)got;
    if (input->barren_size > BARREN_SIZE_LIMIT || input->barren_lines > BARREN_LINE_LIMIT)
        return fail(input, "it goes on for over a million lines, or 64 MB, without a body");
    return decoder->unpacked > UNPACKED_LIMIT
               ? fail(input, "larger than the 2 GB that a catalogue may be")
               : got;
}

static bool starts_with(const Decoder *decoder, const char *magic)
{
    return decoder->plain_size >= strlen(magic) &&
           memcmp(decoder->plain, magic, strlen(magic)) == 0;
}

static int64_t start(Input *input)
{
    Decoder *decoder = input->decoder;
    decoder->started = true;
    if (read_plain(input) < 0)
        return -1;
    if (starts_with(decoder, "\x1F\x8B")) {
        decoder->gzip.next_in = memcpy(decoder->packed, decoder->plain, decoder->plain_size);
        decoder->gzip.avail_in = (uInt)decoder->plain_size;
        decoder->plain_size = 0;
        decoder->is_gzip = inflateInit2(&decoder->gzip, GZIP_WINDOW) == Z_OK;
        if (!decoder->is_gzip || read_plain(input) < 0)
            return input->failed ? -1 : fail(input, "the gzip file cannot be opened");
    }
    if (starts_with(decoder, "PK\3\4") || starts_with(decoder, "\xD0\xCF\x11\xE0"))
        return fail(input, "this is a zip or a spreadsheet. Unpack it, or save it as CSV");
    size_t mark_size;
    decoder->encoding = orr_text_encoding(decoder->plain, decoder->plain_size, &mark_size);
    decoder->plain_size -= mark_size;
    memmove(decoder->plain, decoder->plain + mark_size, decoder->plain_size);
    return (int64_t)decoder->plain_size;
}

/* Text that is not UTF-16 is left as it is, since only its names can tell: see input_copy_name. */
static void convert(Input *input, bool is_last)
{
    enum { LONGEST_CHARACTER = 4 };
    Decoder *decoder = input->decoder;
    char *to = input->text + input->end;
    OrrTextDecoded decoded = {decoder->plain_size, decoder->plain_size};
    if (decoder->encoding == ORR_ENCODING_UTF_8)
        memcpy(to, decoder->plain, decoder->plain_size);
    else
        decoded = orr_text_decode(decoder->encoding, decoder->plain, decoder->plain_size, to,
                                  TEXT_SIZE - input->end);
    decoder->plain_size -= decoded.taken;
    memmove(decoder->plain, decoder->plain + decoded.taken, decoder->plain_size);
    if (decoder->plain_size >= (is_last ? 1 : LONGEST_CHARACTER))
        fail(input, "the UTF-16 text is damaged");
    if (memchr(to, '\0', decoded.written))
        fail(input, "this is not a text file");
    input->end += decoded.written;
}

bool input_refill(Input *input)
{
    if (input->failed)
        return false;
    bool is_first = !input->decoder->started;
    input->end -= input->next;
    memmove(input->text, input->text + input->next, input->end);
    input->next = 0;
    size_t before = input->end;
    int64_t got = is_first ? start(input) : read_plain(input);
    if (got >= 0)
        convert(input, got == 0);
    return !input->failed && input->end > before;
}

void input_open(Input *input, const CatalogSource *source, OrrError *error)
{
    *input =
        (Input){source, orr_alloc(1, sizeof(Decoder)), orr_alloc(TEXT_SIZE, 1), .error = error};
}

void input_close(Input *input)
{
    if (input->decoder->is_gzip)
        inflateEnd(&input->decoder->gzip);
    free(input->decoder);
    free(input->text);
}

bool input_rewind(Input *input)
{
    const CatalogSource *source = input->source;
    if (!source->rewind(source->context))
        return fail(input, "\"data\" comes before \"fields\", and a pipe cannot be read twice") >=
               0;
    input_close(input);
    input_open(input, source, input->error);
    return true;
}

char *input_line(Input *input, bool quotes)
{
    size_t length = 0;
    uint64_t lines = 1;
    bool quoted = false, more = true;
    for (;;) {
        /* One byte beyond the line is needed, to tell CR from CR LF. */
        if (more && input->next + length + 1 >= input->end) {
            more = input_refill(input);
            continue;
        }
        input->text[input->end] = '\0';
        char *line = input->text + input->next;
        length += strcspn(line + length, quotes ? "\"\r\n" : "\r\n");
        if (length > LINE_LIMIT)
            fail(input, quoted ? "a quotation mark is never closed"
                               : "a line is longer than the 64 KB that it may be");
        if (input->failed || (length == 0 && !line[0] && !more))
            return NULL;
        if (more && input->next + length + 1 >= input->end)
            continue;
        char stop = line[length];
        if (stop == '"' || (quoted && stop)) {
            quoted ^= stop == '"';
            lines += stop == '\n';
            length++;
            continue;
        }
        if (quoted) {
            fail(input, "a quotation mark is never closed");
            return NULL;
        }
        input->next += length + (stop != '\0') + (stop == '\r' && line[length + 1] == '\n');
        input->line += lines;
        input->barren_lines++;
        input->line_was_ended = stop != '\0';
        line[length] = '\0';
        return line;
    }
}

/* Control characters and no-break spaces become spaces, and those at either end go. */
static void tidy_spaces(char *name)
{
    size_t length = 0;
    for (const char *from = name; *from; from++) {
        bool no_break = from[0] == '\xC2' && from[1] == '\xA0';
        from += no_break;
        char letter = (char)(no_break || (unsigned char)*from < ' ' ? ' ' : *from);
        if (letter != ' ' || length > 0)
            name[length++] = letter;
    }
    while (length > 0 && name[length - 1] == ' ')
        length--;
    name[length] = '\0';
}

void input_copy_name(char name[CATALOG_NAME_SIZE], const char *text)
{
    while (*text == ' ')
        text++;
    orr_text_copy(name, CATALOG_NAME_SIZE, text);
    size_t length = 0;
    unsigned char bits = 0;
    for (; name[length]; length++)
        bits |= (unsigned char)name[length];
    static const OrrEncoding encodings[] = {ORR_ENCODING_UTF_8, ORR_ENCODING_WINDOWS_1252,
                                            ORR_ENCODING_ISO_8859_1};
    for (size_t i = 0; bits >= 0x80 && i < ORR_COUNT(encodings); i++) {
        char decoded[3 * CATALOG_NAME_SIZE];
        if (orr_text_decode(encodings[i], text, length, decoded, sizeof decoded).taken == length) {
            orr_text_copy(name, CATALOG_NAME_SIZE, decoded);
            break;
        }
    }
    tidy_spaces(name);
}
