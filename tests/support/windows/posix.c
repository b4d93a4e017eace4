#include "engine/os/windows/win32.h"
#include "support/test.h"

#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

SignalFn *test_signal(int number, SignalFn *handler)
{
    return number == SIGXFSZ || number == SIGPIPE ? SIG_DFL : (signal)(number, handler);
}

int setenv(const char *name, const char *value, int overwrites)
{
    return overwrites || !getenv(name) ? _putenv_s(name, value) : 0;
}

int unsetenv(const char *name)
{
    return _putenv_s(name, "");
}

char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

int utimensat(int folder, const char *path, const struct timespec times[2], int flags)
{
    ck_assert(folder == AT_FDCWD && flags == 0);
    return test_run("touch -d @%lld.%09ld '%s'", (long long)times[1].tv_sec, times[1].tv_nsec, path)
        ->status;
}

int fsync(int descriptor)
{
    return _commit(descriptor);
}

static FILE *open_scratch(void)
{
    static int count;
    char path[ORR_OS_PATH_SIZE];
    snprintf(path, sizeof path, "%s.stream-%d", test_folder(), count++);
    return fopen(path, "w+b");
}

FILE *fmemopen(void *bytes, size_t size, const char *mode)
{
    FILE *file = open_scratch();
    ck_assert(mode[0] == 'r' && fwrite(bytes, 1, size, file) == size);
    rewind(file);
    return file;
}

static struct {
    FILE *file;
    char **text;
    size_t *size;
} memory;

FILE *open_memstream(char **text, size_t *size)
{
    memory.text = text;
    memory.size = size;
    return memory.file = open_scratch();
}

int test_fclose(FILE *file)
{
    if (file == memory.file) {
        size_t size = (size_t)ftell(file);
        rewind(file);
        *memory.size = fread(*memory.text = orr_alloc(size + 1, 1), 1, size, file);
        memory.file = NULL;
    }
    return (fclose)(file);
}

int test_end_as_skipped(const char *what)
{
    test_skip(what);
    _Exit(0);
}

static _Atomic rlim_t size_limit = RLIM_INFINITY;

int getrlimit(int resource, struct rlimit *limit)
{
    *limit = (struct rlimit){size_limit, RLIM_INFINITY};
    return resource;
}

int setrlimit(int resource, const struct rlimit *limit)
{
    size_limit = limit->rlim_cur;
    return resource;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for the pointer to a DLL's function
 */
typedef BOOL WINAPI WriteFn(HANDLE, const void *, DWORD, DWORD *, OVERLAPPED *);
extern WriteFn *__real___imp_WriteFile;

static BOOL WINAPI write_within_limit(HANDLE file, const void *bytes, DWORD size, DWORD *written,
                                      OVERLAPPED *place)
{
    LARGE_INTEGER at = {0};
    SetFilePointerEx(file, at, &at, FILE_CURRENT);
    rlim_t room = size_limit > (rlim_t)at.QuadPart ? size_limit - (rlim_t)at.QuadPart : 0;
    if (room > 0)
        return __real___imp_WriteFile(file, bytes, room < size ? (DWORD)room : size, written,
                                      place);
    SetLastError(ERROR_FILE_TOO_LARGE);
    return FALSE;
}

WriteFn *__wrap___imp_WriteFile = write_within_limit;
/* NOLINTEND(bugprone-reserved-identifier) */
