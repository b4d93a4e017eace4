/* Every sound effect, as a few phrases and sweeps. The instrument tells the subject: wood for
 * fleets, glass for discoveries, harp and anvil for industry, a reed for trouble, brass and drums
 * for danger, horn and voices for other empires. Good news rises and bad news falls. */
#include "notation.h"
#include "score.h"

/* How loud a kind of sound is, how large its room, and how much of the room is heard. */
typedef enum { FAINT, CONTROL, NEWS, WARNING, DANGER, WEAPON, BLAST, ENDING } Kind;

static const struct {
    double lufs, decay_s, room;
} kinds[] = {
    [FAINT] = {-29, 0.25, 0.1},   [CONTROL] = {-22, 0.5, 0.2}, [NEWS] = {-18, 1.2, 0.35},
    [WARNING] = {-16, 1.2, 0.35}, [DANGER] = {-14, 1.6, 0.45}, [WEAPON] = {-21, 0.8, 0.3},
    [BLAST] = {-15, 2, 0.45},     [ENDING] = {-12, 3, 0.7},
};

/* A phrase, whose beat is a tenth of a second, or else a sweep. */
typedef struct {
    Instrument instrument;
    const char *line;
    double level_db, at_s;
    Sweep sweep;
} Layer;

/* clang-format off */
#define PHRASE(player, notes, db) {.instrument = (player), .line = (notes), .level_db = (db)}
#define TONE(db, start_s, length_s, rise_s, from_hz, to_hz, grit, flutter_hz) \
    {.level_db = (db), .at_s = (start_s), \
     .sweep = {length_s, rise_s, from_hz, to_hz, 0, grit, flutter_hz}}
#define NOISE(db, start_s, length_s, rise_s, from_hz, to_hz, q, flutter_hz) \
    {.level_db = (db), .at_s = (start_s), \
     .sweep = {length_s, rise_s, from_hz, to_hz, q, 0, flutter_hz}}

static const struct {
    const char *name;
    Kind kind;
    Layer layers[5];
} effects[] = {
    {"sounds/interface/click", FAINT, {PHRASE(TICK, "A5", 0)}},
    {"sounds/interface/select", FAINT, {PHRASE(MARIMBA, "D6", 0), PHRASE(TICK, "D7", -12)}},
    {"sounds/interface/open", FAINT, {
        NOISE(0, 0, 0.16, 0.06, 900, 3200, 3, 0), PHRASE(TICK, "r:.6 D6", -3)}},
    {"sounds/interface/close", FAINT, {
        NOISE(0, 0, 0.16, 0.02, 2400, 600, 3, 0), PHRASE(TICK, "D5", -3)}},
    {"sounds/interface/confirm", CONTROL, {PHRASE(MARIMBA, "A5:.5 D6", 0)}},
    {"sounds/interface/refuse", CONTROL, {PHRASE(REED, "D3+Eb3:.7 r:.6 D3+Eb3:1.2", 0)}},
    {"sounds/interface/run", FAINT, {PHRASE(TICK, "D5:.6 A5:.4 D6", 0)}},
    {"sounds/interface/pause", FAINT, {PHRASE(TICK, "A5:.8 D4", 0)}},

    {"sounds/space/beam", WEAPON, {
        TONE(0, 0, 0.45, 0.01, 1900, 420, 2.5, 55), TONE(-5, 0, 0.4, 0.02, 180, 140, 4, 0),
        NOISE(-10, 0, 0.12, 0, 6000, 3000, 2, 0)}},
    {"sounds/space/missile", WEAPON, {
        NOISE(0, 0, 1, 0.14, 380, 2600, 2.2, 31), TONE(-4, 0, 0.16, 0, 170, 60, 0.5, 0)}},
    {"sounds/space/gun", WEAPON, {
        TONE(0, 0, 0.12, 0, 210, 70, 0.8, 0), NOISE(-3, 0, 0.09, 0, 1500, 400, 0.9, 0),
        TONE(-1, 0.15, 0.2, 0, 190, 55, 0.8, 0), NOISE(-4, 0.15, 0.14, 0, 1300, 300, 0.9, 0)}},
    {"sounds/space/point_defence", WEAPON, {
        PHRASE(SNARE, "A4:.45 A4 A4 A4 A4", -2), PHRASE(TICK, "E6:.45 E6 E6 E6 E6", 0)}},
    {"sounds/space/shield", WEAPON, {
        TONE(0, 0, 0.55, 0.01, 480, 640, 1.2, 24), NOISE(-5, 0, 0.45, 0, 3600, 2400, 14, 0)}},
    {"sounds/space/hit", WEAPON, {
        PHRASE(ANVIL, "F#3", -4), PHRASE(DRUM, "D2", 0), NOISE(-3, 0, 0.25, 0, 2600, 500, 0.8, 0)}},
    {"sounds/space/explosion", BLAST, {
        NOISE(0, 0, 2.6, 0.01, 420, 50, 0.8, 0), NOISE(-4, 0, 0.7, 0, 2800, 300, 0.6, 0),
        TONE(-1, 0, 1.3, 0, 95, 30, 1, 0), NOISE(-14, 0.2, 1.6, 0.1, 2200, 700, 1.5, 17)}},
    {"sounds/space/jump", BLAST, {
        TONE(-5, 0, 1, 0.85, 110, 1500, 1.5, 14), NOISE(-6, 0, 1.1, 0.85, 300, 6000, 4, 0),
        TONE(0, 0.85, 0.9, 0, 140, 38, 0.6, 0), PHRASE(CELESTA, "r:8.5 D6+A6", -9)}},

    {"sounds/orders/move", CONTROL, {PHRASE(MARIMBA, "D5:.7 A5", 0)}},
    {"sounds/orders/survey", CONTROL, {
        TONE(0, 0, 0.35, 0, 1175, 1175, 0, 0), TONE(-9, 0.2, 0.4, 0, 1175, 1175, 0, 0)}},
    {"sounds/orders/jump", CONTROL, {
        TONE(0, 0, 0.3, 0.2, 294, 1175, 0.8, 0), PHRASE(MARIMBA, "r:2.2 D6", 0)}},
    {"sounds/orders/load", CONTROL, {
        PHRASE(MARIMBA, "D4:.7 F4 A4", 0), PHRASE(DRUM, "r:1.4 A3", -5)}},
    {"sounds/orders/unload", CONTROL, {
        PHRASE(MARIMBA, "A4:.7 F4 D4", 0), PHRASE(DRUM, "r:1.4 D3", -5)}},
    {"sounds/orders/colonise", CONTROL, {PHRASE(HARP, "F4:.5 C5 F5+A5", 0)}},
    {"sounds/orders/refuel", CONTROL, {
        NOISE(0, 0, 0.45, 0.2, 350, 1300, 12, 22), PHRASE(MARIMBA, "r:3 C5", -2)}},
    {"sounds/orders/refit", CONTROL, {
        PHRASE(TICK, "G5:.4 G5 G5 G5", 0), PHRASE(ANVIL, "r:1.8 G5", -1)}},
    {"sounds/orders/patrol", CONTROL, {PHRASE(MARIMBA, "G4:.7 C5 G4 C5", 0)}},
    {"sounds/orders/guard", CONTROL, {PHRASE(HORN, "D3+A3:2", 0), PHRASE(MARIMBA, "D4", -3)}},
    {"sounds/orders/attack", CONTROL, {
        PHRASE(BRASS, "A3:.7 D4+A4:1.5", 0), PHRASE(SNARE, "G3:.7 G3", -6)}},
    {"sounds/orders/invade", CONTROL, {
        PHRASE(SNARE, "G3:.5 G3 G3:1 G3", -3), PHRASE(BRASS, "r:2 D3+A3:1.5", 0)}},
    {"sounds/orders/escort", CONTROL, {PHRASE(MARIMBA, "D5+F5:.7 A5+C6", 0), PHRASE(HORN, "r:.7 A3:1.5", -6)}},
    {"sounds/orders/trade", CONTROL, {PHRASE(MARIMBA, "F4:.6 C5 C5 F4", 0), PHRASE(ANVIL, "r:1.2 C6", -8)}},
    {"sounds/orders/scripted", CONTROL, {PHRASE(MARIMBA, "E4:.7 B4", 0), PHRASE(TICK, "r:1.4 B5", -4)}},

    {"sounds/alerts/arrived", NEWS, {
        PHRASE(MARIMBA, "A4:1.2 D5 A5", 0), PHRASE(CELESTA, "r:2.4 D6", -6)}},
    {"sounds/alerts/orders_done", NEWS, {PHRASE(MARIMBA, "C5:1 E5 G5:1.5 F5+A5", 0)}},
    {"sounds/alerts/order_failed", WARNING, {
        PHRASE(MARIMBA, "A4:1.3 Ab4 D4", 0), PHRASE(REED, "r:2.6 D3+Ab3:2.5", -5)}},
    {"sounds/alerts/out_of_fuel", WARNING, {
        TONE(0, 0, 1.2, 0.1, 440, 130, 1, 9), PHRASE(REED, "r:6 D3:1 r:.7 D3:2", -4)}},
    {"sounds/alerts/body_surveyed", NEWS, {PHRASE(CELESTA, "F5:1.1 C6", 0)}},
    {"sounds/alerts/point_empty", NEWS, {
        PHRASE(CELESTA, "G5:1.6 D5", 0), NOISE(-12, 0, 0.5, 0.1, 1800, 700, 3, 0)}},
    {"sounds/alerts/jump_point", NEWS, {
        PHRASE(CELESTA, "F5:.7 G5 B5 D6 G6", 0), TONE(-9, 0, 1, 0.3, 392, 392, 0.6, 7)}},
    {"sounds/alerts/jumped", NEWS, {
        NOISE(-3, 0, 0.5, 0.1, 4200, 500, 4, 0), PHRASE(MARIMBA, "r:2.5 D5+A5", 0)}},
    {"sounds/alerts/new_system", WARNING, {
        PHRASE(CELESTA, "F4:1 C5 G5 A5 E6", 0), PHRASE(CHOIR, "F3+C4+A4+E5:10", -6)}},
    {"sounds/alerts/anomaly", WARNING, {
        PHRASE(CELESTA, "C6:1.3 F#5 Bb5 E6", 0), TONE(-5, 0, 1.6, 0.5, 370, 415, 1.5, 6)}},
    {"sounds/alerts/colony_founded", NEWS, {
        PHRASE(HARP, "F3:.6 C4 F4 A4 C5 F5", 0), PHRASE(HORN, "r:3 F4:2 C5:6", -1)}},
    {"sounds/alerts/terraformed", NEWS, {
        PHRASE(HARP, "G3:.5 D4 G4 B4 D5 E5 B5", 0), PHRASE(CHOIR, "r:2 G3+D4+B4:9", -3),
        NOISE(-14, 0, 1.6, 0.6, 500, 2200, 1, 0)}},
    {"sounds/alerts/role_taken", CONTROL, {PHRASE(MARIMBA, "B3:.5 F#4 B3", 0), PHRASE(TICK, "r:1.5 E5", -5)}},
    {"sounds/alerts/discovered", NEWS, {
        PHRASE(CELESTA, "Eb5:.9 Bb5 Db6 Ab6", 0), PHRASE(PIANO, "r:2.7 Eb3+Bb3:6", -3)}},
    {"sounds/alerts/built", NEWS, {PHRASE(ANVIL, "C5:1.4 C5", -3), PHRASE(HARP, "r:2.8 F4+C5", 0)}},
    {"sounds/alerts/ship_launched", NEWS, {
        PHRASE(BELL, "A5:2 A5", 0), NOISE(-6, 0.1, 1.1, 0.4, 250, 1500, 2, 0)}},
    {"sounds/alerts/refitted", NEWS, {
        PHRASE(ANVIL, "G4:1 D5", -3), PHRASE(HARP, "r:2 G5:.7 B5", 0)}},
    {"sounds/alerts/stalled", WARNING, {
        PHRASE(ANVIL, "E4:1 Eb4:1.8 D4", -2), PHRASE(REED, "r:3 G3:3", 0)}},
    {"sounds/alerts/ore_exhausted", WARNING, {
        PHRASE(HARP, "D5:1.2 A4 F4 D4", 0), PHRASE(REED, "r:3.6 D3+A3:4", -5)}},
    {"sounds/alerts/debt", WARNING, {
        PHRASE(ANVIL, "E6:.6 C6 A5 F5", -5), PHRASE(REED, "r:2.4 Bb3:2 A3:4", 0)}},
    {"sounds/alerts/researched", NEWS, {
        PHRASE(PIANO, "C5:.8 G5 D6 E6:5", 0), PHRASE(CELESTA, "r:2.4 G6", -5)}},
    {"sounds/alerts/labs_idle", WARNING, {
        PHRASE(PIANO, "E5:1.6 C5 D5:5", 0), PHRASE(REED, "r:3.2 G4:2.5", -7)}},
    {"sounds/alerts/first_contact", WARNING, {
        PHRASE(CHOIR, "D3+A3+E4:13", -3), PHRASE(FLUTE, "r:2 A4:2.5 E5 G#5:6", 0),
        PHRASE(BELL, "D4", -3)}},
    {"sounds/alerts/contact", WARNING, {
        TONE(0, 0, 0.7, 0, 1480, 1460, 0.2, 0), TONE(-4, 0.4, 0.9, 0, 988, 980, 0.2, 0)}},
    {"sounds/alerts/hostile", DANGER, {
        PHRASE(BRASS, "A4:1.5 Eb4 A4 Eb4:2.5", 0), TONE(-5, 0, 0.7, 0, 1480, 1460, 0.2, 0)}},
    {"sounds/alerts/battle_began", DANGER, {
        PHRASE(DRUM, "A1:1.5 A1 A1", 0), PHRASE(BRASS, "D3+D4:1 r:.5 D3+D4:1 r:.5 A3+A4:5", 0),
        PHRASE(CYMBAL, "r:3 C4", -10)}},
    {"sounds/alerts/battle_ended", WARNING, {
        PHRASE(SNARE, "G3:.5 G3 G3 G3", -9), PHRASE(HORN, "r:2 A4:2 G4 D4+A3:6", 0)}},
    {"sounds/alerts/fleet_lost", DANGER, {
        PHRASE(BELL, "D3", 0), PHRASE(HORN, "r:1 F4:3 E4 D4:6", -1)}},
    {"sounds/alerts/blockade", DANGER, {
        PHRASE(BRASS, "D3+Eb3:3 r:1.5 D3+Eb3:5", 0), PHRASE(TIMPANI, "D2:4.5 D2", 0)}},
    {"sounds/alerts/colony_lost", DANGER, {
        PHRASE(BRASS, "Bb3+D4:3 A3+C#4 F3+A3+D3:8", -2), PHRASE(CHOIR, "r:4 D4+F4:10", -4),
        PHRASE(TIMPANI, "r:6 D2", 0)}},
    {"sounds/alerts/colony_taken", WARNING, {
        PHRASE(BRASS, "C4:1 F4 A4 F4+C5:6", 0), PHRASE(TIMPANI, "r:3 F2", -1)}},
    {"sounds/alerts/war", DANGER, {
        PHRASE(BRASS, "D3+D4:3 A3+A4:4 Bb3+Eb4+Bb4:9", 0),
        PHRASE(TIMPANI, "D2:3 A2:2 A2:1 A2 Eb2", 0), PHRASE(CYMBAL, "r:7 C4", -8)}},
    {"sounds/alerts/truce_offered", WARNING, {
        PHRASE(HORN, "G3:2 C4 D4:5", 0), PHRASE(HARP, "r:4 G4+C5", -4)}},
    {"sounds/alerts/truce", NEWS, {
        PHRASE(HORN, "C4+F4:4 C4+E4:6", 0), PHRASE(HARP, "C3:4 G4", -2)}},
    {"sounds/alerts/peace", NEWS, {
        PHRASE(CHOIR, "Bb3+D4+F4:7 A3+C4+F4:9", -2), PHRASE(FLUTE, "r:2 D5:5 C5:8", 0)}},
    {"sounds/alerts/empire_fell", WARNING, {
        PHRASE(BELL, "A3:5 D3", 0), PHRASE(CHOIR, "D3+A3+F4:12", -5)}},
    {"sounds/alerts/gate_claimed", WARNING, {
        PHRASE(BELL, "D4:2 A4 E5", 0), TONE(-3, 0, 1.8, 0.5, 147, 147, 2, 5)}},
    {"sounds/alerts/gate_lost", NEWS, {
        PHRASE(BELL, "E5:2 A4 D4", 0), TONE(-5, 0, 1.4, 0.2, 147, 98, 2, 5)}},
    {"sounds/alerts/capital_found", WARNING, {
        PHRASE(HORN, "D4:2 A4 G#4:6", 0), PHRASE(CELESTA, "r:4 E6:1 A6", -6), PHRASE(TIMPANI, "r:4 D2", -4)}},
    {"sounds/alerts/capital_moved", WARNING, {
        PHRASE(HORN, "F4:2 D4 A3:2 D4:6", 0), PHRASE(SNARE, "G3:1 G3 G3 G3", -12)}},
    {"sounds/alerts/invasion", DANGER, {
        PHRASE(SNARE, "G3:.6 G3 G3 G3:1.2 G3:.6 G3 G3:1.2 G3", -3), PHRASE(BRASS, "D3:3 Eb3 F3+D3:5", 0)}},
    {"sounds/alerts/invasion_failed", WARNING, {
        PHRASE(SNARE, "G3:.6 G3 G3:1.6 G3", -7), PHRASE(BRASS, "r:1 F3:2 Eb3 D3:5", 0)}},
    {"sounds/alerts/unguarded", WARNING, {
        PHRASE(CHOIR, "D3+Eb3:8", -2), PHRASE(DRUM, "D2:2 D2:1.5 D2:1 D2", 0)}},
    {"sounds/alerts/war_declared", DANGER, {
        PHRASE(HORN, "D4:1.5 D4 A4:3 Bb4:7", 0), PHRASE(TIMPANI, "r:6 D2:1 D2 D2 D2", -2)}},
    {"sounds/alerts/ultimatum", DANGER, {
        PHRASE(BRASS, "A3:1.5 r:.5 A3:1.5 r:.5 Eb4:5", 0), PHRASE(TICK, "r:5 D6:2 D6 D6", -6)}},
    {"sounds/alerts/ultimatum_met", NEWS, {PHRASE(HORN, "Eb4:2.5 D4+A3:5", 0), PHRASE(TICK, "D6", -9)}},
    {"sounds/alerts/trespass", WARNING, {
        PHRASE(HORN, "A3:1.5 Bb3:4", 0), TONE(-7, 0, 0.5, 0, 1480, 1460, 0.2, 0)}},
    {"sounds/alerts/pact_ended", NEWS, {PHRASE(HORN, "C4+F4:3 C4:4", 0), PHRASE(HARP, "F4:3 C4", -4)}},
    {"sounds/alerts/word_broken", WARNING, {
        PHRASE(HORN, "C4+F4:2.5 B3+F4:5", 0), PHRASE(ANVIL, "r:2.5 B4", -5)}},
    {"sounds/alerts/deal_offered", WARNING, {
        PHRASE(HORN, "F4:1.5 A4 G4:4", 0), PHRASE(CELESTA, "r:3 D6", -7)}},
    {"sounds/alerts/deal", NEWS, {
        PHRASE(HORN, "F4:1.5 G4 F4+A4:5", 0), PHRASE(HARP, "r:3 F3:.6 C4 F5", -3)}},
    {"sounds/alerts/deal_refused", NEWS, {PHRASE(HORN, "G4:1.5 F4 Db4:4", 0)}},
    {"sounds/alerts/countdown", WARNING, {
        PHRASE(TICK, "D6:2.5 A5 D6 A5", -3), PHRASE(BELL, "r:10 A3+Eb4", 0)}},
    {"sounds/alerts/countdown_ended", NEWS, {
        PHRASE(TICK, "D6:1.5 A5:2.5 D5", -3), PHRASE(BELL, "r:6 F4+C5", 0)}},
    {"sounds/alerts/automation", CONTROL, {PHRASE(REED, "D6:.3 r A5 r E6", 0)}},
    {"sounds/alerts/alarm", WARNING, {PHRASE(CELESTA, "A6:.7 A6 A6 A6:3 A6:.7 A6 A6 A6", 0)}},
    {"sounds/alerts/message", WARNING, {PHRASE(CELESTA, "D5:1.5 A5 F5 C6:4", 0)}},
    {"sounds/alerts/story", WARNING, {
        PHRASE(HARP, "D4:.8 A4 E5 F5:4", 0), PHRASE(FLUTE, "r:3.2 A5:2 G5:5", -3)}},
    {"sounds/alerts/story_answered", NEWS, {PHRASE(HARP, "G5:1 E5 D4+A4+F#5:4", 0)}},
    {"sounds/alerts/action_taken", CONTROL, {
        PHRASE(TICK, "B5", -3), PHRASE(HARP, "r:.5 E4+B4:2", 0)}},
    {"sounds/alerts/order_carried_out", NEWS, {
        PHRASE(MARIMBA, "E4:1 B4 E5:1.5 G#5", 0), PHRASE(ANVIL, "r:3.5 E6", -8)}},
    {"sounds/alerts/script_fault", WARNING, {PHRASE(REED, "A4:1.5 r:.5 Eb4:1.5 r:.5 Eb3:4", 0)}},
    {"sounds/alerts/victory", ENDING, {
        PHRASE(BRASS, "D4:4 A4:8 Bb4:6 C5:2 D5:4 E5:6 C5:2 E5:4 F#5:22", 0),
        PHRASE(HORN, "D3+A3+F#4:12 Bb2+F3+D4 C3+G3+E4 D3+A3+D4+A4:22", -5),
        PHRASE(TIMPANI, "D2:12 Bb2 C2:8 C2:1 C2 C2 C2 D2", -2),
        PHRASE(CYMBAL, "r:36 C4", -9),
        PHRASE(CELESTA, "r:36 D5:1 F#5 A5 D6 F#6 A6", -8)}},
    {"sounds/alerts/defeat", ENDING, {
        PHRASE(HORN, "A4:6 D4:10 Eb4:8 D4:4 C#4:8 D4:20", 0),
        PHRASE(STRINGS, "D3+F3+A3:16 Eb3+G3+Bb3:12 A2+E3+G3:8 D2+A2+F3:20", -6),
        PHRASE(BELL, "D3:36 D3", -3),
        PHRASE(TIMPANI, "r:28 A2:8 D2", -4)}},
};
/* clang-format on */

uint32_t effect_count(void)
{
    return ORR_COUNT(effects);
}

const char *effect_name(uint32_t index)
{
    return effects[index].name;
}

Finish compose_effect(Tape *tape, uint32_t index)
{
    Kind kind = effects[index].kind;
    Section section = {.tape = tape, .beat_s = 0.1, .beats_in_bar = 100, .bars = 1};
    for (size_t i = 0; i < ORR_COUNT(effects[index].layers); i++) {
        const Layer *layer = &effects[index].layers[i];
        Seat seat = {.level_db = layer->level_db, .room = kinds[kind].room};
        if (layer->line)
            play_line(&section, (Part){layer->instrument, seat, 0}, 0, layer->line);
        else if (layer->sweep.length_s > 0)
            tape_lay(tape, sweep_play(layer->sweep, &tape->random), layer->at_s, seat);
    }
    return (Finish){.decay_s = kinds[kind].decay_s, .lufs = kinds[kind].lufs};
}
