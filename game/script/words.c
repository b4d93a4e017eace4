/* Names and text that come from scripts. Any thread. */
#include "game/script/library.h"

#include <orrery/text.h>

#include <string.h>

ScriptName script_name(const char *mod, const char *id)
{
    ScriptName name;
    if (strchr(id, ':'))
        orr_text_copy(name.text, sizeof name.text, id);
    else
        orr_text_format(name.text, sizeof name.text, "%s:%s", mod, id);
    return name;
}

/* 0 if no printable character starts here. */
static size_t character_length(const unsigned char *at)
{
    static const uint32_t least[] = {0, ' ', 0xA0, 0x800, 0x10000};
    size_t length = *at < 0x7F ? 1 : *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    uint32_t code = length == 1 ? *at : *at & (0xFFu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3F);
    }
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < least[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

static void copy(char *buffer, size_t size, const char *text, const char *kept)
{
    size_t at = 0;
    while (text[at]) {
        size_t length =
            strchr(kept, text[at]) ? 1 : character_length((const unsigned char *)text + at);
        const char *piece = length ? text + at : "?";
        length += length == 0;
        if (at + length >= size)
            break;
        memcpy(buffer + at, piece, length);
        at += length;
    }
    buffer[at] = '\0';
}

void script_copy_text(char *buffer, size_t size, const char *text)
{
    copy(buffer, size, text, "");
}

void script_copy_words(char *buffer, size_t size, const char *text)
{
    copy(buffer, size, text, "\n" PHRASE_OPEN PHRASE_NAME PHRASE_VALUE PHRASE_CLOSE);
}
