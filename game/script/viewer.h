/* Runs the scripts that are for the screens: panels, overlays, and whether an action is allowed.
 * They see one snapshot and can change nothing, so no outcome depends on them. One thread. */
#pragma once

#include "game/protocol/sheet.h"

typedef struct Viewer Viewer;

/* Borrows the rules, whose scripts are compiled. */
Viewer *viewer_create(const Rules *rules, const ModSettings *settings);
void viewer_destroy(Viewer *viewer);

/* It is borrowed until the next, and so are the results below, which are worked out once each. */
void viewer_show(Viewer *viewer, const Snapshot *snapshot);

/* The fields, panels and actions on a thing. */
Sheet viewer_card(Viewer *viewer, Subject subject);
/* One of Rules.panels that is a screen. */
Sheet viewer_screen(Viewer *viewer, uint32_t panel);
/* A row for each of its choices, as Link.choices has them. */
Sheet viewer_choices(Viewer *viewer, const Story *story);
Tints viewer_overlay(Viewer *viewer, uint32_t overlay);
