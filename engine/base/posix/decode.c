/* Other encodings, by iconv. Any thread. */
#include <orrery/text.h>

#include <iconv.h>

OrrTextDecoded orr_text_decode(const char *encoding, const void *bytes, size_t size, char *to,
                               size_t room)
{
    ORR_ASSERT(room > 0, "the buffer is empty");
    char *from = (char *)bytes, *end = to;
    size_t left = size, room_left = room - 1;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        (void)iconv(converter, &from, &left, &end, &room_left);
        iconv_close(converter);
    }
    *end = '\0';
    return (OrrTextDecoded){size - left, (size_t)(end - to)};
}
