/* The game's own icons, written as <orrery/icons.h> describes. */
#pragma once

#include "game/protocol/fleet.h"

#include <orrery/icons.h>

#define ICON_STAR "D8 8 3.2 L8 1 8 3 L8 13 8 15 L1 8 3 8 L13 8 15 8"
#define ICON_PLANET "D8 8 4.5"
#define ICON_GIANT "D8 8 4 L1 11 15 5"
#define ICON_MOON "D8 8 2.8"
#define ICON_ASTEROID "P4 6 8 3.5 12 6 11.5 11 6 12"
#define ICON_COMET "D5 11 2.5 L7 7 12 2 L9 9 14 4"
#define ICON_COLONY "A8 12 5.5 180 360 L1 12 15 12 L8 6.5 8 3"
#define ICON_UNSURVEYED \
    "L6 2.5 8 1 10 2.5 L6 13.5 8 15 10 13.5 L2.5 6 1 8 2.5 10 L13.5 6 15 8 13.5 10"
#define ICON_JUMP "P8 1.5 14.5 8 8 14.5 1.5 8 D8 8 2"
#define ICON_GATE "P8 1.5 13.6 4.8 13.6 11.2 8 14.5 2.4 11.2 2.4 4.8 O8 8 2.3"
#define ICON_SCOUT "P8 2.5 12.5 13.5 8 10.5 3.5 13.5"
#define ICON_FREIGHTER "P4 6 8 2.5 12 6 12 13.5 4 13.5 L4 9.5 12 9.5"
#define ICON_SURVEY "P8 6 12 14 4 14 A8 7.5 5.5 225 315"
#define ICON_COLONY_SHIP "O8 6 3.7 L4 14 8 10 12 14"
#define ICON_WARSHIP "F8 1.5 13.5 14 8 11 F8 1.5 8 11 2.5 14"
#define ICON_BATTLE "L3 3 13 13 L13 3 3 13 L2 10 6 14 L10 14 14 10"
#define ICON_ANOMALY "P8 1.5 9.8 6.2 14.5 8 9.8 9.8 8 14.5 6.2 9.8 1.5 8 6.2 6.2"
#define ICON_ORE "P5 3 11 3 14 7 8 14 2 7 L2 7 14 7"
#define ICON_FUEL "A8 10 4 -30 210 L4.5 8 8 2 11.5 8"
#define ICON_MONEY "O8 8 6 A8 8 2.7 45 315"
#define ICON_PEOPLE "O8 5 2.7 A8 14.5 5 180 360"
#define ICON_BUILDING "P2 13.5 2 7 6 9 6 6.5 10 8.5 10 2.5 14 2.5 14 13.5"
#define ICON_RESEARCH "L6.3 2 6.3 6.5 2.5 13.5 13.5 13.5 9.7 6.5 9.7 2 L5 2 11 2"
#define ICON_FLAG "L3.5 14.5 3.5 2 13 5.5 3.5 9"
#define ICON_SHIELD "P8 1.5 13.5 3.5 12.5 10.5 8 14.5 3.5 10.5 2.5 3.5"
#define ICON_GOVERNOR "P3 5 13 5 13 13 3 13 L8 5 8 2 D6 9 1 D10 9 1"
#define ICON_BELL "A8 7 4 180 360 L4 7 4 10 2.5 12 13.5 12 12 10 12 7 D8 14 1.2"
#define ICON_ORBIT "O8 8 6 D8 8 2"
#define ICON_LABEL "L3.5 13 8 3 12.5 13 L5.2 9.5 10.8 9.5"
#define ICON_SENSOR "D3.5 12.5 1.5 A3.5 12.5 5.5 270 360 A3.5 12.5 10 270 360"
#define ICON_TILT "P5 5 15 5 11 11 1 11"

/* So that owners differ by more than colour. Past nine rivals, shapes come round again. */
OrrIcon symbol_of_empire(EmpireId empire);
OrrIcon symbol_of_role(Role role);
OrrIcon symbol_of_order(OrderKind kind);
