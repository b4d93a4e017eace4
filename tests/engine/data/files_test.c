/* Folders, zips, paths, strings and load order. */
#include "engine/data/streams.h"
#include "fixture.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

static bool file_holds(const OrrMods *mods, const char *path, const char *text)
{
    OrrFile file;
    bool same = orr_mods_read_file(mods, path, &file, NULL) && file.size == strlen(text) &&
                strcmp((char *)file.bytes, text) == 0;
    free(file.bytes);
    return same;
}

static const char *read_error(const OrrMods *mods, const char *path)
{
    static OrrError error;
    OrrFile file;
    ck_assert(!orr_mods_read_file(mods, path, &file, &error));
    return error.message;
}

static void pack(const char *folder, const char *zip)
{
    const TestRun *run = test_run("cd '%s/%s' && '" TEST_CMAKE "' -E tar cf '%s/%s' --format=zip *",
                                  test_folder(), folder, test_folder(), zip);
    ck_assert_msg(run->status == 0, "%s", run->err);
}

/* A zip describes each file twice: before its bytes, and in the directory at the end. Overwrites
 * `size` bytes of both, at these distances before the file's name. */
static void alter_entry(const char *name, size_t in_header, size_t in_directory, const char *bytes,
                        size_t size)
{
    char contents[4096];
    ck_assert_int_eq(chdir(test_folder()), 0);
    FILE *file = fopen("m.zip", "r+b");
    ck_assert_ptr_nonnull(file);
    size_t length = fread(contents, 1, sizeof contents, file), found = 0;
    for (size_t at = 0; at + strlen(name) <= length; at++) {
        if (memcmp(contents + at, name, strlen(name)) == 0) {
            fseek(file, (long)(at - (found++ ? in_directory : in_header)), SEEK_SET);
            fwrite(bytes, 1, size, file);
        }
    }
    fclose(file);
    ck_assert_uint_eq(found, 2);
}

static void assert_order(const char *names, const char *expected)
{
    OrrMods *mods = must_open(names);
    char order[128] = "";
    for (uint32_t i = 0; i < orr_mods_count(mods); i++)
        snprintf(order + strlen(order), sizeof order - strlen(order), "%s%s", i ? " " : "",
                 orr_mods_info(mods, i).id);
    ck_assert_str_eq(order, expected);
    orr_mods_close(mods);
}

TEST(a_file_comes_from_the_last_mod_that_has_it)
{
    put_mod("a", ", 'requires': ['b']");
    put_mod("b", "");
    put("a/Both.txt", "from a");
    put("b/both.txt", "from b");
    put("b/empty.txt", "");
    OrrMods *mods = must_open("a/ b");
    ck_assert(file_holds(mods, "both.txt", "from a"));
    ck_assert(file_holds(mods, "empty.txt", ""));
    assert_contains(read_error(mods, "boht.txt"),
                    "no mod has this file. Did you mean \"both.txt\"?");
    orr_mods_close(mods);
}

TEST(letter_case_and_slashes_do_not_matter)
{
    put("m/Mod.JSON", "{'id': 'm'}");
    put("m/textures/scout.png", "scout");
    put("m/Sounds/Ping.WAV", "ping");
    OrrMods *mods = must_open("m");
    ck_assert(file_holds(mods, "Textures/Scout.PNG", "scout"));
    ck_assert(file_holds(mods, "textures\\scout.png", "scout"));
    ck_assert(file_holds(mods, "./sounds//ping.wav", "ping"));
    orr_mods_close(mods);
    if (test_needs_posix("names that differ in letter case"))
        return;
    put("m/textures/SCOUT.png", "other");
    assert_contains(open_error("m"), "differ only in letter case");
}

TEST(a_zip_loads_from_its_root_or_one_or_two_folders_down)
{
    put("three/two/one/m/mod.json", "{'id': 'm'}");
    put("three/two/one/m/a/b.txt", "inside");
    put("three/two/one/__MACOSX/mod.json", "junk");
    const char *const folders[] = {"three/two/one/m", "three/two/one", "three/two"};
    for (size_t i = 0; i < ORR_COUNT(folders); i++) {
        pack(folders[i], "m.zip");
        OrrMods *mods = must_open("m.zip");
        ck_assert(file_holds(mods, "a/b.txt", "inside"));
        orr_mods_close(mods);
    }
    pack("three", "m.zip");
    assert_contains(open_error("m.zip"), "m.zip: has no mod.json");
}

TEST(litter_is_ignored)
{
    put_mod("m", "");
    const char *const litter[] = {"m/.DS_Store",
                                  "m/data/.DS_Store",
                                  "m/data/._a.json",
                                  "m/data/__MACOSX/a.json",
                                  "m/data/a.json~",
                                  "m/data/a.json.bak",
                                  "m/data/notes.txt",
                                  "m/.git/data/a.json",
                                  "m/data/a.json:Zone.Identifier"};
    for (size_t i = 0; i < ORR_COUNT(litter); i++)
        put(litter[i], "not JSON");
    ck_assert_int_eq(chdir(test_folder()), 0);
    ck_assert_int_eq(mkfifo("m/data/pipe.json", 0600), 0);
    assert_order("m", "m");
}

TEST(what_is_not_one_mod_is_refused_by_name)
{
    put("notes.txt", "hello");
    put("cut.zip", "PK\3\4 and no more");
    put("pack/a/mod.json", "{'id': 'a'}");
    put("pack/b/mod.json", "{'id': 'b'}");
    assert_contains(open_error("nowhere"), "nowhere: No such file");
    assert_contains(open_error("notes.txt"), "notes.txt: a mod must be a folder or a zip");
    assert_contains(open_error("cut.zip"), "cut.zip: the zip is damaged");
    assert_contains(open_error("pack"), "pack: holds more than one mod");
}

TEST(a_path_cannot_leave_the_mod)
{
    put_mod("m", "");
    put("outside.txt", "outside");
    OrrMods *mods = must_open("m");
    assert_contains(read_error(mods, "../outside.txt"), "may not contain \"..\"");
    assert_contains(read_error(mods, "a\\..\\..\\outside.txt"), "may not contain \"..\"");
    assert_contains(read_error(mods, test_write_file("outside.txt", "")),
                    "must start inside the mod");
    orr_mods_close(mods);

    put("m/up/a.txt", "");
    pack("m", "m.zip");
    alter_entry("up/a.txt", 0, 0, "..", 2);
    assert_contains(open_error("m.zip"), "may not contain \"..\"");
}

TEST(a_link_in_a_mod_is_refused_and_a_link_to_one_is_not)
{
    put_mod("m", "");
    put("outside/a.txt", "outside");
    ck_assert_int_eq(chdir(test_folder()), 0);
    ck_assert_int_eq(symlink("m", "shortcut"), 0);
    assert_order("shortcut", "m");
    ck_assert_int_eq(symlink("../outside", "m/textures"), 0);
    assert_contains(open_error("m"), "m/textures: a mod may not hold links");
}

TEST(a_zip_that_unpacks_to_gigabytes_is_refused_unread)
{
    enum { SIZE_IN_HEADER = 8, SIZE_IN_DIRECTORY = 22 };
    put_mod("m", "");
    put("m/big.bin", "small in truth");
    pack("m", "m.zip");
    alter_entry("big.bin", SIZE_IN_HEADER, SIZE_IN_DIRECTORY, "\0\0\0\xC0", 4);
    assert_contains(open_error("m.zip"), "m.zip: unpacks to more than the 1024 MB");

    alter_entry("big.bin", SIZE_IN_HEADER, SIZE_IN_DIRECTORY, "\0\1\0\0", 4);
    OrrMods *mods = must_open("m.zip");
    assert_contains(read_error(mods, "big.bin"), "m.zip/big.bin: is damaged");
    orr_mods_close(mods);
}

TEST(a_zipped_file_with_a_wrong_checksum_is_named_whether_read_or_streamed)
{
    enum { CRC_IN_HEADER = 16, CRC_IN_DIRECTORY = 30 };
    put_mod("m", "");
    put("m/note.txt", "123456789");
    pack("m", "m.zip");
    alter_entry("note.txt", CRC_IN_HEADER, CRC_IN_DIRECTORY, "\x26\x39\xF4\xCB", 4);
    OrrMods *mods = must_open("m.zip");
    ck_assert(file_holds(mods, "note.txt", "123456789"));
    orr_mods_close(mods);

    alter_entry("note.txt", CRC_IN_HEADER, CRC_IN_DIRECTORY, "\x27\x39\xF4\xCB", 4);
    mods = must_open("m.zip");
    assert_contains(read_error(mods, "note.txt"), "m.zip/note.txt: is damaged: its checksum");
    OrrError error;
    char bytes[5];
    OrrModsStream *stream = orr_mods_stream_open(mods, "note.txt", &error);
    ck_assert_int_eq(orr_mods_stream_read(stream, bytes, sizeof bytes, &error), 5);
    ck_assert_int_eq(orr_mods_stream_read(stream, bytes, sizeof bytes, &error), -1);
    assert_contains(error.message, "m.zip/note.txt: is damaged: its checksum");
    orr_mods_stream_close(stream);
    orr_mods_close(mods);
}

TEST(a_zip_that_cannot_be_unpacked_says_how_to_make_it_again)
{
    enum { FLAGS_IN_HEADER = 24, FLAGS_IN_DIRECTORY = 38 };
    put_mod("m", "");
    pack("m", "m.zip");
    alter_entry("mod.json", FLAGS_IN_HEADER, FLAGS_IN_DIRECTORY, "\0\0\x0E\0", 4);
    assert_contains(open_error("m.zip"), "m.zip/mod.json: is packed in an unusual way");
    alter_entry("mod.json", FLAGS_IN_HEADER, FLAGS_IN_DIRECTORY, "\1\0\x08\0", 4);
    assert_contains(open_error("m.zip"), "m.zip/mod.json: needs a password");
}

TEST(a_zip_of_the_current_folder_is_read_though_its_paths_start_with_a_dot)
{
    put_mod("m", "");
    put("m/XXa.txt", "first");
    ck_assert_int_eq(test_run("mkdir '%s/m/top'", test_folder())->status, 0);
    pack("m", "m.zip");
    alter_entry("XXa.txt", 0, 0, "./", 2);
    alter_entry("top/", 0, 0, "././", 4);
    OrrMods *mods = must_open("m.zip"), *again = must_open("m.zip");
    ck_assert(file_holds(mods, "a.txt", "first"));
    orr_mods_close(mods);
    ck_assert(file_holds(again, "a.txt", "first"));
    orr_mods_close(again);
}

TEST(a_slash_before_a_path_in_a_zip_means_its_top_and_leads_no_further)
{
    put_mod("m", "");
    put("m/Xa.txt", "first");
    put("m/XXXXXb.txt", "second");
    pack("m", "m.zip");
    alter_entry("Xa.txt", 0, 0, "/", 1);
    OrrMods *mods = must_open("m.zip");
    ck_assert(file_holds(mods, "a.txt", "first"));
    orr_mods_close(mods);
    alter_entry("XXXXXb.txt", 0, 0, "./../", 5);
    assert_contains(open_error("m.zip"), "a path in a mod may not contain \"..\"");
}

/* Its files hold their own names, which are written as they are given, with no mark of their
 * encoding. */
static void write_zip(const char *const *names, int count, int32_t method, int empty_files)
{
    zip_t *zip = zip_open(test_write_file("m.zip", ""), ZIP_TRUNCATE, NULL);
    static const char manifest[] = "{\"id\": \"m\"}";
    zip_file_add(zip, "mod.json", zip_source_buffer(zip, manifest, sizeof manifest - 1, 0), 0);
    for (int i = 0; i < count + empty_files; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        const char *text = i < count ? names[i] : "";
        zip_int64_t index = zip_file_add(zip, i < count ? text : number,
                                         zip_source_buffer(zip, text, strlen(text), 0), 0);
        ck_assert_int_eq(zip_set_file_compression(zip, index, method, 0), 0);
    }
    ck_assert_int_eq(zip_close(zip), 0);
}

TEST(a_zip_of_too_many_files_is_refused)
{
    write_zip(NULL, 0, ZIP_CM_STORE, 50000);
    assert_contains(open_error("m.zip"), "m.zip: more than 50000 files");
}

TEST(accented_names_are_found_however_windows_or_a_mac_zipped_them)
{
    const char *const names[] = {"Art\\\x90toile.png" /* CP437 */,
                                 "art/Lune\xCC\x81.png" /* decomposed */};
    write_zip(names, 2, ZIP_CM_DEFLATE, 0);
    OrrMods *mods = must_open("m.zip");
    ck_assert(file_holds(mods, "art/Étoile.png", names[0]));
    ck_assert(file_holds(mods, "art/étoile.png", names[0]));
    ck_assert(file_holds(mods, "art/luné.png", names[1]));
    ck_assert(file_holds(mods, "ART/LUNE\xCC\x81.PNG", names[1]));
    orr_mods_close(mods);
}

TEST(case_does_not_matter_in_any_script_and_a_later_mod_replaces_the_file)
{
    put_mod("a", "");
    put_mod("b", "");
    put("a/Étoile.png", "from a");
    put("a/Звезда.png", "star");
    put("b/e\xCC\x81toile.png", "from b");
    OrrMods *mods = must_open("a b");
    ck_assert(file_holds(mods, "Étoile.png", "from b"));
    ck_assert(file_holds(mods, "зВЕЗДА.png", "star"));
    orr_mods_close(mods);
}

TEST(two_files_that_0_1_0_told_apart_by_an_accented_capital_are_both_kept)
{
    if (test_needs_posix("names that differ in letter case"))
        return;
    put_mod("m", "");
    put("m/É.png", "capital");
    put("m/é.png", "small");
    OrrMods *mods = must_open("m");
    ck_assert(file_holds(mods, "É.PNG", "capital"));
    ck_assert(file_holds(mods, "é.png", "small"));
    orr_mods_close(mods);
}

TEST(streams_of_one_zip_read_side_by_side_and_seek_both_ways)
{
    const char *const names[] = {"abcdefghij", "0123456789x"};
    for (int32_t method = ZIP_CM_STORE; method <= ZIP_CM_DEFLATE; method += ZIP_CM_DEFLATE) {
        write_zip(names, 2, method, 0);
        OrrMods *mods = must_open("m.zip");
        OrrModsStream *streams[] = {orr_mods_stream_open(mods, names[0], NULL),
                                    orr_mods_stream_open(mods, names[1], NULL)};
        const int offsets[] = {4, 7, 1, 0, 3, 6};
        for (size_t i = 0; i < 2 * ORR_COUNT(offsets); i++) {
            char bytes[3];
            ck_assert(orr_mods_stream_seek(streams[i % 2], offsets[i / 2], NULL));
            ck_assert_int_eq(orr_mods_stream_read(streams[i % 2], bytes, 3, NULL), 3);
            ck_assert_mem_eq(bytes, names[i % 2] + offsets[i / 2], 3);
        }
        orr_mods_stream_close(streams[0]);
        orr_mods_stream_close(streams[1]);
        orr_mods_close(mods);
    }
}

TEST(two_sets_of_mods_live_side_by_side)
{
    put_mod("base", "");
    put_mod("more", "");
    put("base/a.txt", "base");
    put("more/a.txt", "more");
    OrrMods *plain = must_open("base"), *modded = must_open("base more");
    ck_assert(file_holds(plain, "a.txt", "base"));
    ck_assert(file_holds(modded, "a.txt", "more"));
    orr_mods_close(plain);
    ck_assert(file_holds(modded, "mod.json", "{\"id\": \"more\"}"));
    OrrMods *again = must_open("base");
    orr_mods_close(modded);
    ck_assert(file_holds(again, "a.txt", "base"));
    orr_mods_close(again);
}

/* Gives NULL if anything failed. */
static void *read_and_reopen(void *shared)
{
    bool sound = true;
    for (int round = 0; round < 20; round++) {
        OrrMods *own = orr_mods_open((const char *[]){"m.zip"}, 1, NULL);
        sound =
            sound && own && file_holds(own, "a.txt", "text") && file_holds(shared, "a.txt", "text");
        orr_mods_close(own);
    }
    return sound ? shared : NULL;
}

TEST(threads_read_one_set_while_they_open_others)
{
    /* Without it, glibc's mktime allocates under a lock that ThreadSanitizer cannot see. */
    setenv("TZ", "UTC", 1);
    put_mod("m", "");
    put("m/a.txt", "text");
    pack("m", "m.zip");
    OrrMods *mods = must_open("m.zip");
    pthread_t threads[4];
    for (size_t i = 0; i < ORR_COUNT(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, read_and_reopen, mods), 0);
    for (size_t i = 0; i < ORR_COUNT(threads); i++) {
        void *result;
        pthread_join(threads[i], &result);
        ck_assert_ptr_nonnull(result);
    }
    orr_mods_close(mods);
}

TEST(a_fault_in_mod_json_names_the_file_and_the_place)
{
    put("m/mod.json", "{'id': 'm'\n 'name': 'M'}");
    ck_assert_int_eq(strncmp(open_error("m"), "m/mod.json:2:7: ", 16), 0);
    put_mod("m", ", 'require': ['base']");
    assert_contains(open_error("m"),
                    "m/mod.json: require: unknown key. Did you mean \"requires\"?");
    put("m/mod.json", "{'name': 'M'}");
    assert_contains(open_error("m"), "m/mod.json: needs \"id\"");
    put("m/mod.json", "{'id': 'My Mod'}");
    assert_contains(open_error("m"), "must be made of small letters");
}

TEST(order_comes_from_dependencies_and_then_ids)
{
    put_mod("a", ", 'requires': ['c'], 'optional': ['d', 'absent']");
    put_mod("b", "");
    put_mod("c", "");
    put_mod("d", "");
    put_mod("e", "");
    put_mod("z", ", 'foundation': true");
    assert_order("a b c d e z", "z b c d a e");
    assert_order("z e d c b a", "z b c d a e");
}

TEST(a_missing_circular_or_incompatible_dependency_names_the_mods)
{
    put_mod("base", "");
    put_mod("a", ", 'requires': ['bsae']");
    assert_contains(open_error("a base"),
                    "\"a\" requires the mod \"bsae\", which is not loaded. Did you mean \"base\"?");
    put_mod("a", ", 'requires': ['b']");
    put_mod("b", ", 'requires': ['c']");
    put_mod("c", ", 'requires': ['b']");
    assert_contains(open_error("a b c"), "circular: b -> c -> b");
    put_mod("a", ", 'incompatible': ['base']");
    assert_contains(open_error("a base"), "\"a\" is incompatible with \"base\"");
    put("copy/mod.json", "{'id': 'base'}");
    assert_contains(open_error("base copy"), "base/mod.json and copy/mod.json both have the id");
}

TEST(versions_compare_number_by_number)
{
    put_mod("base", ", 'version': '1.10.0'");
    put_mod("m",
            ", 'requires': ['base >= 1.9', 'base=1.10', 'base < 2'], 'incompatible': ['base<1']");
    assert_order("m base", "base m");
    put_mod("m", ", 'requires': ['base > 1.10']");
    assert_contains(open_error("m base"),
                    "needs \"base > 1.10\", but the version loaded is 1.10.0");
    put_mod("m", ", 'requires': ['base 1.0']");
    assert_contains(open_error("m base"), "write the dependency \"base 1.0\" as");
}

TEST(a_later_version_can_stand_in_for_an_earlier)
{
    put_mod("base", ", 'version': '2.0', 'stands_in_for': ['1.4']");
    put_mod("m", ", 'requires': ['base = 1.4', 'base < 2'], 'incompatible': ['base < 1.5']");
    assert_order("m base", "base m");
    put_mod("m", ", 'requires': ['base = 1.3']");
    assert_contains(open_error("m base"), "needs \"base = 1.3\", but the version loaded is 2.0");
}

TEST(strings_merge_key_by_key)
{
    put_mod("a", "");
    put_mod("b", "");
    put("a/strings/en/menu.json", "{'quit': 'Quit', 'play': 'Play'}");
    put("a/strings/english.json", "{'quit': 'Elsewhere'}");
    put("b/strings/en/menu.json", "{'play': 'Go'}");
    put("b/strings/fr/menu.json", "{'quit': {}}");
    OrrMods *mods = must_open("a b");
    OrrArena arena = {0};
    const OrrStrings *strings = orr_mods_read_strings(mods, "strings/en", &arena, NULL);
    ck_assert_str_eq(orr_strings_find(strings, "quit"), "Quit");
    ck_assert_str_eq(orr_strings_find(strings, "play"), "Go");
    ck_assert_ptr_null(orr_strings_find(strings, "other"));
    OrrError error;
    ck_assert_ptr_null(orr_mods_read_strings(mods, "strings/fr", &arena, &error));
    ck_assert_str_eq(error.message, "b/strings/fr/menu.json: quit: must be text in quotes");
    orr_arena_release(&arena);
    orr_mods_close(mods);
}

TEST(files_beside_the_program_are_found_from_any_folder)
{
    char path[4096];
    OrrError error;
    ck_assert_int_eq(chdir("/"), 0);
    ck_assert(orr_mods_locate("tests/engine/data/CTestTestfile.cmake", path, sizeof path, &error));
    ck_assert_int_eq(access(path, R_OK), 0);
    ck_assert(!orr_mods_locate("share/no-such-game", path, sizeof path, &error));
    assert_contains(error.message, "share/no-such-game is missing");
}
