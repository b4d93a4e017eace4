/* The concerns that rivals cause. Main thread only. */
#include "game/client/hud/concern_finder.h"
#include "game/client/widgets/matchups.h"
#include "game/client/widgets/pieces.h"
#include "game/rules/deals.h"

enum { OUTGUNNED_TIMES = 3, HAUL_PATIENCE_DAYS = 30 };

/* Diplomacy opens at the empire that owns the place. */
static Concern of_empire(Screen *screen, EmpireId other, OrrIcon icon, OrrTone tone,
                         const char *key, OrrTime date)
{
    const Snapshot *snapshot = screen->snapshot;
    Concern concern = {
        icon, tone,
        say(screen, key, "empire", name_of_empire(screen, other), "date", units_date(screen, date)),
        .opens = "diplomacy"};
    for (uint32_t i = 0; i < snapshot->contact_count && concern.place.kind != PLACE_BODY; i++)
        if (snapshot->contacts[i].owner == other)
            concern.place = snapshot->contacts[i].place;
    return concern;
}

/* On the map, at the ships that have to leave, while they are known to be there. */
static Concern of_ultimatum(Screen *screen, EmpireId other)
{
    const Snapshot *snapshot = screen->snapshot;
    const Standing *standing = &snapshot->standings[other];
    Concern concern = of_empire(screen, other, ICON_BORDER, ORR_TONE_BAD, "attention.ultimatum",
                                standing->ultimatum.date);
    int64_t most = 0;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        if (fleet->stats.strength > most && snapshot_closed_by(snapshot, fleet->system) == other) {
            most = fleet->stats.strength;
            concern.opens = NULL;
            concern.place = place_of_fleet(fleet);
        }
    }
    return concern;
}

static void find_threats_from(Finder *finder, EmpireId other)
{
    Screen *screen = finder->screen;
    const Stand *stand = &screen->snapshot->empire.stands[other];
    const Standing *standing = &screen->snapshot->standings[other];
    if (standing->gate_victory != ORR_NEVER && standing->gate_victory > screen->snapshot->date)
        finder_add(finder, of_empire(screen, other, ICON_GATE, ORR_TONE_BAD, "attention.countdown",
                                     standing->gate_victory));
    if (standing->ultimatum.is_set)
        finder_add(finder, of_ultimatum(screen, other));
    if (stand->notice.is_set)
        finder_add(finder, of_empire(screen, other, ICON_BATTLE, ORR_TONE_BAD, "attention.notice",
                                     stand->notice.date));
    Deadline pact = stand->pacts[PACT_NON_AGGRESSION];
    if (pact.is_set && deal_can_renew(screen->snapshot, pact))
        finder_add(finder, of_empire(screen, other, ICON_DEAL, ORR_TONE_WARNING, "attention.renew",
                                     pact.date));
    if (stand->trespass.strength == 0)
        return;
    Concern trespass =
        of_empire(screen, other, ICON_BORDER, ORR_TONE_WARNING, "attention.trespass", 0);
    trespass.text =
        say(screen, stand->ultimatum.is_set ? "attention.trespass.warned" : "attention.trespass",
            "empire", name_of_empire(screen, other), "system",
            name_of_system(screen, stand->trespass.system), "date",
            units_date(screen, stand->ultimatum.date));
    finder_add(finder, trespass);
}

static void find_offers_from(Finder *finder, EmpireId other)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    const Deal *offer = snapshot_offer(snapshot, other, screen_empire(screen));
    if (offer)
        finder_add(finder,
                   of_empire(screen, other, ICON_DEAL, ORR_TONE_ACCENT,
                             proposal_has(&offer->proposal, TERM_PEACE) ? "attention.offer.peace"
                                                                        : "attention.offer",
                             offer->date + screen->rules->campaign.diplomacy.offer_days * ORR_DAY));
    else if (snapshot->standings[other].offers_truce &&
             stand_is_hostile(&snapshot->empire.stands[other]))
        finder_add(finder,
                   of_empire(screen, other, ICON_FLAG, ORR_TONE_ACCENT, "event.truce_offered", 0));
}

static void find_unguarded_gates(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    for (const Gate *gate = snapshot->gates; gate < snapshot->gates + snapshot->gate_count;
         gate++) {
        int64_t days = screen->rules->campaign.victory.gate_lapse_days - gate->unguarded_days + 1;
        if (gate->holder == screen_empire(screen) && gate->unguarded_days > 0)
            finder_add(finder,
                       (Concern){ICON_GATE, ORR_TONE_WARNING,
                                 say(screen, "attention.gate", "system",
                                     name_of_system(screen, gate->system), "time",
                                     units_duration(screen, (double)(days * ORR_DAY))),
                                 .place = place_at(PLACE_POINT, gate->system, gate->point)});
    }
}

/* From the loss of the home world on, since the rest can follow within a month. */
static void find_capitulation(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    bool is_safe = true;
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++)
        is_safe &= !empire_at_war(&snapshot->empire, other);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        is_safe |= snapshot->colonies[i].is_home && !snapshot->colonies[i].is_occupied;
    if (!is_safe && !snapshot->empire.defeated)
        finder_add(
            finder,
            (Concern){
                ICON_FLAG, ORR_TONE_BAD,
                say(screen, "attention.capitulation", "left",
                    units_percent(screen, snapshot->empire.bulletin.industry_share), "least",
                    units_percent(screen,
                                  screen->rules->campaign.conquest.capitulation_industry_share)),
                .opens = "diplomacy"});
}

void find_rivals(Finder *finder)
{
    find_capitulation(finder);
    const Snapshot *snapshot = finder->screen->snapshot;
    for (EmpireId other = 0; other < snapshot->empire.empire_count; other++) {
        if (other == snapshot->empire.id || snapshot->standings[other].defeated)
            continue;
        find_threats_from(finder, other);
        find_offers_from(finder, other);
    }
    find_unguarded_gates(finder);
}

static bool is_trading_with(const Snapshot *snapshot, EmpireId other)
{
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        for (uint32_t i = 0; i < fleet->order_count; i++) {
            const Contact *port = fleet->orders[i].kind == ORDER_TRADE
                                      ? snapshot_contact(snapshot, fleet->orders[i].place)
                                      : NULL;
            if (port && port->owner == other)
                return true;
        }
    }
    return false;
}

/* Ore that falls due waits a while for the governor's next free freighter. */
void find_unhauled_ore(Finder *finder, EmpireId other)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    bool is_governed = snapshot->empire.automation[AREA_FREIGHT] == AUTOMATION_AUTO;
    int64_t owed_t = 0;
    for (uint32_t i = 0; i < snapshot->deal_count; i++) {
        const Deal *deal = &snapshot->deals[i];
        if (!deal_has_ore_to_haul(deal, screen_empire(screen), other) ||
            (is_governed && snapshot->date < deal->date + HAUL_PATIENCE_DAYS * ORR_DAY))
            continue;
        for (uint32_t term = 0; term < deal->proposal.term_count; term++)
            add_amount(&owed_t, deal->owed_t[term]);
    }
    if (owed_t == 0 || is_trading_with(snapshot, other))
        return;
    const Contact *capital = snapshot_capital(snapshot, other);
    finder_add(finder,
               (Concern){ICON_FREIGHTER, ORR_TONE_WARNING,
                         say(screen, "attention.ore_owed", "amount", piece_tonnes(screen, owed_t),
                             "empire", name_of_empire(screen, other)),
                         .opens = "economy",
                         .place = capital ? capital->place : snapshot->empire.capital});
}

/* The strongest of those at peace with us, since a fleet takes years to build. */
static void find_arming_rival(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    int64_t ours = snapshot_strength(snapshot, screen_empire(screen)), guns = 0, most = 0;
    const Colony *capital = snapshot_colony(snapshot, snapshot->empire.capital);
    if (capital)
        guns = capital->output.defence;
    EmpireId strongest = NO_EMPIRE;
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++) {
        if (snapshot->empire.stands[other].relation == RELATION_PEACE &&
            !snapshot->empire.stands[other].notice.is_set &&
            !snapshot->empire.stands[other].pacts[PACT_DEFENCE].is_set &&
            snapshot_strength(snapshot, other) > most) {
            most = snapshot_strength(snapshot, other);
            strongest = other;
        }
    }
    /* A few pickets are no threat, even to an empire with no ships. */
    if (most > OUTGUNNED_TIMES * ours && most * OUTGUNNED_TIMES > guns)
        finder_add(finder,
                   (Concern){ICON_WARSHIP, ORR_TONE_WARNING,
                             say(screen, "attention.outgunned", "empire",
                                 name_of_empire(screen, strongest), "theirs",
                                 units_whole(screen, most), "ours", units_whole(screen, ours)),
                             .opens = "diplomacy"});
}

static void find_outdated_design(Finder *finder)
{
    Screen *screen = finder->screen;
    double gain;
    const Design *design = matchup_outdated(screen->snapshot, &gain);
    if (design)
        finder_add(finder, (Concern){ICON_WARSHIP, ORR_TONE_WARNING,
                                     say(screen, "attention.outdated", "ours", design->name.text,
                                         "times", units_number(screen, round(10 * gain) / 10)),
                                     .opens = "designer"});
}

/* Strength does not show this: a fleet can match a rival's, and lose every ship to it. */
static void find_outclassed_design(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    const KnownDesign *foe = matchup_likeliest_foe(snapshot);
    const Design *mainstay = foe ? matchup_mainstay(snapshot) : NULL;
    if (!mainstay || snapshot->standings[foe->owner].is_faction ||
        snapshot->standings[foe->owner].defeated)
        return;
    DesignId ours = (DesignId)(mainstay - snapshot->designs);
    Matchup *last = &finder->hud->matchup;
    if (!last->is_known || last->ours != ours || last->theirs != foe->id ||
        last->owner != foe->owner)
        *last = (Matchup){ours, foe->id, foe->owner, true,
                          matchup_is_hopeless(snapshot, mainstay, foe->design)};
    if (last->is_hopeless)
        finder_add(finder, (Concern){ICON_WARSHIP, ORR_TONE_WARNING,
                                     say(screen, "attention.outclassed", "ours",
                                         mainstay->name.text, "theirs", foe->design->name.text,
                                         "empire", name_of_empire(screen, foe->owner)),
                                     .opens = "designer"});
}

void find_weak_navy(Finder *finder)
{
    find_arming_rival(finder);
    find_outdated_design(finder);
    find_outclassed_design(finder);
}
