#include "game/tool/log_writer.h"
#include "game/client/screen.h"

#include <orrery/os.h>

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct LogWriter {
    const Play *play;
    const char *path;
    FILE *file;
    Screen screen; /* with only what its words need */
    OrrArena arena;
};

LogWriter *log_writer_open(const Play *play, const char *path, OrrError *error)
{
    FILE *file = orr_os_create(path, ORR_IF_EXISTS_EMPTY);
    if (!file) {
        orr_fail(error, "%s: cannot write: %s", path, strerror(errno));
        return NULL;
    }
    LogWriter *writer = orr_alloc(1, sizeof *writer);
    *writer = (LogWriter){play, path, file,
                          .screen = {.content = play->content,
                                     .rules = content_rules(play->content),
                                     .atlas = play->atlas}};
    return writer;
}

static void add_declared(json_t *line, const Event *event)
{
    const char *own = declared_own_id(event->text);
    json_object_set_new(line, "id", json_string(own));
    json_object_set_new(line, "mod",
                        json_stringn(event->text, (size_t)larger(0, own - event->text - 1)));
    if (event->kind == EVENT_STORY_ANSWERED)
        json_object_set_new(line, "choice", json_string(event->name.text));
}

static bool write_line(void *context, const Event *heard)
{
    LogWriter *writer = context;
    Screen *screen = &writer->screen;
    Event event = *heard;
    if (!words_join_event(screen, &event))
        return true;
    if (!screen->snapshot)
        screen->snapshot =
            sim_snapshot(writer->play->sim, writer->play->empire, false, &writer->arena);
    const char *text = words_event(screen, &event);
    const StoryDef *story = event.kind == EVENT_STORY ? words_find_story(screen, event.text) : NULL;
    if (story)
        text = orr_arena_join(&screen->scratch, text, "\n",
                              words_logged_story(screen, story->text, &event));
    json_t *line = json_pack("{ss ss ss}", "date", orr_date_format(event.date).text, "kind",
                             event_kinds.names[event.kind], "text", text);
    if (event_def(event.kind)->declared)
        add_declared(line, &event);
    if (event_def(event.kind)->urgency == URGENCY_STOP && !event.routine)
        json_object_set_new(line, "stops", json_true());
    if (json_dumpf(line, writer->file, 0) == 0)
        (void)fputc('\n', writer->file);
    json_decref(line);
    orr_arena_reset(&screen->scratch);
    words_forget_events(screen);
    return true;
}

void log_writer_catch_up(LogWriter *writer)
{
    sim_send_events(writer->play->sim, writer->play->empire, write_line, writer);
    if (writer->screen.snapshot)
        orr_arena_reset(&writer->arena);
    writer->screen.snapshot = NULL;
}

bool log_writer_close(LogWriter *writer, OrrError *error)
{
    log_writer_catch_up(writer);
    bool written = !ferror(writer->file);
    written = (fclose(writer->file) == 0 && written) ||
              orr_fail(error, "%s: cannot write: %s", writer->path, strerror(errno));
    words_forget_events(&writer->screen);
    orr_arena_release(&writer->screen.scratch);
    orr_arena_release(&writer->arena);
    free(writer);
    return written;
}
