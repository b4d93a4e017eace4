#include "game/app/look_ahead.h"

#include "game/script/scripts.h"
#include "game/sim/ahead/ahead.h"

#include <stdlib.h>

/* A frame may pass between two slices, so they are longer when no clock is waiting. */
enum { SLICE_NS = 8000000, PAUSED_SLICE_NS = 30000000 };

/* A view's snapshot, whose memory has been taken over so that the next view does not reuse it. */
typedef struct {
    const Snapshot *snapshot;
    OrrArena arena;
    uint32_t users;
} HeldSnapshot;

typedef struct {
    HeldSnapshot *from; /* NULL for no request */
    OrrTime span;
} ForecastRequest;

struct LookAhead {
    LookAheadDef def;
    ModSettings settings;
    const SessionView *view;
    HeldSnapshot *held; /* the view's, once it has been asked about */
    ForecastRequest next;
    Ahead *shown;
    OrrTask task;

    /* The task's, while there is one. */
    ForecastRequest to_begin;
    int64_t slice_ns;
    Ahead *running;
    const Forecast *result;
};

static void let_go(HeldSnapshot **held)
{
    if (*held && --(*held)->users == 0) {
        orr_arena_release(&(*held)->arena);
        free(*held);
    }
    *held = NULL;
}

static void run_slice(void *context)
{
    LookAhead *look = context;
    if (look->to_begin.from) {
        OrrError error;
        ahead_destroy(look->running);
        look->running = ahead_begin(&(AheadDef){look->to_begin.from->snapshot, &script_extension,
                                                &look->settings, look->to_begin.span},
                                    &error);
        if (!look->running)
            orr_log("no forecast can be made: %s", error.message);
    }
    look->result = look->running ? ahead_run(look->running, look->slice_ns) : NULL;
}

static void end_slice(void *context);

static void start_slice(LookAhead *look)
{
    look->to_begin = look->next;
    look->next.from = NULL;
    look->slice_ns = look->view->clock.running ? SLICE_NS : PAUSED_SLICE_NS;
    look->task = orr_solar_start_task(
        look->def.solar, look->def.threads,
        &(OrrTaskDef){.run = run_slice, .done = end_slice, .context = look, .name = "look ahead"});
}

static void end_slice(void *context)
{
    LookAhead *look = context;
    let_go(&look->to_begin.from);
    if (look->next.from || (look->running && !look->result)) {
        start_slice(look);
    } else if (look->result) {
        look->def.show(look->def.context, look->result);
        ahead_destroy(look->shown);
        look->shown = look->running;
        look->running = NULL;
    }
}

LookAhead *look_ahead_create(const LookAheadDef *def)
{
    LookAhead *look = orr_alloc(1, sizeof *look);
    look->def = *def;
    look->settings = *def->settings;
    return look;
}

void look_ahead_destroy(LookAhead *look)
{
    if (!look)
        return;
    orr_solar_abandon_task(look->def.solar, look->task);
    let_go(&look->to_begin.from);
    let_go(&look->next.from);
    let_go(&look->held);
    ahead_destroy(look->running);
    ahead_destroy(look->shown);
    free(look);
}

void look_ahead_see(LookAhead *look, const SessionView *view)
{
    let_go(&look->held);
    look->view = view;
}

void look_ahead_ask(LookAhead *look, OrrTime span)
{
    ORR_ASSERT(look->view, "a forecast was asked for before the first view");
    if (!look->held) {
        look->held = orr_alloc(1, sizeof *look->held);
        *look->held = (HeldSnapshot){look->view->snapshot, *look->view->arena, .users = 1};
        *look->view->arena = (OrrArena){0};
    }
    let_go(&look->next.from);
    look->held->users++;
    look->next = (ForecastRequest){look->held, span};
    if (!orr_solar_has_task(look->def.solar, look->task))
        start_slice(look);
}
