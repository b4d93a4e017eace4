/* libFuzzer's entry point for catalogues. An input is a file, and every body that it gives must
 * have a place. */
#include "game/catalog/catalog.h"
#include "tools/fuzz/libfuzzer.h"

#include <string.h>

typedef struct {
    const uint8_t *data;
    size_t size, next;
} Bytes;

static int64_t read_bytes(void *context, void *to, size_t size, OrrError *error)
{
    (void)error;
    Bytes *bytes = context;
    size_t count = size < bytes->size - bytes->next ? size : bytes->size - bytes->next;
    memcpy(to, bytes->data + bytes->next, count);
    bytes->next += count;
    return (int64_t)count;
}

static bool go_back(void *context)
{
    ((Bytes *)context)->next = 0;
    return true;
}

static bool place_body(void *context, const CatalogBody *body)
{
    (void)context;
    catalog_identify(body->name);
    OrrVec3 at = orr_orbit_position(&body->orbit, 1.6e9);
    ORR_ASSERT(isfinite(at.x) && isfinite(at.y) && isfinite(at.z), "%s has no place", body->name);
    return true;
}

static void pass_over(void *context, const char *message)
{
    (void)context;
    ORR_ASSERT(strstr(message, "skipped"), "%s", message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    OrrError error = {""};
    Bytes bytes = {data, size, 0};
    bool read = catalog_read(&(CatalogSource){"input", read_bytes, go_back, &bytes},
                             &(CatalogListener){place_body, pass_over, NULL}, &error);
    ORR_ASSERT(read || error.message[0], "it failed without a word");
    return 0;
}
