/* The members of empires that say how two of them stand. */
#include "game/script/api.h"
#include "game/sim/empires/empires.h"

static int relation(lua_State *lua)
{
    const Empire *one = thing_empire(lua, 1), *other = thing_empire(lua, 2);
    if (!one && !other)
        return give_nil(lua);
    const Stand *stand = one ? &one->stands[thing_check(lua, 2, OF(EMPIRE)).index]
                             : &other->stands[self_empire(lua)];
    return give_text(lua, relation_names[stand->relation]);
}

/* That of the first empire towards the second. Through the fog, NULL unless the first is one's own.
 */
static const Stand *stand_towards(lua_State *lua)
{
    const Empire *empire = thing_empire(lua, 1);
    return empire ? &empire->stands[thing_check(lua, 2, OF(EMPIRE)).index] : NULL;
}

/* What the first empire lets the second know, if that is the one that looks through the fog. */
static const Standing *standing_towards_us(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    return snapshot && thing_check(lua, 2, OF(EMPIRE)).index == snapshot->empire.id
               ? &snapshot->standings[self_empire(lua)]
               : NULL;
}

static int opinion(lua_State *lua)
{
    const Stand *stand = stand_towards(lua);
    const Standing *standing = stand ? NULL : standing_towards_us(lua);
    return stand || standing
               ? give_number(lua, opinion_total(stand ? stand->opinion : standing->opinion))
               : give_nil(lua);
}

static int add_opinion(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    Thing holder = thing_check(lua, 1, OF(EMPIRE)), other = thing_check(lua, 2, OF(EMPIRE));
    Feeling feeling = lua_isnoneornil(lua, 4)
                          ? FEELING_DEEDS
                          : (Feeling)script_check_name(lua, 4, "reason", feeling_names);
    double most = script_rules(lua)->campaign.diplomacy.opinion[feeling],
           least = feeling == FEELING_DEEDS ? -most : 0;
    double points = (double)script_check_amount(lua, 3);
    script_need_galaxy(lua, "change an opinion");
    luaL_argcheck(lua, holder.index != other.index, 2, "it must be another empire");
    Empire *empire = empire_of(script_sim(lua), holder.index);
    double *held = &empire->stands[other.index].opinion[feeling];
    transaction_remember(transaction, thing_holder(lua, holder), HAS_EMPIRE, &empire->stands, held,
                         sizeof *held);
    *held = fmax(fmin(least, most), fmin(fmax(least, most), *held + points));
    return 0;
}

static int give_deadline(lua_State *lua, const Deadline *deadline)
{
    return deadline && deadline->is_set ? give_integer(lua, deadline->date) : give_nil(lua);
}

static int pact(lua_State *lua)
{
    Pact which = (Pact)script_check_name(lua, 3, "pact", pact_names);
    const Stand *stand = stand_towards(lua);
    const Standing *standing = stand ? NULL : standing_towards_us(lua);
    if (standing && which != PACT_PASSAGE)
        stand = &script_call(lua)->snapshot->empire.stands[self_empire(lua)];
    if (stand && which == PACT_PASSAGE && stand->pacts[PACT_DEFENCE].is_set)
        which = PACT_DEFENCE;
    return give_deadline(lua, stand ? &stand->pacts[which] : standing ? &standing->passage : NULL);
}

static int notice(lua_State *lua)
{
    const Stand *stand = stand_towards(lua);
    if (!stand && standing_towards_us(lua))
        stand = &script_call(lua)->snapshot->empire.stands[self_empire(lua)];
    return give_deadline(lua, stand ? &stand->notice : NULL);
}

static int ultimatum(lua_State *lua)
{
    const Stand *stand = stand_towards(lua);
    const Standing *standing = stand ? NULL : standing_towards_us(lua);
    return give_deadline(lua, stand ? &stand->ultimatum : standing ? &standing->ultimatum : NULL);
}

static void push_term(lua_State *lua, const Term *term)
{
    lua_newtable(lua);
    script_set_text(lua, "kind", term_kind_names[term->kind]);
    lua_pushboolean(lua, term->asked);
    lua_setfield(lua, -2, "asked");
    lua_pushboolean(lua, term->yearly);
    lua_setfield(lua, -2, "yearly");
    lua_pushinteger(lua, term->amount);
    lua_setfield(lua, -2, "amount");
    if (term->kind == TERM_ORE)
        script_set_text(lua, "good", script_rules(lua)->goods[term->good].id);
    if (term->kind == TERM_JOINT_WAR && thing_push(lua, empire_thing(term->enemy)))
        lua_setfield(lua, -2, "enemy");
    if (term->kind == TERM_COLONY && thing_push_place(lua, term->colony))
        lua_setfield(lua, -2, "colony");
}

static int offer_from(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    EmpireId other = thing_check(lua, 2, OF(EMPIRE)).index;
    if (!snapshot)
        return luaL_error(lua, "only minds and the screens can read an offer");
    const Deal *deal = snapshot_offer(snapshot, other, self_empire(lua));
    if (!deal)
        return give_nil(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        push_term(lua, &deal->proposal.terms[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static void announce(const Effect *effect)
{
    const Sim *sim = sim_of(effect->holder.system);
    EmpireId one = effect->empire, other = (EmpireId)effect->item;
    if (empire_of(sim, one)->stands[other].relation == effect->amount)
        diplomacy_announce(effect->holder.system, one, other, (Relation)effect->amount);
}

static int set_relation(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, 5 * EVENT_INSTRUCTIONS);
    const Empire *both[] = {thing_empire(lua, 1), thing_empire(lua, 2)};
    Relation wanted =
        (Relation)(RELATION_PEACE +
                   script_check_name(lua, 3, "relation", relation_names + RELATION_PEACE));
    script_need_galaxy(lua, "change a relation");
    luaL_argcheck(lua, both[0] != both[1], 2, "an empire has no relation with itself");
    if (both[0]->stands[both[1]->id].relation == wanted)
        return give_boolean(lua, true);
    if (both[0]->is_hostile || both[1]->is_hostile)
        return script_refuse(lua, REASON_NOT_ALLOWED);
    if (both[0]->defeated || both[1]->defeated)
        return script_refuse(lua, REASON_DEFEATED);
    for (size_t side = 0; side < 2; side++) {
        Stand *stand = &both[side]->stands[both[!side]->id];
        transaction_remember(transaction, thing_holder(lua, empire_thing(both[side]->id)),
                             HAS_EMPIRE, &both[side]->stands, stand, sizeof *stand);
        stand->relation = wanted;
    }
    transaction_defer(transaction,
                      (Effect){announce,
                               {script_call(lua)->host, NO_ENTITY},
                               both[0]->id,
                               (int32_t)both[1]->id,
                               .amount = wanted},
                      NULL, 0);
    return give_boolean(lua, true);
}

/* clang-format off */
const Member relation_members[] = {
    {OF(EMPIRE), "relation", "other: Empire", "'unmet'|'peace'|'war'|'truce'", relation, "How they stand."},
    {OF(EMPIRE), "opinion", "other: Empire", "number?", opinion, "What it thinks of the other, from about −200 to 60."},
    {OF(EMPIRE), "add_opinion", "other: Empire, points: number, reason: string?", NULL, add_opinion,
     "Adds to that, as a favour or a slight that fades, or for one of the game's reasons, such as `\"common_enemy\"`. Not from within one system."},
    {OF(EMPIRE), "pact", "other: Empire, kind: 'passage'|'non_aggression'|'defence'", "integer?", pact,
     "The date on which that ends, if they have one. Passage is what it gives the other."},
    {OF(EMPIRE), "notice", "other: Empire", "integer?", notice, "The date on which fire opens, if either has declared war."},
    {OF(EMPIRE), "ultimatum", "other: Empire", "integer?", ultimatum, "The date by which the other must leave its borders, if it has set one."},
    {OF(EMPIRE), "offer_from", "other: Empire", "table[]?", offer_from,
     "For minds and the screens alone: the terms of the other's offer that waits, as the command `propose` takes them."},
    {OF(EMPIRE), "set_relation", "other: Empire, relation: 'peace'|'war'|'truce'", "boolean?, string?", set_relation,
     "At once, for both. A hostile faction stays at war."},
    {0},
};
/* clang-format on */
