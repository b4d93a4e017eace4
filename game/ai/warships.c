#include "game/ai/warships.h"

#include "game/ai/accounts.h"
#include "game/ai/outlook.h"
#include "game/rules/duel.h"

/* Shares of the mass that is left after the engines and the tanks. The rest is armour. */
typedef struct {
    Weapon weapon;
    double size;    /* of the largest that can be built */
    double engines; /* times the doctrine's share */
    double weapons, point_defence, shields;
} Layout;

static const Layout layouts[] = {
    {WEAPON_BEAM, 1, 1, 0.55, 0.08, 0.1},   {WEAPON_GUN, 1, 1.3, 0.55, 0.08, 0.15},
    {WEAPON_MISSILE, 1, 1, 0.8, 0.05, 0},   {WEAPON_BEAM, 1, 1.4, 0.6, 0.05, 0.2},
    {WEAPON_BEAM, 1, 1.1, 0.45, 0.25, 0.1}, {WEAPON_BEAM, 1, 1, 0.5, 0, 0.45},
    {WEAPON_BEAM, 0.4, 1.3, 0.6, 0, 0.1},   {WEAPON_GUN, 1, 1.5, 0.5, 0, 0.45},
    {WEAPON_MISSILE, 1, 1.4, 0.95, 0, 0},   {WEAPON_BEAM, 1, 1.55, 0.3, 0.65, 0},
    {WEAPON_MISSILE, 1, 0.9, 0.6, 0.35, 0},
};

/* A new design must do this much better, since ships of one kind are worth something too. */
#define LEAST_GAIN 0.15

/* Against a fleet of unknown ships: enough to stop most of the missiles of an equal one. */
#define BLIND_POINT_DEFENCE 0.18

/* A ship's tonnes for each unit of its work, near enough. */
#define TONNES_FOR_WORK 2.2

int64_t warships_wanted_mass_t(Planner *planner)
{
    const Colony *yard = snapshot_largest_yard(planner->snapshot);
    return yard ? whole_within((double)yard->output.shipbuilding *
                                   planner->doctrine->warship_years * TONNES_FOR_WORK,
                               MOST_RATE)
                : 0;
}

typedef struct {
    const Planner *planner;
    Design design;
    double room_t;
} Draft;

static const PartDef *best_part(const Draft *draft, PartKind kind)
{
    PartId id = design_best_part(draft->planner->rules, draft->planner->empire, kind);
    return id == NO_RECORD ? NULL : &draft->planner->rules->parts[id];
}

static int32_t fit(Draft *draft, PartKind kind, double count)
{
    const PartDef *part = best_part(draft, kind);
    int32_t whole = (int32_t)clamped(count, 0, PART_COUNT_LIMIT);
    if (!part || whole == 0)
        return 0;
    draft->design.parts[draft->design.part_count++] =
        (DesignPart){(PartId)(part - draft->planner->rules->parts), whole};
    draft->room_t -= (double)(part->mass_t * whole);
    return whole;
}

static double mass_of(const Draft *draft, PartKind kind)
{
    return best_part(draft, kind) ? (double)best_part(draft, kind)->mass_t : INFINITY;
}

static double figure_of(const Draft *draft, PartKind kind, FigureId figure)
{
    return best_part(draft, kind) ? (double)best_part(draft, kind)->figures[figure] : 0;
}

static void fit_weapons(Draft *draft, Weapon weapon, double mass_t)
{
    static const PartKind kinds[] = {PART_BEAM, PART_GUN, PART_LAUNCHER};
    double magazines = weapon == WEAPON_MISSILE
                           ? ratio(draft->planner->doctrine->salvos,
                                   figure_of(draft, PART_MAGAZINE, FIGURE_MAGAZINE))
                           : 0;
    double each_t = mass_of(draft, kinds[weapon]) +
                    (magazines > 0 ? magazines * mass_of(draft, PART_MAGAZINE) : 0);
    int32_t count = fit(draft, kinds[weapon], greater(1, mass_t / each_t + 0.5));
    fit(draft, PART_MAGAZINE, ceil(count * magazines - 0.3));
}

/* Whether the score tells of a fleet that matters, none of whose armed designs is known. */
static bool faces_unknown_ships(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    uint64_t known = 0;
    for (uint32_t i = 0; i < snapshot->known_design_count; i++)
        known |= (uint64_t)(snapshot->known_designs[i].design->stats.strength > 0)
                 << snapshot->known_designs[i].owner;
    for (EmpireId other = 0, end = snapshot_contenders(snapshot); other < end; other++)
        if (other != planner->empire->id && !(known >> other & 1) &&
            !planner->empire->stands[other].pacts[PACT_DEFENCE].is_set &&
            2 * empire_strength(planner, other) > (double)accounts_of(planner)->strength)
            return true;
    return false;
}

/* The room comes from armour, and then from the weapons. */
static Layout guard_against_missiles(Layout layout)
{
    layout.point_defence = greater(layout.point_defence, BLIND_POINT_DEFENCE);
    layout.weapons = lesser(layout.weapons, 1 - layout.point_defence - layout.shields);
    return layout;
}

static Design lay_out(const Planner *planner, const Layout *layout, double largest_t)
{
    const Doctrine *doctrine = planner->doctrine;
    Draft draft = {planner, .room_t = largest_t * layout->size -
                                      (double)planner->rules->campaign.fleets.hull_t};
    int32_t engines = fit(&draft, PART_ENGINE,
                          greater(1, largest_t * layout->size *
                                             lesser(doctrine->engine_share * layout->engines, 0.7) /
                                             mass_of(&draft, PART_ENGINE) +
                                         0.5));
    double fuel_t =
        engines * figure_of(&draft, PART_ENGINE, FIGURE_BURN) * doctrine->warship_range_au / 1000;
    fit(&draft, PART_TANK,
        greater(1, ceil(ratio(fuel_t, figure_of(&draft, PART_TANK, FIGURE_TANK)))));
    fit(&draft, PART_ACTIVE_SENSOR, 1);
    double load_t = draft.room_t;
    fit_weapons(&draft, layout->weapon, load_t * layout->weapons);
    fit(&draft, PART_POINT_DEFENCE,
        lesser(load_t * layout->point_defence + 50, draft.room_t) /
            mass_of(&draft, PART_POINT_DEFENCE));
    fit(&draft, PART_SHIELD,
        lesser(load_t * layout->shields, draft.room_t * 0.8) / mass_of(&draft, PART_SHIELD));
    ShipStats stats = design_stats(planner->rules, &draft.design, NULL);
    double reactors = ratio((double)(stats.power_draw - stats.power),
                            figure_of(&draft, PART_REACTOR, FIGURE_POWER));
    fit(&draft, PART_REACTOR, lesser(reactors + 0.8, draft.room_t / mass_of(&draft, PART_REACTOR)));
    fit(&draft, PART_ARMOUR, draft.room_t / mass_of(&draft, PART_ARMOUR));
    draft.design.stats = design_stats(planner->rules, &draft.design, NULL);
    return draft.design;
}

const Design *warships_to_beat(const Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    const Design *chosen = NULL;
    double most = 0;
    for (const KnownDesign *known = snapshot->known_designs;
         known < snapshot->known_designs + snapshot->known_design_count; known++) {
        const Stand *stand = &planner->empire->stands[known->owner];
        double fear = (1 + empire_strength(planner, known->owner)) *
                      (stand_is_hostile(stand)             ? 4
                       : stand->pacts[PACT_DEFENCE].is_set ? 0.1
                                                           : 1);
        if (known->design->stats.strength > 0 && !snapshot->standings[known->owner].defeated &&
            fear >= most) {
            chosen = known->design;
            most = fear;
        }
    }
    return chosen;
}

/* From -1 to 1, in a test fight at about equal cost. */
static double test_against(const Planner *planner, const Design *ours, const Design *theirs)
{
    enum { MOST_SHIPS = 40 };
    double budget = 6 * (double)larger(ours->stats.work, theirs->stats.work);
    Force forces[2] = {{.count = 1}, {.count = 1}};
    for (int side = 0; side < 2; side++) {
        const Design *design = side ? theirs : ours;
        forces[side].squadrons[0] = (Squadron){
            design, (uint32_t)lesser(budget / (double)design->stats.work + 0.5, MOST_SHIPS)};
    }
    DuelTally tally = {0};
    duel_fight(planner->rules, forces, &tally);
    return tally.share_lost[1] - tally.share_lost[0] +
           ratio((double)duel_cost(&forces[1]), (double)duel_cost(&forces[0])) - 1;
}

/* With no enemy to go by, it is strength for the price, and which weapon is a matter of taste. */
static double merit_of(const Planner *planner, const Design *design, const Design *enemy)
{
    double taste = planner_whim(planner, ROLE_WARSHIP), missiles = planner->doctrine->missile_taste;
    Weapon favourite = taste < missiles               ? WEAPON_MISSILE
                       : taste > 0.8 + 0.2 * missiles ? WEAPON_GUN
                                                      : WEAPON_BEAM;
    double value = orr_ln(greater(1, (double)design->stats.strength) / (double)design->stats.work);
    /* One that cannot fight long is of little use against bases, or in a second battle. */
    Weapon weapon = design_chief_weapon(planner->rules, &design->stats.weapons);
    return enemy
               ? test_against(planner, design, enemy) + value - (weapon == WEAPON_MISSILE ? 0.3 : 0)
               : value + (weapon == favourite ? 0.5 : 0);
}

/* After the latest with the same kind of weapon, but not after a prize taken from pirates. */
static Name name_for(const Planner *planner, Weapon weapon)
{
    const Snapshot *snapshot = planner->snapshot;
    const Design *elder = snapshot->designs;
    for (const Design *design = snapshot->designs;
         design < snapshot->designs + snapshot->design_count; design++)
        if (design->stats.strength > 0 && !design_is_hidden(planner->rules, design) &&
            (elder->stats.strength == 0 ||
             design_chief_weapon(planner->rules, &design->stats.weapons) == weapon))
            elder = design;
    Name name = elder->name;
    design_name_next_mark(name.text);
    return name;
}

bool warships_draw_up(Planner *planner, const Design *current, Design *design)
{
    const Colony *yard = snapshot_largest_yard(planner->snapshot);
    if (!yard)
        return false;
    int64_t yard_t = colony_yard_t(planner->rules, planner->empire, yard);
    double largest_t =
        (double)smaller(yard_t, larger(warships_wanted_mass_t(planner), yard_t * 2 / 3));
    const Design *enemy = warships_to_beat(planner);
    bool is_blind = faces_unknown_ships(planner);
    if (is_blind && current && current->stats.weapons.interceptions == 0)
        current = NULL;
    double best = current ? merit_of(planner, current, enemy) + LEAST_GAIN : -INFINITY;
    bool is_found = false;
    for (const Layout *layout = layouts; layout < layouts + ORR_COUNT(layouts); layout++) {
        Layout chosen = is_blind ? guard_against_missiles(*layout) : *layout;
        Design draft = lay_out(planner, &chosen, largest_t);
        if (draft.stats.strength == 0 || draft.stats.mass_t > yard_t ||
            design_check_parts(planner->rules, &draft))
            continue;
        double merit = merit_of(planner, &draft, enemy);
        if (merit > best) {
            *design = draft;
            design->name = name_for(planner, layout->weapon);
            best = merit;
            is_found = true;
        }
    }
    return is_found;
}
