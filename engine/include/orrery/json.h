/* JSON as people and their editors write it: with comments, trailing commas, a byte-order mark,
 * any line ending, and in UTF-8 or UTF-16. A repeated key or a NUL is refused. Every number is
 * read as a double, so 3 and 3.0 are the same. Besides the limits below, a text may have 2,000,000
 * values, of which 500,000 may be objects and lists. Any thread; the locale does not matter.
 *
 * Results are jansson values: include <jansson.h> to read one, and release it with json_decref. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

enum { ORR_JSON_SIZE_LIMIT = 32 << 20, ORR_JSON_DEPTH_LIMIT = 64 };

struct json_t;

/* `name` is for errors. That of a syntax error starts with "name:line:column:". */
ORR_NODISCARD struct json_t *orr_json_parse(const char *name, const void *bytes, size_t size,
                                            OrrError *error);

/* Reads a file or a pipe by its path in the system, not in a mod. */
ORR_NODISCARD struct json_t *orr_json_read_file(const char *path, OrrError *error);

ORR_END_DECLS
