/* Reads catalogues of small bodies as people download and save them: the Minor Planet Center's
 * MPCORB.DAT and CometEls.txt, JPL's ELEMENTS files and Horizons' elements, and either's tables as
 * CSV or JSON, gzipped or not. The file is streamed, so memory does not grow with it. Any thread;
 * the locale does not matter. */
#pragma once

#include <orrery/orbit.h>

enum { CATALOG_NAME_SIZE = 128, CATALOG_ROW_LIMIT = 5000000 };

typedef struct {
    const char *name; /* for messages */
    /* Gives how many bytes it read, 0 at the end, or -1 having filled `error`. */
    int64_t (*read)(void *context, void *bytes, size_t size, OrrError *error);
    bool (*rewind)(void *context);
    void *context;
} CatalogSource;

typedef struct {
    char name[CATALOG_NAME_SIZE]; /* UTF-8, as the file has it */
    OrrOrbit orbit;               /* round the Sun, in au on the ecliptic of J2000 */
    double radius_km; /* measured, or judged from its brightness; 0 if there is no clue */
} CatalogBody;

typedef struct {
    bool (*body)(void *context, const CatalogBody *body); /* false: read no further */
    void (*skipped)(void *context, const char *message);  /* "name:line: skipped: cause" */
    void *context;
} CatalogListener;

/* Fails if the file is no catalogue, lacks the columns that place a body, is damaged, or has no row
 * that can be used. The listener may have heard of bodies by then. */
ORR_NODISCARD bool catalog_read(const CatalogSource *source, const CatalogListener *listener,
                                OrrError *error);

/* The same, for a file or a pipe by its path in the system. */
ORR_NODISCARD bool catalog_read_file(const char *path, const CatalogListener *listener,
                                     OrrError *error);

/* What a name says about which body it is, however a catalogue spells it. */
typedef struct {
    uint64_t keys[2];              /* of its number and of its designation; 0 where it has none */
    char title[CATALOG_NAME_SIZE]; /* its proper name, if any: "Ceres" of "1 Ceres (A801 AA)" */
    bool is_comet;
} CatalogIdentity;

CatalogIdentity catalog_identify(const char *name);
