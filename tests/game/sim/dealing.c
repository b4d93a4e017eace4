#include "dealing.h"

const char terms_of_trade[] =
    "{\"components\": {\"plasma-drive\": {\"rating\": 6000, \"burn_kg_per_au\": 100}},"
    " \"rules\": {\"campaign\": {\"start\": {\"money\": 50000}, \"diplomacy\": {\"deal_years\": 3,"
    "  \"haul_years\": 1, \"forfeit_per_t\": 2, \"ore_price\": 0.5},"
    "  \"market\": {\"price\": 0.03125}}}}";

Trial *start_acquainted(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2, .patch = terms_of_trade});
    trial_meet(trial, PLAYER, RIVAL);
    trial_meet(trial, PLAYER, THIRD);
    trial_meet(trial, RIVAL, THIRD);
    return trial;
}

Reason propose(Trial *trial, EmpireId proposer, Proposal proposal)
{
    return sim_command(trial->sim, &(Command){COMMAND_PROPOSE, proposer, .with.propose = proposal});
}

void learn_the_way(Trial *trial)
{
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_CHARTS, .asked = true}, {TERM_CHARTS}}, 2});
}
