/* Runs a command in the test's folder, which is also its home, with no window and no sound. */
#pragma once

#include "support/commands.h"

#define SMALL " --seed 3 --systems 4 --rivals 1 --size 320x200 "

/* The command is a printf format, and takes at least one argument. */
#define UNSEEN(command, ...)                                                                   \
    test_run("cd '%s' && export HOME=$PWD SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy && " \
             "export MESA_SHADER_CACHE_DIR='" TEST_BIN_DIR "/../shader-cache' && "             \
             "unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME && " command,                 \
             test_folder(), __VA_ARGS__)
#define RUN(command) UNSEEN("%s", command)
