#include "game/sound/playlist.h"

#define CUE(kind) [PLAYLIST_FIRST_CUE + CUE_##kind]
#define ALERT(kind) [PLAYLIST_FIRST_ALERT + EVENT_##kind]
#define ORDER(kind) [PLAYLIST_FIRST_ORDER + ORDER_##kind]

static const PlaylistEntry entries[PLAYLIST_COUNT] = {
    [MOOD_MENU] = {"music/menu", RANK_MUSIC},
    [MOOD_PEACE] = {"music/peace", RANK_MUSIC},
    [MOOD_WAR] = {"music/war", RANK_MUSIC},

    CUE(CLICK) = {"sounds/interface/click", RANK_INTERFACE},
    CUE(SELECT) = {"sounds/interface/select", RANK_INTERFACE},
    CUE(OPEN) = {"sounds/interface/open", RANK_INTERFACE},
    CUE(CLOSE) = {"sounds/interface/close", RANK_INTERFACE},
    CUE(CONFIRM) = {"sounds/interface/confirm", RANK_INTERFACE},
    CUE(REFUSE) = {"sounds/interface/refuse", RANK_INTERFACE},
    CUE(RUN) = {"sounds/interface/run", RANK_INTERFACE},
    CUE(PAUSE) = {"sounds/interface/pause", RANK_INTERFACE},
    CUE(BEAM) = {"sounds/space/beam", RANK_WEAPON},
    CUE(MISSILE) = {"sounds/space/missile", RANK_WEAPON},
    CUE(POINT_DEFENCE) = {"sounds/space/point_defence", RANK_WEAPON},
    CUE(SHIELD) = {"sounds/space/shield", RANK_WEAPON},
    CUE(HIT) = {"sounds/space/hit", RANK_WEAPON},
    CUE(EXPLOSION) = {"sounds/space/explosion", RANK_BLAST},
    CUE(JUMP) = {"sounds/space/jump", RANK_BLAST},

    ALERT(ARRIVED) = {"sounds/alerts/arrived", RANK_NEWS},
    ALERT(ORDERS_DONE) = {"sounds/alerts/orders_done", RANK_NEWS},
    ALERT(ORDER_FAILED) = {"sounds/alerts/order_failed", RANK_WARNING},
    ALERT(OUT_OF_FUEL) = {"sounds/alerts/out_of_fuel", RANK_WARNING},
    ALERT(BODY_SURVEYED) = {"sounds/alerts/body_surveyed", RANK_NEWS},
    ALERT(POINT_EMPTY) = {"sounds/alerts/point_empty", RANK_NEWS},
    ALERT(JUMP_POINT) = {"sounds/alerts/jump_point", RANK_NEWS},
    ALERT(JUMPED) = {"sounds/alerts/jumped", RANK_NEWS},
    ALERT(NEW_SYSTEM) = {"sounds/alerts/new_system", RANK_WARNING},
    ALERT(ANOMALY) = {"sounds/alerts/anomaly", RANK_WARNING},
    ALERT(COLONY_FOUNDED) = {"sounds/alerts/colony_founded", RANK_NEWS},
    ALERT(BUILT) = {"sounds/alerts/built", RANK_NEWS},
    ALERT(SHIP_LAUNCHED) = {"sounds/alerts/ship_launched", RANK_NEWS},
    ALERT(REFITTED) = {"sounds/alerts/refitted", RANK_NEWS},
    ALERT(STALLED) = {"sounds/alerts/stalled", RANK_WARNING},
    ALERT(ORE_EXHAUSTED) = {"sounds/alerts/ore_exhausted", RANK_WARNING},
    ALERT(DEBT) = {"sounds/alerts/debt", RANK_WARNING},
    ALERT(RESEARCHED) = {"sounds/alerts/researched", RANK_NEWS},
    ALERT(LABS_IDLE) = {"sounds/alerts/labs_idle", RANK_WARNING},
    ALERT(FIRST_CONTACT) = {"sounds/alerts/first_contact", RANK_WARNING},
    ALERT(CONTACT) = {"sounds/alerts/contact", RANK_WARNING},
    ALERT(HOSTILE) = {"sounds/alerts/hostile", RANK_DANGER},
    ALERT(BATTLE_BEGAN) = {"sounds/alerts/battle_began", RANK_DANGER},
    ALERT(BATTLE_ENDED) = {"sounds/alerts/battle_ended", RANK_WARNING},
    ALERT(FLEET_LOST) = {"sounds/alerts/fleet_lost", RANK_DANGER},
    ALERT(BLOCKADE) = {"sounds/alerts/blockade", RANK_DANGER},
    ALERT(COLONY_LOST) = {"sounds/alerts/colony_lost", RANK_DANGER},
    ALERT(COLONY_TAKEN) = {"sounds/alerts/colony_taken", RANK_NEWS},
    ALERT(WAR) = {"sounds/alerts/war", RANK_DANGER},
    ALERT(TRUCE_OFFERED) = {"sounds/alerts/truce_offered", RANK_WARNING},
    ALERT(TRUCE) = {"sounds/alerts/truce", RANK_NEWS},
    ALERT(PEACE) = {"sounds/alerts/peace", RANK_NEWS},
    ALERT(EMPIRE_FELL) = {"sounds/alerts/empire_fell", RANK_WARNING},
    ALERT(GATE_CLAIMED) = {"sounds/alerts/gate_claimed", RANK_NEWS},
    ALERT(COUNTDOWN) = {"sounds/alerts/countdown", RANK_WARNING},
    ALERT(COUNTDOWN_ENDED) = {"sounds/alerts/countdown_ended", RANK_NEWS},
    ALERT(VICTORY) = {"sounds/alerts/victory", RANK_ENDING},
    ALERT(DEFEAT) = {"sounds/alerts/defeat", RANK_ENDING},
    ALERT(AUTOMATION) = {"sounds/alerts/automation", RANK_NEWS},
    ALERT(ALARM) = {"sounds/alerts/alarm", RANK_WARNING},
    ALERT(MESSAGE) = {"sounds/alerts/message", RANK_WARNING},
    ALERT(SCRIPT_FAULT) = {"sounds/alerts/script_fault", RANK_WARNING},
    ALERT(REFUSED) = {"sounds/interface/refuse", RANK_INTERFACE},

    ORDER(MOVE) = {"sounds/orders/move", RANK_INTERFACE},
    ORDER(SURVEY) = {"sounds/orders/survey", RANK_INTERFACE},
    ORDER(JUMP) = {"sounds/orders/jump", RANK_INTERFACE},
    ORDER(LOAD) = {"sounds/orders/load", RANK_INTERFACE},
    ORDER(UNLOAD) = {"sounds/orders/unload", RANK_INTERFACE},
    ORDER(COLONISE) = {"sounds/orders/colonise", RANK_INTERFACE},
    ORDER(REFUEL) = {"sounds/orders/refuel", RANK_INTERFACE},
    ORDER(REFIT) = {"sounds/orders/refit", RANK_INTERFACE},
    ORDER(PATROL) = {"sounds/orders/patrol", RANK_INTERFACE},
    ORDER(GUARD) = {"sounds/orders/guard", RANK_INTERFACE},
    ORDER(ATTACK) = {"sounds/orders/attack", RANK_INTERFACE},
};

const PlaylistEntry *playlist_entry(uint32_t index)
{
    ORR_ASSERT(index < PLAYLIST_COUNT, "there is no sound %u", index);
    return &entries[index];
}
