#include <orrery/os.h>

#include <signal.h>
#include <unistd.h>

uint64_t orr_os_process_id(void)
{
    return (uint64_t)getpid();
}

bool orr_os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static void hang_up(int number)
{
    (void)number;
    (void)raise(SIGTERM);
}

void orr_os_outlive_terminal(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = hang_up, .sa_flags = SA_RESTART}, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
}
