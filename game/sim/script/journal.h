/* The changes of one call of a script, so that a call that fails changes nothing. What a script can
 * read back is changed at once and remembered; the rest waits for the call to return. For the
 * thread that has the systems that it touches. */
#pragma once

#include "game/sim/world.h"

typedef struct {
    OrrSystem *system;
    OrrEntity entity;
} Holder;

typedef enum {
    ACTION_RECOUNT, /* a colony */
    ACTION_BOOK,    /* processor; amount: the date */
    ACTION_CANCEL,  /* processor */
    ACTION_MONEY,   /* empire, amount, as are the next two */
    ACTION_RESEARCH,
    ACTION_BONUS, /* bonus */
    ACTION_ORDER, /* order, place */
    ACTION_STOP,
    ACTION_NOTIFY /* empire, place, text */
} ActionKind;

typedef struct {
    ActionKind kind;
    Holder holder;
    const char *processor;
    EmpireId empire;
    Bonus bonus;
    OrderKind order;
    int64_t amount;
    Place place;
    char text[EVENT_TEXT_SIZE];
} Action;

/* Zero is empty. */
typedef struct {
    struct Undo *undos;
    Action *actions;
    uint32_t undo_count, undo_capacity, action_count, action_capacity;
} Journal;

/* Call before changing `member`, a part of that component no larger than a SavedValue. */
void journal_remember(Journal *journal, Holder holder, Component component, const void *member,
                      size_t size);
/* As orr_entity_add. */
void *journal_add(Journal *journal, Holder holder, Component component);
void journal_defer(Journal *journal, const Action *action);

/* Each leaves it empty. */
void journal_commit(Journal *journal);
void journal_undo(Journal *journal);
void journal_release(Journal *journal);
