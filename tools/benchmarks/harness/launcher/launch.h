/* What the launcher tells the harness of the program that it ran. */
#pragma once

#include <sys/resource.h>

enum { LAUNCH_DESCRIPTOR = 100 }; /* where it writes this */

typedef struct {
    int status;
    struct rusage usage;
} Launch;
