/* What Windows does otherwise, and the engine must hide. */
#include "engine/os/paths.h"
#include "engine/os/windows/win32.h"
#include "support/test.h"

#include <orrery/text.h>

#include <errno.h>
#include <pthread.h>

TEST(a_path_is_made_whole_and_marked_as_long_and_comes_back_with_forward_slashes)
{
    static const struct {
        const char *given, *back;
        const wchar_t *wide;
        size_t root;
    } cases[] = {{"C:/a/../火星/b", "C:/火星/b", L"\\\\?\\C:\\火星\\b", 3},
                 {"d:\\a\\b", "d:/a/b", L"\\\\?\\d:\\a\\b", 3},
                 {"//host/share/a", "//host/share/a", L"\\\\?\\UNC\\host\\share\\a", 13},
                 {"//?/C:/a", "C:/a", L"\\\\?\\C:\\a", 7}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        WidePath wide;
        char back[64];
        ck_assert(orr_win32_widen(cases[i].given, &wide) && wcscmp(wide.text, cases[i].wide) == 0);
        ck_assert(orr_win32_narrow_path(wide.text, back, sizeof back));
        ck_assert_str_eq(back, cases[i].back);
        ck_assert_uint_eq(orr_os_root_length(cases[i].given), cases[i].root);
    }
    ck_assert_uint_eq(orr_os_root_length("saves/a"), 0);
    ck_assert(orr_os_path("\xFF").kind == ORR_PATH_NONE && errno == EILSEQ);
}

TEST(a_folders_address_is_its_path_as_explorer_writes_it)
{
    char address[64];
    ck_assert(orr_os_folder_address("C:/my mods/é%", address, sizeof address));
    ck_assert_str_eq(address, "C:\\my mods\\é%");
}

static void *close_soon(void *file)
{
    Sleep(100);
    CloseHandle(file);
    return NULL;
}

TEST(a_file_that_a_scanner_holds_is_replaced_once_it_lets_go_and_is_kept_if_it_never_does)
{
    const char *path = test_write_file("file", "old");
    HANDLE held = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    ck_assert_int_ne(orr_os_replace(path, "new", 3, ORR_FILE_LASTING), 0);
    ck_assert_str_eq(test_run("cat '%s'/*", test_folder())->out, "old");
    pthread_t scanner;
    ck_assert_int_eq(pthread_create(&scanner, NULL, close_soon, held), 0);
    ck_assert_int_eq(orr_os_replace(path, "new", 3, ORR_FILE_LASTING), 0);
    pthread_join(scanner, NULL);
    ck_assert_str_eq(test_run("cat '%s'/*", test_folder())->out, "new");
}

TEST(a_device_is_written_to_and_not_replaced)
{
    ck_assert_int_eq(orr_os_path("NUL").kind, ORR_PATH_OTHER);
    ck_assert_int_eq(orr_os_replace("NUL", "x", 1, ORR_FILE_LASTING), 0);
}

TEST(the_users_files_are_in_the_known_folders)
{
    static const char *const ends[] = {[ORR_USER_SETTINGS] = "/AppData/Roaming",
                                       [ORR_USER_DATA] = "/Saved Games",
                                       [ORR_USER_LOGS] = "/AppData/Local"};
    for (OrrUserFolder which = 0; which < ORR_COUNT(ends); which++) {
        char path[ORR_OS_PATH_SIZE], expected[ORR_OS_PATH_SIZE];
        ck_assert(orr_os_user_folder(which, path, sizeof path));
        ck_assert_str_eq(path, orr_text_format(expected, sizeof expected, "C:/users/%s%s",
                                               getenv("USERNAME"), ends[which]));
    }
}
