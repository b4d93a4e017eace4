/* Keeps all that the program logs in a file too, beside that of the run before. */
#include "game/app/app.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <time.h>

enum { SIZE_LIMIT = 1 << 20 };

/* Any thread. Each line is flushed, since the last one before a crash matters most. */
static void write_line(void *context, const char *line)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    FILE *file = context;
    OrrDate now = orr_os_local_date(time(NULL));
    pthread_mutex_lock(&lock);
    if (ftell(file) < SIZE_LIMIT) {
        fprintf(file, "%04d-%02d-%02d %02d:%02d:%02d %s\n", now.year, now.month, now.day, now.hour,
                now.minute, now.second, line);
        if (ftell(file) >= SIZE_LIMIT)
            fputs("The log is full. The rest is on standard error alone.\n", file);
        fflush(file);
    }
    pthread_mutex_unlock(&lock);
}

/* A run without a log lacks nothing else, and a folder that cannot be written is reported for the
 * saves. So a failure is silent. */
void app_open_log(App *app)
{
    char path[4096], previous[sizeof path + 8];
    if (!orr_os_user_path(app_user(app), ORR_USER_LOGS, "orrery.log", path, sizeof path, NULL))
        return;
    orr_text_format(previous, sizeof previous, "%s.1", path);
    if (!orr_os_rename(path, previous) && errno != ENOENT)
        return;
    app->log = orr_os_create(path, ORR_IF_EXISTS_FAIL);
    if (!app->log)
        return;
    orr_log_listen(write_line, app->log);
    app_note(app, "Orrery " ORRERY_VERSION " started");
}

void app_note(App *app, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (app->log)
        write_line(app->log, line);
}

void app_close_log(App *app)
{
    if (!app->log)
        return;
    app_note(app, "Ended");
    orr_log_listen(NULL, NULL);
    fclose(app->log);
    app->log = NULL;
}
