/* Which installed mods load, which are left out, and why. */
#include "game/mods/loadout.h"
#include "support/test.h"

#include <stdio.h>

static const char *in_folder(const char *name, char path[1024])
{
    snprintf(path, 1024, "%s/%s", test_folder(), name);
    return path;
}

static void put(const char *mod, const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", mod, name);
    test_write_file(path, text);
}

static void install(const char *id, const char *more, const char *data)
{
    char manifest[256];
    snprintf(manifest, sizeof manifest, "{\"id\": \"%s\", %s}", id, more);
    put(id, "mod.json", manifest);
    put(id, "data/a.json", data);
}

static Loadout *load(void)
{
    Loadout *loadout = loadout_read(&(LoadoutDef){.folder = test_folder()});
    ck_assert_msg(loadout->content, "%s", loadout->error.message);
    return loadout;
}

static const ListedMod *shelved(const Loadout *loadout, const char *name)
{
    char path[1024];
    const ListedMod *mod = loadout_find(loadout, in_folder(name, path));
    ck_assert_msg(mod, "%s is not listed", name);
    return mod;
}

static void assert_left_out(const Loadout *loadout, const char *name, const char *cause)
{
    const ListedMod *mod = shelved(loadout, name);
    ck_assert_msg(mod->state == MOD_BROKEN, "%s is not left out", name);
    assert_contains(mod->fault, cause);
}

TEST(broken_mods_and_what_needs_them_are_left_out_and_the_rest_load)
{
    install("sound", "", "{}");
    install("typo", "", "{\"bodies\": {\"mars\": {\"radius_kn\": 1}}}");
    install("follower", "\"requires\": [\"typo\"]", "{}");
    install("hen", "\"requires\": [\"egg\"]", "{}");
    install("egg", "\"requires\": [\"hen\"]", "{}");
    install("picky", "\"incompatible\": [\"sound\"]", "{}");
    install("script", "", "{}");
    put("script", "scripts/a.lua", "this is not Lua");
    test_write_file("packed.7z", "7z");
    test_write_file("notes.txt", "no mod");
    Loadout *loadout = load();
    ck_assert_uint_eq(loadout->mod_list.count, 9);
    ck_assert_uint_eq(loadout->mod_list.loaded_count, 2);
    ck_assert_str_eq(loadout->mods[1].summary.id, "sound");
    assert_left_out(loadout, "typo", "radius_km");
    assert_left_out(loadout, "follower", "requires the mod \"typo\"");
    assert_left_out(loadout, "egg", "hen");
    assert_left_out(loadout, "hen", "egg");
    assert_left_out(loadout, "picky", "incompatible with \"sound\"");
    assert_left_out(loadout, "script", "a.lua:1");
    assert_left_out(loadout, "packed.7z", "a folder or a zip");
    loadout_destroy(loadout);
}

TEST(a_mod_that_breaks_a_file_of_the_game_is_the_one_left_out)
{
    install("a-wrecker", "", "{\"bodies\": {\"jupiter\": null}}");
    install("bystander", "", "{}");
    Loadout *loadout = load();
    assert_left_out(loadout, "a-wrecker", "jupiter");
    ck_assert_int_eq(shelved(loadout, "bystander")->state, MOD_LOADED);
    loadout_destroy(loadout);
}

TEST(a_mod_with_which_no_campaign_can_start_is_left_out)
{
    install("crowded", "",
            "{\"rules\": {\"campaign\": {\"start\": {\"systems\": 2, \"rivals\": 3}}}}");
    Loadout *loadout = load();
    assert_left_out(loadout, "crowded", "rival");
    loadout_destroy(loadout);
}

TEST(a_given_mod_replaces_its_installed_copy_and_must_load)
{
    install("twin", "", "{}");
    put(".given", "mod.json", "{\"id\": \"twin\"}");
    char path[1024];
    const char *given = in_folder(".given", path);
    LoadoutDef def = {test_folder(), &given, 1};
    Loadout *loadout = loadout_read(&def);
    ck_assert_ptr_nonnull(loadout->content);
    ck_assert_int_eq(shelved(loadout, "twin")->state, MOD_REPLACED);
    loadout_destroy(loadout);

    install("bystander", "", "{}");
    put(".given", "data/a.json", "{");
    loadout = loadout_read(&def);
    ck_assert_ptr_null(loadout->content);
    assert_contains(loadout->error.message, ".given/data/a.json:1:");
    ck_assert_uint_eq(loadout->mod_list.broken_count, 0);
    loadout_destroy(loadout);
}

TEST(a_field_that_two_mods_change_names_them_in_load_order)
{
    install("a", "\"requires\": [\"b\"]",
            "{\"bodies\": {\"mars\": {\"radius_km\": {\"$add\": 5}, \"name\": \"Ares\"}}}");
    install("b", "", "{\"bodies\": {\"mars\": {\"radius_km\": 4000}}}");
    Loadout *loadout = load();
    ck_assert_uint_eq(loadout->mod_list.overlap_count, 1);
    const OrrModsOverlap *overlap = loadout->mod_list.overlaps;
    ck_assert_str_eq(overlap->what, "bodies.mars.radius_km");
    ck_assert_str_eq(loadout->mods[overlap->mods[0]].summary.id, "b");
    ck_assert_str_eq(loadout->mods[overlap->mods[1]].summary.id, "a");
    loadout_destroy(loadout);
}

TEST(an_edit_changes_the_stamp_and_an_editors_litter_does_not)
{
    install("a", "", "{}");
    LoadoutDef def = {.folder = test_folder()};
    uint64_t stamp = loadout_stamp(&def);
    put("a", "data/.a.json.swp", "x");
    put("a", "data/a.json~", "x");
    ck_assert(loadout_stamp(&def) == stamp);
    put("a", "data/a.json", "{ }");
    ck_assert(loadout_stamp(&def) != stamp);
}

TEST(a_newly_written_image_that_is_damaged_is_found)
{
    install("paint", "", "{}");
    put("paint", "textures/mars.png", "not a picture");
    Loadout *loadout = load();
    loadout_check_images(loadout, 0);
    assert_left_out(loadout, "paint", "textures/mars.png");
    loadout_destroy(loadout);
}
