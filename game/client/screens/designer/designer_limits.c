/* The two things that limit a design: the tonnage of the yards, and its power. Main thread only. */
#include "game/client/screens/designer/designer_view.h"

int64_t designer_largest_yard_t(const Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    int64_t most_t = 0;
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        if (snapshot->colonies[i].output.shipbuilding > 0)
            most_t = larger(
                most_t, colony_yard_t(screen->rules, &snapshot->empire, &snapshot->colonies[i]));
    return most_t;
}

/* Gives whether its tooltip is wanted. */
static bool draw_gauge(Screen *screen, OrrRect rect, const char *key, const char *value,
                       int64_t used, int64_t limit)
{
    bool is_over = used > limit;
    OrrRect whole = rect, line = orr_cut_top(&rect, ORR_UI_LINE);
    OrrLabel style = {.tone = is_over ? ORR_TONE_WARNING : ORR_TONE_PLAIN,
                      .align = ORR_ALIGN_RIGHT,
                      .icon = is_over ? ORR_ICON_WARNING : NULL};
    orr_ui_label(screen->ui, orr_cut_right(&line, orr_ui_label_width(screen->ui, style, value)),
                 style, value);
    orr_ui_label(screen->ui, line, LABEL_DIM, say(screen, key));
    orr_ui_progress(screen->ui, orr_cut_top(&rect, 4),
                    fmin(1, (double)used / (double)larger(1, limit)),
                    is_over ? ORR_TONE_WARNING : ORR_TONE_ACCENT, NULL);
    return piece_tip_over(screen, whole);
}

static void draw_tonnage(Screen *screen, OrrRect rect, const Design *design)
{
    const Snapshot *snapshot = screen->snapshot;
    int64_t mass_t = design->stats.mass_t, limit_t = designer_largest_yard_t(screen);
    if (!draw_gauge(screen, rect, "designer.tonnage",
                    say(screen, "common.of", "part", piece_tonnes(screen, mass_t), "whole",
                        piece_tonnes(screen, limit_t)),
                    mass_t, limit_t))
        return;
    orr_ui_tip(screen->ui, say(screen, "designer.tonnage.tip"));
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        int64_t yard_t = colony_yard_t(screen->rules, &snapshot->empire, colony);
        if (colony->output.shipbuilding > 0)
            orr_ui_tip_row(screen->ui, name_of_place(screen, colony_place(colony)),
                           piece_tonnes(screen, yard_t),
                           mass_t > yard_t ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
    }
}

static void draw_power(Screen *screen, OrrRect rect, const Design *design)
{
    const ShipStats *stats = &design->stats;
    if (!draw_gauge(screen, rect, "designer.power_draw",
                    say(screen, "common.of", "part", piece_number(screen, stats->power_draw),
                        "whole", piece_number(screen, stats->power)),
                    stats->power_draw, stats->power))
        return;
    int64_t from_engines = stats->power;
    for (const DesignPart *part = design->parts; part < design->parts + design->part_count; part++)
        from_engines -= screen->rules->parts[part->component].figures[FIGURE_POWER] * part->count;
    piece_tip_row(screen, "designer.power.engines", piece_number(screen, from_engines));
    designer_tip_sources(screen, design, FIGURE_POWER);
    orr_ui_tip_total(screen->ui, say(screen, "designer.power"), piece_number(screen, stats->power));
    designer_tip_sources(screen, design, FIGURE_POWER_DRAW);
    orr_ui_tip_total(screen->ui, say(screen, "designer.power_draw"),
                     piece_number(screen, stats->power_draw));
    orr_ui_tip(screen->ui, say(screen, "designer.power.tip"));
}

void designer_draw_limits(Screen *screen, OrrRect *from, const Design *design)
{
    orr_cut_top(from, 4);
    draw_tonnage(screen, orr_cut_top(from, ORR_UI_ROW), design);
    orr_cut_top(from, 4);
    draw_power(screen, orr_cut_top(from, ORR_UI_ROW), design);
}
