#include "engine/os/clock.h"
#include "engine/os/windows/win32.h"

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION /* MinGW 10 lacks it */
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

enum { NS_PER_S = 1000000000, NS_PER_MS = 1000000, NS_PER_STEP = 100 };

int64_t orr_os_now_ns(void)
{
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return now.QuadPart / per_second.QuadPart * NS_PER_S +
           now.QuadPart % per_second.QuadPart * NS_PER_S / per_second.QuadPart;
}

/* Sleep alone is counted in the scheduler's ticks, which may be as long as a frame. */
void orr_os_sleep_ns(int64_t duration_ns)
{
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    int64_t began_ns = orr_os_now_ns();
    for (int64_t left_ns; (left_ns = duration_ns - (orr_os_now_ns() - began_ns)) > 0;) {
        LARGE_INTEGER from_now = {.QuadPart = -(left_ns / NS_PER_STEP + 1)};
        if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
            WaitForSingleObject(timer, INFINITE);
        else
            Sleep((DWORD)((left_ns < NS_PER_S ? left_ns : NS_PER_S) / NS_PER_MS + 1));
    }
    if (timer)
        CloseHandle(timer);
}
