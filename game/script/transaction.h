/* The changes of one call of a script, so that a call that fails changes nothing. What a script can
 * read back is changed at once and remembered; the rest waits for the call to return. For the
 * thread that has the systems that it touches. */
#pragma once

#include "game/sim/core/world.h"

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
    ACTION_BONUS, /* bonus, mod */
    ACTION_ORDER, /* order, place */
    ACTION_STOP,
    ACTION_COMMAND, /* amount: its place among the commands */
    ACTION_NOTIFY   /* empire, place, text */
} ActionKind;

typedef struct {
    ActionKind kind;
    Holder holder;
    const char *processor, *mod;
    EmpireId empire;
    ModifierId bonus;
    OrderKind order;
    int64_t amount;
    Place place;
    char text[EVENT_TEXT_SIZE];
} Action;

/* Zero is empty. */
typedef struct {
    struct Undo *undos;
    Action *actions;
    Command *commands;
    uint32_t command_count, command_capacity;
    uint32_t undo_count, undo_capacity, action_count, action_capacity;
} Transaction;

/* Call before changing `member`, a part of that component no larger than a SavedValue. If it is in
 * a vector, `vector` is the address of the pointer to that; else NULL. */
void transaction_remember(Transaction *transaction, Holder holder, Component component,
                          const void *vector, const void *member, size_t size);
/* As orr_entity_add. */
void *transaction_add(Transaction *transaction, Holder holder, Component component);
void transaction_defer(Transaction *transaction, const Action *action);
void transaction_defer_command(Transaction *transaction, OrrSystem *shared, const Command *command);

/* Each leaves it empty. */
void transaction_commit(Transaction *transaction);
void transaction_undo(Transaction *transaction);
void transaction_release(Transaction *transaction);
