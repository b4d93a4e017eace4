#include "support/test.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <stdlib.h>
#include <time.h>

static const char *in_folder(const char *name)
{
    static char path[4096];
    return orr_text_format(path, sizeof path, "%s/%s", test_folder(), name);
}

TEST(each_kind_of_path_is_told_apart)
{
    if (test_needs_posix("a named pipe"))
        return;
    test_run("cd '%s' && printf abc >file && touch -d @1000 file && ln -s file link && mkfifo pipe",
             test_folder());
    OrrPathInfo file = orr_os_path(in_folder("link"));
    ck_assert(file.kind == ORR_PATH_FILE && file.size == 3 && file.written_ns == 1000000000000);
    ck_assert_int_eq(orr_os_link(in_folder("link")).kind, ORR_PATH_LINK);
    ck_assert_int_eq(orr_os_path(in_folder("pipe")).kind, ORR_PATH_OTHER);
    ck_assert_int_eq(orr_os_path(test_folder()).kind, ORR_PATH_FOLDER);
    ck_assert(orr_os_path(in_folder("none")).kind == ORR_PATH_NONE && errno == ENOENT);
}

TEST(folders_are_made_and_listed_and_a_file_in_the_way_is_named)
{
    OrrError error;
    ck_assert(orr_os_make_folders(in_folder("a/b/file"), false, &error));
    OrrFolder *folder = orr_os_folder_open(in_folder("a"));
    const char *first = orr_os_folder_next(folder);
    ck_assert_str_eq(first, "b");
    ck_assert_ptr_null(orr_os_folder_next(folder));
    orr_os_folder_close(folder);
    test_write_file("a/b/file", "");
    ck_assert(!orr_os_make_folders(in_folder("a/b/file/c/"), false, &error));
    assert_contains(error.message, "a/b/file: Not a directory");
}

TEST(a_local_date_is_in_the_users_zone)
{
    setenv("TZ", "EET-2", 1);
    tzset();
    OrrDate date = orr_os_local_date(86400 + 61);
    ck_assert_str_eq(orr_date_format(orr_date_to_time(date)).text, "1970-01-02T02:01:01");
}

TEST(a_users_file_has_its_folders_made_in_the_usual_place_or_the_portable_one)
{
    if (test_needs_posix("the XDG folders"))
        return;
    char path[4096];
    size_t home = strlen(test_folder());
    OrrUserDef user = {.program = "farm"};
    setenv("HOME", test_folder(), 1);
    setenv("XDG_DATA_HOME", "", 1);
    ck_assert(orr_os_user_path(user, ORR_USER_DATA, "saves/a.save", path, sizeof path, NULL));
    ck_assert_str_eq(path + home, "/.local/share/farm/saves/a.save");
    ck_assert(orr_os_path(path).kind == ORR_PATH_NONE);
    ck_assert_int_eq(orr_os_replace(path, "x", 1, ORR_FILE_PASSING), 0);

    OrrError error;
    ck_assert(!orr_os_user_path(user, ORR_USER_DATA, "saves/a.save/", path, sizeof path, &error));
    assert_contains(error.message, "a.save: Not a directory");
    ck_assert(!orr_os_user_path(user, ORR_USER_DATA, "saves/", path, home, &error));
    assert_contains(error.message, "too long");
    unsetenv("HOME");
    ck_assert(!orr_os_user_path(user, ORR_USER_DATA, "mods/", path, sizeof path, &error));
    assert_contains(error.message, "HOME is not set");

    user.portable = test_folder();
    ck_assert(orr_os_user_path(user, ORR_USER_DATA, "mods/", path, sizeof path, NULL));
    ck_assert_str_eq(path + home, "/mods");
    ck_assert(orr_os_path(path).kind == ORR_PATH_FOLDER);
}

TEST(the_language_is_chosen_as_gettext_chooses_it)
{
    if (test_needs_posix("a language in the environment"))
        return;
    unsetenv("LC_ALL");
    unsetenv("LC_MESSAGES");
    setenv("LANG", "en_GB.UTF-8", 1);
    setenv("LANGUAGE", "", 1);
    ck_assert_str_eq(orr_os_language(), "en_GB.UTF-8");
    setenv("LC_MESSAGES", "ja_JP.UTF-8", 1);
    ck_assert_str_eq(orr_os_language(), "ja_JP.UTF-8");
    setenv("LANGUAGE", "fr_CA:fr:en", 1);
    ck_assert_str_eq(orr_os_language(), "fr_CA");
    setenv("LC_ALL", "C", 1);
    ck_assert_str_eq(orr_os_language(), "C");
}
