/* Other encodings, by iconv. Any thread. */
#include "engine/base/unicode.h"

#include <iconv.h>

OrrTextDecoded orr_text_convert(OrrEncoding encoding, const void *bytes, size_t size, char *to,
                                size_t room)
{
    static const char *const names[] = {[ORR_ENCODING_UTF_16LE] = "UTF-16LE",
                                        [ORR_ENCODING_UTF_16BE] = "UTF-16BE",
                                        [ORR_ENCODING_WINDOWS_1252] = "WINDOWS-1252",
                                        [ORR_ENCODING_ISO_8859_1] = "ISO-8859-1"};
    char *from = (char *)bytes, *end = to;
    size_t left = size, room_left = room - 1;
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter != -1) {
        (void)iconv(converter, &from, &left, &end, &room_left);
        iconv_close(converter);
    }
    *end = '\0';
    return (OrrTextDecoded){size - left, (size_t)(end - to)};
}
