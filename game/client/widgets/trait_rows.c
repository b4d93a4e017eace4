#include "game/client/widgets/trait_rows.h"
#include "game/client/widgets/pieces.h"
#include "game/content/traits.h"

static const char *condition_of(Screen *screen, const TraitWith *with)
{
    const Rules *rules = screen->rules;
    const char *text = with->trait == NO_RECORD ? "" : rules->traits[with->trait].name;
    return with->technology == NO_RECORD
               ? text
               : words_append(screen, text, rules->techs[with->technology].name);
}

void trait_tip(Screen *screen, TraitId trait)
{
    const TraitDef *def = &screen->rules->traits[trait];
    orr_ui_tip_title(screen->ui, def->name);
    if (def->description[0])
        orr_ui_tip(screen->ui, def->description);
    for (uint32_t i = 0; i < screen->rules->modifier_count; i++)
        if (def->bonus[i] != 0)
            orr_ui_tip_row(screen->ui, say_name(screen, "bonus", screen->rules->modifiers[i].id),
                           units_bonus(screen, (ModifierId)i, def->bonus[i]), ORR_TONE_PLAIN);
    for (uint32_t i = 0; i < def->with_count; i++)
        orr_ui_tip(screen->ui,
                   say(screen, "trait.with", "what", condition_of(screen, &def->with[i]), "bonuses",
                       words_bonuses(screen, def->with[i].bonus)));
}

void trait_draw_rows(Screen *screen, OrrRect *from, const Traits *traits)
{
    for (uint32_t i = 0; i < traits->count; i++) {
        const HeldTrait *held = &traits->items[i];
        const TraitDef *def = &screen->rules->traits[held->trait];
        orr_ui_row(screen->ui, words_format(screen, "trait.%s", def->id),
                   orr_rect_inset(orr_cut_top(from, ORR_UI_ROW), -4, 0),
                   (OrrRowDef){def->name,
                               held->runs_out ? say(screen, "trait.until", "date",
                                                    piece_month(screen, held->until))
                                              : NULL,
                               .icon = held->runs_out ? ORR_ICON_CLOCK : ICON_TRAIT});
        if (orr_ui_tip_wanted(screen->ui))
            trait_tip(screen, held->trait);
    }
}
