#include "engine/os/threads.h"
#include "engine/os/clock.h"
#include "engine/os/windows/win32.h"

#include <string.h>

/* A process keeps to one group of at most 64 unless it asks for more. */
uint32_t orr_os_usable_cpus(void)
{
    DWORD_PTR allowed, all;
    if (!GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) || !allowed)
        return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return (uint32_t)__builtin_popcountll(allowed);
}

/* Looked up by name, since it came with a later release of Windows 10. */
void orr_os_name_thread(const char *name)
{
    FARPROC found = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "SetThreadDescription");
    HRESULT(WINAPI * describe)(HANDLE, const wchar_t *);
    memcpy(&describe, &found, sizeof describe);
    wchar_t wide[64];
    if (found && MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, ORR_COUNT(wide)))
        describe(GetCurrentThread(), wide);
}

void orr_os_give_way(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void orr_os_yield(void)
{
    SwitchToThread();
}

int orr_os_cpu(void)
{
    return (int)GetCurrentProcessorNumber();
}

/* Winpthreads has no mutex that spins. */
void orr_os_init_brief_lock(pthread_mutex_t *lock)
{
    pthread_mutex_init(lock, NULL);
}

void orr_os_sleep_while(_Atomic uint32_t *word, uint32_t value, int64_t until_ns)
{
    enum { NS_PER_MS = 1000000 };
    int64_t now_ns = orr_os_now_ns();
    if (until_ns <= now_ns)
        return;
    int64_t left_ms = (until_ns - now_ns - 1) / NS_PER_MS + 1;
    WaitOnAddress((void *)word, &value, sizeof value,
                  left_ms < INFINITE ? (DWORD)left_ms : INFINITE);
}

void orr_os_wake(_Atomic uint32_t *word)
{
    WakeByAddressSingle((void *)word);
}

/* Wine 8 has the call, but it does nothing there. */
bool orr_os_prepare_fence(void)
{
    return !GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
}

void orr_os_fence_all(void)
{
    FlushProcessWriteBuffers();
}
