/* Runs a program for the harness. Linux counts a program's peak memory from the size of the process
 * that started it, and orrery-bench is larger than some that it measures. This one is not. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's switch for wait4 */
#include "launch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close(LAUNCH_DESCRIPTOR);
        execv(argv[1], argv + 1);
        perror(argv[1]);
        _exit(127);
    }
    Launch launch = {0};
    return child < 0 || wait4(child, &launch.status, 0, &launch.usage) < 0 ||
           write(LAUNCH_DESCRIPTOR, &launch, sizeof launch) != sizeof launch;
}
