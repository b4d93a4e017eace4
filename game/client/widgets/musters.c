#include "game/client/widgets/musters.h"

static void tip_design(Screen *screen, const Design *design)
{
    orr_ui_tip_title(screen->ui, design->name.text);
    piece_tip_row(screen, "designer.mass", piece_tonnes(screen, design->stats.mass_t));
    piece_tip_row(screen, "designer.speed", units_speed(screen, design->stats.speed_km_s));
    piece_tip_row(screen, "designer.evasion",
                  units_percent(screen, round(100 * design->stats.evasion) / 100));
    piece_tip_row(screen, "designer.strength", piece_number(screen, design->stats.strength));
    piece_tip_strength(screen, &design->stats);
}

static void draw_muster(Screen *screen, OrrRect row, EmpireId empire, Muster muster)
{
    bool is_bases = muster.design == MUSTER_BASES, is_others = muster.design == MUSTER_OTHERS;
    const Design *design =
        is_bases || is_others ? NULL : snapshot_design(screen->snapshot, empire, muster.design);
    const char *name = design ? design->name.text
                              : say(screen, is_bases    ? "log.muster.bases"
                                            : is_others ? "log.muster.others"
                                                        : "log.muster.unknown");
    const char *fate = muster.lost ? say_count(screen, "log.muster.lost", muster.lost)
                                   : say(screen, "log.muster.none_lost");
    OrrLabel style = {.tone = muster.lost ? ORR_TONE_BAD : ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT};
    OrrIcon icon =
        is_bases ? ICON_SHIELD : symbol_of_role(design ? design->stats.role : ROLE_SCOUT);
    OrrRect whole = row;
    orr_ui_label(screen->ui, orr_cut_right(&row, orr_ui_label_width(screen->ui, style, fate)),
                 style, fate);
    orr_ui_icon(screen->ui, orr_cut_left(&row, 14), icon, screen_empire_colour(screen, empire));
    orr_ui_label(screen->ui, orr_rect_inset(row, 6, 0), LABEL_PLAIN,
                 piece_several(screen, name, muster.ships));
    if (design && piece_tip_over(screen, whole))
        tip_design(screen, design);
}

/* What matters most to the battle is listed first. */
static int64_t weight_of(const Screen *screen, EmpireId empire, const Muster *muster)
{
    if (muster->design == MUSTER_BASES || muster->design == MUSTER_OTHERS)
        return muster->design == MUSTER_BASES ? 1 : -1;
    const Design *design = snapshot_design(screen->snapshot, empire, muster->design);
    return design ? design->stats.strength * muster->ships : 0;
}

void musters_draw(Screen *screen, OrrRect *from, const Report *report, const Side *side,
                  uint32_t most)
{
    Muster lines[MUSTER_LIMIT];
    uint32_t count = 0;
    for (const Muster *each = report->musters; each < report->musters + report->muster_count;
         each++) {
        if (each->side != side - report->sides)
            continue;
        int64_t weight = weight_of(screen, side->empire, each);
        uint32_t at = count++;
        for (; at > 0 && weight_of(screen, side->empire, &lines[at - 1]) < weight; at--)
            lines[at] = lines[at - 1];
        lines[at] = *each;
    }
    for (; count > most && count > 1; count--) {
        Muster *rest = &lines[count - 2], *last = &lines[count - 1];
        rest->design = MUSTER_OTHERS;
        rest->ships = (int32_t)smaller(MOST_COUNT, (int64_t)rest->ships + last->ships);
        rest->lost = (int32_t)smaller(MOST_COUNT, (int64_t)rest->lost + last->lost);
    }
    for (uint32_t i = 0; i < count; i++)
        draw_muster(screen, orr_cut_top(from, ORR_UI_LINE), side->empire, lines[i]);
}
