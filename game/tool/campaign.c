/* A campaign without a window, for the subcommands that need one. */
#include "game/tool/commands.h"

enum { USUAL_SEED = 1 };

int with_campaign(const GameFlags *flags, Seat player,
                  int (*use)(Sim *sim, const Rules *rules, const void *context),
                  const void *context)
{
    OrrError error;
    Content *content = game_flags_load(flags, &error);
    if (!content)
        return cli_fail(&error);
    SimDef def = {.rules = content_rules(content), .player = player};
    if (!game_flags_setup(flags, def.rules, USUAL_SEED, &def.setup, &error)) {
        content_destroy(content);
        return cli_fail(&error);
    }

    Atlas *atlas = atlas_create(content, def.setup.seed, def.setup.systems);
    def.atlas = atlas;
    def.threads = orr_threads_start(&(OrrThreadsDef){.workers = (uint32_t)flags->workers.whole});
    Sim *sim = sim_create(&def, &error);
    int status = sim ? use(sim, def.rules, context) : cli_fail(&error);
    if (sim)
        sim_destroy(sim);
    orr_threads_shutdown(def.threads);
    atlas_destroy(atlas);
    content_destroy(content);
    return status;
}
