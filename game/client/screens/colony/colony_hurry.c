/* The button that buys work for a queue, and its menu of prices. Main thread only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/rules/market.h"

static void tip_price(Screen *screen, const Colony *colony, const Site *site, Offer offer)
{
    orr_ui_tip_title(screen->ui, say(screen, "hurry.title"));
    piece_tip_row(screen, "market.usual",
                  units_price(screen, screen->rules->campaign.market.hurry_price));
    colony_tip_factor(screen, "hurry.strain", market_factor(offer.doublings));
    piece_tip_modifiers(screen, MODIFIER_HURRY_COST);
    piece_tip_traits(screen, &site->traits, MODIFIER_HURRY_COST);
    piece_tip_traits(screen, &colony->traits, MODIFIER_HURRY_COST);
    orr_ui_tip_total(screen->ui, say(screen, "hurry.price"), units_price(screen, offer.price));
    orr_ui_tip(screen->ui, say(screen, "hurry.why"));
}

void colony_draw_hurry(Screen *screen, OrrRect rect, const Colony *colony, QueueKind kind)
{
    static const int64_t days[] = {30, 90, 0};
    const Snapshot *snapshot = screen->snapshot;
    const Site *site = snapshot_site(snapshot, colony_place(colony));
    Offer offer = hurry_offer(screen->rules, &snapshot->empire, colony, site, kind, snapshot->date);
    if (orr_ui_button(screen->ui, "hurry", rect,
                      (OrrButtonDef){.icon = ICON_HURRY, .kind = ORR_BUTTON_QUIET}))
        orr_ui_menu_open(screen->ui, "prices");
    if (orr_ui_tip_wanted(screen->ui))
        tip_price(screen, colony, site, offer);
    if (!orr_ui_menu_is_open(screen->ui, "prices"))
        return;

    OrrMenuItem items[ORR_COUNT(days)];
    int64_t works[ORR_COUNT(days)];
    uint32_t count = 0;
    for (size_t i = 0; i < ORR_COUNT(days); i++) {
        int64_t work = share_of(colony_queue_rate(colony, kind), days[i] * ORR_DAY, ORR_YEAR);
        HurryPlan plan = hurry_plan(screen->rules, &snapshot->empire, snapshot->designs, colony,
                                    offer, kind, work);
        if (days[i] > 0 && plan.work != work)
            continue;
        const char *price = units_money(screen, (double)plan.price);
        works[count] = work;
        items[count++] =
            (OrrMenuItem){.label = say(screen, days[i] > 0 ? "hurry.days" : "hurry.finish", "time",
                                       units_duration(screen, (double)(days[i] * ORR_DAY))),
                          .detail = plan.refusal ? say(screen, "hurry.refused", "price", price,
                                                       "reason", words_reason(screen, plan.refusal))
                                                 : price,
                          .id = days[i] > 0 ? words_format(screen, "%d", (int)days[i]) : "finish",
                          .disabled = plan.refusal != REASON_NONE};
    }
    uint32_t picked = orr_ui_menu(screen->ui, "prices", items, count);
    if (picked != ORR_UI_NONE && screen_is_up_to_date(screen))
        screen_send(screen, &(Command){.kind = COMMAND_HURRY,
                                       .with.hurry = {colony_place(colony), kind, works[picked]}});
}
