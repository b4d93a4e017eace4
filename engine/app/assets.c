/* Files that are loaded by name, and loaded again when they are edited. Main thread only. */
#include "engine/app/state.h"
#include "engine/atlas/reload.h"
#include "engine/gfx/internal.h"
#include "engine/os/paths.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_SIZE_LIMIT = 128 << 20 };

const char *orr_app_locate(App *app, const char *name)
{
    char path[ORR_OS_PATH_SIZE];
    bool is_above = orr_os_root_length(name) == 0 && orr_mods_locate(name, path, sizeof path, NULL);
    return orr_arena_text(&app->texts, is_above ? path : name);
}

static bool read_whole(const App *app, const char *path, OrrFile *file, OrrError *error)
{
    if (app->mods)
        return orr_mods_read_file(app->mods, path, file, error);
    file->bytes = orr_os_read(path, FILE_SIZE_LIMIT, &file->size, error);
    return file->bytes &&
           (file->size <= FILE_SIZE_LIMIT || orr_fail(error, "%s: it is over 128 MB", path));
}

static OrrTextureFile picture_file(const App *app, const OrrMods *mods, const Asset *asset)
{
    return (OrrTextureFile){.path = asset->path, .mods = mods, .nearest = app->def.pixel_art};
}

/* It has a handle of its own even if it fails, so that a file that is mended can take it up. */
static bool load_texture(App *app, const OrrMods *mods, Asset *asset, OrrError *error)
{
    OrrImage image;
    bool read = orr_image_from_mods(mods, asset->path, &image, error);
    if (!read && asset->texture.index)
        return false;
    if (!read)
        image = orr_texture_pixels(app->shown.gfx, (OrrTexture){0});
    OrrTextureDef def = {.width = image.width,
                         .height = image.height,
                         .pixels = image.pixels,
                         .nearest = app->def.pixel_art || !read,
                         .mipmaps = !app->def.pixel_art && read};
    if (asset->texture.index)
        orr_texture_replace(app->shown.gfx, asset->texture, &def);
    else
        asset->texture = orr_texture_create(app->shown.gfx, &def);
    free(image.pixels);
    return read;
}

static bool load_sound_or_font(App *app, Asset *asset, OrrError *error)
{
    const char *name = app->mods ? orr_mods_shown_path(app->mods, asset->path) : asset->path;
    OrrFile file = {0};
    bool read = read_whole(app, asset->path, &file, error);
    if (read && asset->kind == ASSET_FONT)
        read = orr_font_load(app->shown.gfx, name, file.bytes, file.size, &asset->font, error);
    else if (read)
        asset->sound = orr_audio_add(
            app->shown.audio, &(OrrSoundDef){.name = name, .bytes = file.bytes, .size = file.size});
    free(file.bytes);
    return read;
}

static Asset find_or_load(OrrApp *shown, AssetKind kind, const char *name)
{
    App *app = (App *)shown;
    ORR_ASSERT(app, "there is no app: orr_app_start failed");
    ORR_ASSERT(name, "a file needs a path");
    for (uint32_t i = 0; i < app->asset_count; i++)
        if (app->assets[i].kind == kind && strcmp(app->assets[i].name, name) == 0)
            return app->assets[i];
    app->assets = orr_grow(app->assets, &app->asset_capacity, app->asset_count + 1, sizeof(Asset));
    Asset *asset = &app->assets[app->asset_count++];
    asset->kind = kind;
    asset->name = orr_arena_text(&app->texts, name);
    asset->path = app->mods ? asset->name : orr_app_locate(app, name);
    app->watch_is_stale |= !app->mods;
    OrrTextureFile file = picture_file(app, app->mods, asset);
    OrrError error;
    if (!(kind == ASSET_TEXTURE ? load_texture(app, app->mods, asset, &error)
          : kind == ASSET_ATLAS ? orr_atlas_read(shown->gfx, &file, &asset->atlas, &error)
                                : load_sound_or_font(app, asset, &error)))
        orr_log("%s", error.message);
    return *asset;
}

OrrTexture orr_app_texture(OrrApp *app, const char *path)
{
    return find_or_load(app, ASSET_TEXTURE, path).texture;
}

OrrAtlas *orr_app_atlas(OrrApp *app, const char *path)
{
    return find_or_load(app, ASSET_ATLAS, path).atlas;
}

OrrSound orr_app_sound(OrrApp *app, const char *path)
{
    return find_or_load(app, ASSET_SOUND, path).sound;
}

OrrFont orr_app_font(OrrApp *app, const char *path)
{
    return find_or_load(app, ASSET_FONT, path).font;
}

/* Mods list their files as they open, so they are opened afresh. The app's own stay as they are,
 * since the caller and its jobs may have borrowed from them. What fails keeps its last picture. */
static void reload_pictures(void *context)
{
    App *app = context;
    OrrError error;
    OrrMods *mods = NULL;
    if (app->mods && !(mods = orr_mods_open(app->options.mods, app->options.mod_count, &error))) {
        orr_log("%s", error.message);
        return;
    }
    for (uint32_t i = 0; i < app->asset_count; i++) {
        Asset *asset = &app->assets[i];
        OrrTextureFile file = picture_file(app, mods, asset);
        if ((asset->kind == ASSET_TEXTURE && !load_texture(app, mods, asset, &error)) ||
            (asset->kind == ASSET_ATLAS && !orr_atlas_reload(asset->atlas, &file, &error)))
            orr_log("%s", error.message);
    }
    orr_mods_close(mods);
    app->watch_is_stale = !app->mods; /* an atlas may name another image now */
}

void orr_app_watch_assets(App *app)
{
    const char **files = orr_alloc(2 * (size_t)app->asset_count + 1, sizeof *files);
    OrrWatchDef def = {.paths = files, .changed = reload_pictures, .context = app};
    for (uint32_t i = 0; i < app->asset_count; i++) {
        const Asset *asset = &app->assets[i];
        if (asset->kind == ASSET_TEXTURE || asset->kind == ASSET_ATLAS)
            files[def.path_count++] = asset->path;
        if (asset->kind == ASSET_ATLAS)
            files[def.path_count++] = orr_atlas_image_path(asset->atlas);
    }
    if (app->mods) {
        def.paths = app->options.mods;
        def.path_count = app->options.mod_count;
    }
    OrrError error;
    orr_watch_stop(app->watch);
    app->watch = NULL;
    app->watch_is_stale = false;
    if (def.path_count &&
        !(app->watch = orr_watch_start(app->shown.solar, app->shown.threads, &def, &error)))
        orr_log("Edited files will not be loaded again: %s", error.message);
    free((void *)files);
}

void orr_app_release_assets(App *app)
{
    for (uint32_t i = 0; i < app->asset_count; i++)
        if (app->assets[i].kind == ASSET_ATLAS)
            orr_atlas_destroy(app->assets[i].atlas);
    free(app->assets);
}
