#include "game/client/widgets/odds.h"

#define GOOD_ODDS 0.9

const char *odds_of_invasion(Screen *screen, const Fleet *fleet, const Contact *colony)
{
    double chance = invasion_chance(fleet->troops, colony->troops);
    double percent = round(100 * chance);
    return units_percent(screen, (chance < 1 ? fmin(percent, 99) : percent) / 100);
}

OrrTone odds_tone(const Fleet *fleet, const Contact *colony)
{
    double chance = invasion_chance(fleet->troops, colony->troops);
    return chance >= GOOD_ODDS ? ORR_TONE_GOOD : chance >= 0.5 ? ORR_TONE_WARNING : ORR_TONE_BAD;
}

static const char *defenders(Screen *screen, const Contact *colony)
{
    const char *count = piece_number(screen, colony->troops);
    return colony->in_sight ? count
                            : say(screen, "fleets.odds.as_of", "count", count, "date",
                                  piece_month(screen, colony->seen));
}

void odds_tip_invasion(Screen *screen, const Fleet *fleet, const Contact *colony)
{
    piece_tip_row(screen, "fleets.odds.troops", piece_number(screen, fleet->troops));
    piece_tip_row(screen, "fleets.odds.defenders", defenders(screen, colony));
    orr_ui_tip_row(screen->ui, say(screen, "fleets.odds.chance"),
                   odds_of_invasion(screen, fleet, colony), odds_tone(fleet, colony));
    if (colony->strength > 0)
        orr_ui_tip(screen->ui, say(screen, "fleets.odds.defences"));
}

void odds_draw_invasion(Screen *screen, OrrRect *from, const Fleet *fleet, const Contact *colony)
{
    piece_fact(screen, from, "fleets.odds.troops", piece_number(screen, fleet->troops));
    piece_fact(screen, from, "fleets.odds.defenders", defenders(screen, colony));
    orr_ui_fact(screen->ui, from, say(screen, "fleets.odds.chance"),
                odds_of_invasion(screen, fleet, colony), odds_tone(fleet, colony));
    if (orr_ui_tip_wanted(screen->ui)) {
        piece_tip_row(screen, "fleets.odds.lost_winning",
                      piece_number(screen, invasion_losses(fleet->troops, colony->troops, true)));
        piece_tip_row(screen, "fleets.odds.lost_losing",
                      piece_number(screen, invasion_losses(fleet->troops, colony->troops, false)));
    }
    piece_note(screen, from, odds_how_to_take(screen, colony));
    if (colony->strength > 0)
        piece_warning(screen, from, say(screen, "fleets.odds.defences"));
}

const char *odds_how_to_take(Screen *screen, const Contact *colony)
{
    if (invasion_is_outpost(screen->rules, colony->population))
        return say(screen, "fleets.odds.outpost", "days",
                   units_whole(screen, screen->rules->campaign.combat.blockade_days));
    return say(screen, "fleets.odds.populous", "troops",
               piece_number(screen, invasion_troops_for(GOOD_ODDS, colony->troops)), "chance",
               units_percent(screen, GOOD_ODDS));
}

const char *odds_trespass(Screen *screen, const Voyage *voyage)
{
    if (voyage->refusal || voyage->trespasses_on == NO_EMPIRE)
        return NULL;
    return say(screen, "fleets.trespass", "empire", name_of_empire(screen, voyage->trespasses_on));
}
