/* The flags of the orrery program. */
#include "game/app/flags.h"
#include "game/client/client.h"

bool app_read_flags(AppFlags *flags, int argc, char **argv, int *status)
{
    const CliFlag table[] = {
        {"--new", NULL, "Go straight into a new campaign", CLI_SWITCH, .value = &flags->new_game},
        {"--play", NULL, "Start with the clock running", CLI_SWITCH, .value = &flags->play},
        {"--autopilot", NULL, "Let the AI play your empire, with no stops", CLI_SWITCH,
         .value = &flags->autopilot},
        {"--skip-to", "DATE", "Let the AI play every empire to this date first", CLI_DATE,
         .value = &flags->skip_to},
        {"--user-dir", "DIR", "Keep settings, saves, logs and mods here, not in the usual folders",
         CLI_TEXT, .value = &flags->user_dir},
        {"--autosave", "DURATION", "Real time between autosaves; 5m if not given", CLI_DURATION,
         .value = &flags->autosave},
        {"--size", "WxH", "The window's size", CLI_SIZE, .value = &flags->size, .least = 200,
         .most = ORR_IMAGE_SIDE_LIMIT},
        {"--ui-scale", "X", "The interface's scale, from 1 to 3", CLI_NUMBER,
         .value = &flags->ui_scale, .least = 1, .most = 3},
        {"--year-ms", "X", "The length of a frame; 0 is as fast as it can draw", CLI_NUMBER,
         .value = &flags->year_ms, .most = 10000},
        {"--screen", "NAME", "Open a screen, such as menu, system, galaxy, colony or help",
         CLI_TEXT, .value = &flags->screen},
        {"--focus", "BODY", "Centre the map on a body, such as mars", CLI_TEXT,
         .value = &flags->focus},
        {"--view", "AU", "The distance from the map's centre to its top edge", CLI_NUMBER,
         .value = &flags->view, .least = 1e-9, .most = 1e6},
        {"--cutscene", "FILE", "Play this video, on disk or in a mod, then exit", CLI_TEXT,
         .value = &flags->cutscene},
        {"--frames", "N", "Exit after N frames of that screen, counted once it has loaded",
         CLI_WHOLE, .value = &flags->frames, .least = 1, .most = UINT32_MAX},
        {"--screenshot", "FILE.png", "Write the last frame at exit", CLI_TEXT,
         .value = &flags->screenshot},
        {"--stats", "FILE.json", "Write figures about frames and threads at exit", CLI_TEXT,
         .value = &flags->stats},
        {"--state", "FILE.json", "Keep this file up to date with what is on the screen", CLI_TEXT,
         .value = &flags->state},
        {0},
    };
    const CliCommand command = {"orrery",
                                "[FLAGS]\nA space strategy game that starts in the real Solar "
                                "System. With no flags it opens the menu.",
                                table, game_flags_table(&flags->game), .argument = NULL};
    if (!cli_parse(&command, argc, argv, status) ||
        !game_flags_agree(&flags->game, command.name, status))
        return false;
    if (flags->game.load.given && flags->new_game.given) {
        *status = cli_misuse(command.name, "give either --new or --load");
        return false;
    }
    if (flags->autopilot.given && flags->game.mind.given) {
        *status = cli_misuse(command.name, "give either --autopilot or --mind");
        return false;
    }
    if (flags->cutscene.given && (flags->screen.given || app_flags_ask_for_campaign(flags))) {
        *status = cli_misuse(command.name, "--cutscene opens no screen and no campaign");
        return false;
    }
    if (flags->user_dir.given && !flags->user_dir.text[0]) {
        *status = cli_misuse(command.name, "--user-dir: name a folder");
        return false;
    }
    OrrError error;
    if (flags->screen.given && !client_check_screen(flags->screen.text, &error)) {
        *status = cli_misuse(command.name, "--screen: %s", error.message);
        return false;
    }
    return true;
}

bool app_flags_ask_for_campaign(const AppFlags *flags)
{
    if (flags->new_game.given || flags->game.load.given || flags->skip_to.given ||
        flags->game.scenario.given)
        return true;
    if (flags->screen.given)
        return client_screen_needs_game(flags->screen.text);
    return flags->play.given || flags->autopilot.given || flags->game.mind.given ||
           flags->focus.given || flags->view.given;
}

bool app_flags_leave_the_start_open(const AppFlags *flags)
{
    return !app_flags_ask_for_campaign(flags) && !flags->screen.given && !flags->frames.given &&
           !flags->cutscene.given;
}
