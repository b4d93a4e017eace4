/* A limit on the size of files, which is how the tests fill a disk. It binds the engine's calls of
 * WriteFile. See ../posix.h. */
#pragma once

#include <stdint.h>

typedef uint64_t rlim_t;

struct rlimit {
    rlim_t rlim_cur, rlim_max;
};

enum { RLIMIT_FSIZE };
#define RLIM_INFINITY UINT64_MAX

int getrlimit(int resource, struct rlimit *limit);
int setrlimit(int resource, const struct rlimit *limit);
