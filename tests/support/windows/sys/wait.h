/* See ../posix.h. */
#pragma once

#define waitpid(process, status, options) (*(status) = test_end_as_skipped("fork"))
#define WIFSIGNALED(status) ((status) != 0)
