#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void put(const char *path, const char *text)
{
    char *json = strdup(text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    test_write_file(path, json);
    free(json);
}

void put_mod(const char *id, const char *more)
{
    char path[128], text[512];
    snprintf(path, sizeof path, "%s/mod.json", id);
    snprintf(text, sizeof text, "{'id': '%s'%s}", id, more);
    put(path, text);
}

OrrMods *try_open(const char *names, OrrError *error)
{
    ck_assert_int_eq(chdir(test_folder()), 0);
    char *words = strdup(names), *rest = NULL;
    const char *paths[8];
    uint32_t count = 0;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        paths[count++] = word;
    OrrMods *mods = orr_mods_open(paths, count, error);
    free(words);
    return mods;
}

OrrMods *must_open(const char *names)
{
    OrrError error = {""};
    OrrMods *mods = try_open(names, &error);
    ck_assert_msg(mods, "%s", error.message);
    return mods;
}

const char *open_error(const char *names)
{
    static OrrError error;
    ck_assert_msg(!try_open(names, &error), "%s opened", names);
    ck_assert_ptr_null(try_open(names, NULL));
    return error.message;
}
