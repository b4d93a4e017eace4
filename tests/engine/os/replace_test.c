/* Writing a whole file. */
#include "support/test.h"
#include <orrery/os.h>

#include <errno.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* The linker sends the engine's calls here: f for a file's sync, d for a folder's, r for a rename.
 */
static char calls[16];

int __real_fsync(int file);                          /* NOLINT(bugprone-reserved-identifier) */
int __real_rename(const char *from, const char *to); /* NOLINT(bugprone-reserved-identifier) */

int __wrap_fsync(int file) /* NOLINT(bugprone-reserved-identifier) */
{
    struct stat status;
    calls[strlen(calls)] = fstat(file, &status) == 0 && S_ISDIR(status.st_mode) ? 'd' : 'f';
    return __real_fsync(file);
}

int __wrap_rename(const char *from, const char *to) /* NOLINT(bugprone-reserved-identifier) */
{
    calls[strlen(calls)] = 'r';
    return __real_rename(from, to);
}

TEST(a_lasting_file_is_synced_then_renamed_and_then_its_folder_is_synced)
{
    if (test_needs_posix("fsync"))
        return;
    const char *path = test_write_file("file", "old");
    ck_assert_int_eq(orr_os_replace(path, "new", 3, ORR_FILE_LASTING), 0);
    ck_assert_str_eq(calls, "frd");
    ck_assert_str_eq(test_run("cat '%s'/*", test_folder())->out, "new");
}

TEST(a_link_and_a_private_file_stay_what_they_were)
{
    ck_assert_int_eq(chmod(test_write_file("file", "old"), 0600), 0);
    ck_assert(chdir(test_folder()) == 0 && symlink("file", "link") == 0);
    ck_assert_int_eq(orr_os_replace("link", "new", 3, ORR_FILE_PASSING), 0);
    ck_assert_str_eq(test_run("cat file; stat -c ' %%a' file; readlink link")->out,
                     "new 600\nfile\n");
}

TEST(a_write_that_fails_leaves_the_old_file_and_nothing_else)
{
    const char *path = test_write_file("file", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
    int cause = orr_os_replace(path, "too long", 8, ORR_FILE_LASTING);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(cause, EFBIG);
    ck_assert_str_eq(test_run("cat '%s'/*", test_folder())->out, "old");
}
