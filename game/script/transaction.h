/* The changes of one call of a script, so that a call that fails changes nothing. What a script can
 * read back is changed at once and remembered; the rest waits for the call to return. For the
 * thread that has the systems that it touches. */
#pragma once

#include "game/sim/core/world.h"

typedef struct {
    OrrSystem *system;
    OrrEntity entity;
} Holder;

/* A change that waits. It is dropped if its entity has gone by then. The members after `holder`
 * mean what `apply` takes them to. */
typedef struct Effect Effect;
typedef void EffectFn(const Effect *effect);

struct Effect {
    EffectFn *apply;
    Holder holder;
    EmpireId empire;
    int32_t item;
    int64_t amount;
    const char *text;
    void *data;
};

/* Zero is empty. */
typedef struct {
    struct Undo *undos;
    Effect *effects;
    uint32_t undo_count, undo_capacity, effect_count, effect_capacity;
    OrrArena arena; /* for the effects' text and data */
} Transaction;

/* Call before changing `member`, a part of that component. If it is in a vector, `vector` is the
 * address of the pointer to that; else NULL. */
void transaction_remember(Transaction *transaction, Holder holder, Component component,
                          const void *vector, const void *member, size_t size);
/* The same for the whole component, with its vectors. */
void transaction_remember_all(Transaction *transaction, Holder holder, Component component);
/* Call after adding a component, or making an entity. */
void transaction_note_component(Transaction *transaction, Holder holder, Component component);
void transaction_note_entity(Transaction *transaction, Holder holder);

/* `data`, unless NULL, is copied. The result is valid until the next. */
Effect *transaction_defer(Transaction *transaction, Effect effect, const void *data, size_t size);

/* Each leaves it empty. */
void transaction_commit(Transaction *transaction);
void transaction_undo(Transaction *transaction);
void transaction_release(Transaction *transaction);
