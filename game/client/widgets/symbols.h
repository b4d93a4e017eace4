/* The icons of empires and roles. */
#pragma once

#include "game/protocol/fleet.h"
#include "game/protocol/icons.h"

/* So that owners differ by more than colour. Past nine rivals, shapes come round again. */
OrrIcon symbol_of_empire(EmpireId empire);
OrrIcon symbol_of_role(Role role);
