#include "game/link/saves.h"

const char *const save_kind_names[] = {"named", "quick", "auto", "quit", "left", "latest", NULL};
