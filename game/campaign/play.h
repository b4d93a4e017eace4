/* A campaign in play, with what it is made of: begun afresh or loaded, saved, and recorded in a
 * journal. Both programs hold their campaign through this. One thread at a time, between ticks. */
#pragma once

#include "game/campaign/lineage.h"
#include "game/content/content.h"
#include "game/link/saves.h"
#include "game/script/scripts.h"
#include "game/sim/sim.h"

#include <orrery/history.h>

typedef struct Journal Journal;

typedef struct {
    /* The caller sets these, which are borrowed, and zeroes the rest. */
    const Content *content;
    OrrThreads *threads;     /* may be NULL, */
    AtlasProgress *progress; /* as may these */
    const ModSettings
        *asked;         /* for a save: it takes those that are new to it, and must have the rest */
    bool keeps_history; /* the play must then stay where it is in memory */
    bool (*is_cancelled)(void *context); /* of a seek; may be NULL */
    void *context;

    GameSetup setup;
    EmpireId empire; /* the player's, which is the first */
    Seat player;
    bool was_loaded;
    Atlas *atlas;
    Sim *sim;
    ChecklistProgress checklist;
    LineageTip tip;
    Journal *journal;
    OrrHistory *history; /* NULL unless it keeps one */
    OrrGap lost;         /* of the history in the save that was loaded */
} Play;

/* After a failure of either, the play is as it was: empty. */
ORR_NODISCARD bool play_begin(Play *play, const GameSetup *setup, Seat player, OrrError *error);
/* Whatever the file holds, a campaign that this gives is safe to run and to show. */
ORR_NODISCARD bool play_load(Play *play, const char *path, OrrError *error);

/* Closes any journal, without a word if that fails. */
void play_end(Play *play);

/* The whole campaign at this instant, for orr_save_commit. The caller destroys it. `title` is what
 * the load list shows. Without a lineage, which may be NULL, no automatic save replaces it. */
OrrSaveWriter *play_capture(const Play *play, const char *title, const Lineage *lineage);
ORR_NODISCARD bool play_save(const Play *play, const char *title, const char *path,
                             OrrError *error);

/* Gives it as the player's, whatever empire it names. Any journal and history record it. In the
 * past it begins a branch. */
Reason play_command(Play *play, const Command *given);
Reason play_command_as(Play *play, const Command *given, OrrUndo undo);

/* Call the first before the clock is left to run, and the second whenever it has moved. */
void play_on(Play *play);
void play_note_time(Play *play);

/* Hands the player's empire to that seat, with commands, if it is not there already. The AI
 * leaves it to any mind that has it. */
void play_take_seat(Play *play, Seat player);
/* The same for a mind, by its id. */
void play_take_mind(Play *play, const char *mind);

/* Runs through any stops, in ticks of that length. */
void play_run_to(Play *play, OrrTime date, OrrTime tick);
