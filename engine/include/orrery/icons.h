/* Icons are short drawings in text, on a grid of 16 by 16, so they are sharp at any scale and you
 * can write your own. Each letter starts a shape, and numbers follow it:
 *
 *     L x y x y ...    a line through the points      O x y r          a ring
 *     P x y x y ...    the same, closed               D x y r          a disc
 *     F x y x y ...    a filled convex polygon        A x y r from to  an arc, in degrees */
#pragma once

#include <orrery/gfx.h>

ORR_BEGIN_DECLS

typedef const char *OrrIcon; /* NULL for none */

/* In a square of `size` units. Drawing stops at anything that is not as above. Main thread only. */
void orr_draw_icon(OrrGfx *gfx, OrrVec2 centre, float size, OrrIcon icon, OrrColour colour);

#define ORR_ICON_PLAY "F4.5 2.5 13.5 8 4.5 13.5"
#define ORR_ICON_PAUSE "F4 3 7 3 7 13 4 13 F9 3 12 3 12 13 9 13"
#define ORR_ICON_STEP "F3 3 10.5 8 3 13 F11 3 13 3 13 13 11 13"
#define ORR_ICON_CLOSE "L4 4 12 12 L12 4 4 12"
#define ORR_ICON_CHECK "L3 8.5 6.5 12 13 4.5"
#define ORR_ICON_PLUS "L8 3.5 8 12.5 L3.5 8 12.5 8"
#define ORR_ICON_MINUS "L3.5 8 12.5 8"
#define ORR_ICON_UP "L4 10 8 6 12 10"
#define ORR_ICON_DOWN "L4 6 8 10 12 6"
#define ORR_ICON_LEFT "L10 4 6 8 10 12"
#define ORR_ICON_RIGHT "L6 4 10 8 6 12"
#define ORR_ICON_ARROW "L2.5 8 13 8 L9 4 13 8 9 12"
#define ORR_ICON_MENU "L2.5 4 13.5 4 L2.5 8 13.5 8 L2.5 12 13.5 12"
#define ORR_ICON_SEARCH "O7 7 4.5 L10.5 10.5 14 14"
#define ORR_ICON_TARGET "O8 8 4.5 L8 1 8 5 L8 11 8 15 L1 8 5 8 L11 8 15 8"
#define ORR_ICON_WARNING "P8 2 14.5 13.5 1.5 13.5 L8 6.5 8 9.3 D8 11.4 .9"
#define ORR_ICON_INFO "O8 8 6.3 L8 7.5 8 11.3 D8 5 .9"
#define ORR_ICON_HELP "O8 8 6.5 A8 6.4 2 180 450 L8 8.4 8 9.2 D8 11.5 .9"
#define ORR_ICON_CLOCK "O8 8 6 L8 4.5 8 8 10.5 9.5"
#define ORR_ICON_REPEAT "A8 8 5 30 320 F14 2.5 14 7 9.5 7"
#define ORR_ICON_SETTINGS "L2 4.5 14 4.5 L2 11.5 14 11.5 D5.5 4.5 2.2 D10.5 11.5 2.2"
#define ORR_ICON_LOCK \
    "F3.5 7.5 12.5 7.5 12.5 14 3.5 14 A8 5.5 2.7 180 360 L5.3 5.5 5.3 8 L10.7 5.5 10.7 8"
#define ORR_ICON_TRASH "L2.5 4.5 13.5 4.5 L4 4.5 4.8 14 11.2 14 12 4.5 L6 2 10 2"
#define ORR_ICON_EDIT "P2.5 13.5 3.2 10.5 11 2.7 13.3 5 5.5 12.8"
#define ORR_ICON_DOT "D8 8 3"
#define ORR_ICON_RING "O8 8 4.5"

ORR_END_DECLS
