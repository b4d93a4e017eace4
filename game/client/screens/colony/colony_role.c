/* What a colony is for, and the features of its body. Main thread only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/client/widgets/features.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/rules/terraforming.h"

enum { STRIP_HEIGHT = 44, ROLE_WIDTH = 176, LEAST_REASON_WIDTH = 150 };

static Reason refusal_of(const Screen *screen, const Colony *colony, const Site *site,
                         ColonyRole role)
{
    const Rules *rules = screen->rules;
    if (rules->colony_roles[role].favours[MODIFIER_TERRAFORMING] <= 0)
        return REASON_NONE;
    return terraforming_building(rules, &screen->snapshot->empire) == NO_RECORD
               ? REASON_NOT_RESEARCHED
               : terraforming_check(rules, &screen->atlas->systems[site->system], site, colony);
}

/* "research, housing" */
static const char *favoured(Screen *screen, const ColonyRoleDef *def)
{
    const char *text = "";
    for (uint32_t kind = 0; kind < screen->rules->modifier_count; kind++)
        if (def->favours[kind] > 0)
            text = words_append(screen, text,
                                say_name(screen, "bonus", screen->rules->modifiers[kind].id));
    return text[0] ? text : say(screen, "colony_role.favours_none");
}

static void draw_menu(Screen *screen, const Colony *colony, const Site *site)
{
    const Rules *rules = screen->rules;
    uint32_t count = rules->colony_role_count;
    OrrMenuItem *items = orr_arena_alloc(&screen->scratch, count + 1, sizeof *items);
    ColonyRole best = role_best(rules, &screen->snapshot->empire, colony, site).role;
    items[0] = (OrrMenuItem){say(screen, "colony_role.best"), rules->colony_roles[best].name,
                             "best", colony->role_is_chosen ? NULL : ORR_ICON_CHECK,
                             .detail_tone = ORR_TONE_ACCENT};
    for (ColonyRole role = 0; role < (ColonyRole)count; role++) {
        const ColonyRoleDef *def = &rules->colony_roles[role];
        Reason refusal = refusal_of(screen, colony, site, role);
        items[role + 1] = (OrrMenuItem){
            def->name,    refusal ? words_reason(screen, refusal) : favoured(screen, def),
            def->id,      colony->role_is_chosen && colony->role == role ? ORR_ICON_CHECK : NULL,
            ORR_TONE_DIM, .disabled = refusal != REASON_NONE};
    }
    uint32_t picked = orr_ui_menu(screen->ui, "roles", items, count + 1);
    if (picked != ORR_UI_NONE)
        screen_send(screen, &(Command){.kind = picked ? COMMAND_COLONY_ROLE : COMMAND_BEST_ROLE,
                                       .place = colony_place(colony),
                                       .with.role = {picked ? (ColonyRole)picked - 1 : 0}});
}

static void tip_role(Screen *screen, const ColonyRoleDef *def)
{
    orr_ui_tip_title(screen->ui, def->name);
    orr_ui_tip(screen->ui, def->description);
    piece_tip_row(screen, "colony_role.tip.ore",
                  units_duration(screen, def->stock_years * (double)ORR_YEAR));
    piece_tip_row(screen, "colony_role.tip.people", piece_number(screen, def->people));
    piece_tip_row(screen, "good.fuel", piece_tonnes(screen, def->fuel_t));
    const char *favours = words_bonuses(screen, def->favours);
    if (favours[0])
        orr_ui_tip(screen->ui, say(screen, "colony_role.tip.favours", "favours", favours));
}

static void tip_scores(Screen *screen, const Colony *colony, const Site *site)
{
    const Rules *rules = screen->rules;
    orr_ui_tip_title(screen->ui, say(screen, "colony_role.scores"));
    for (ColonyRole role = 0; role < (ColonyRole)rules->colony_role_count; role++) {
        double score = role_fit(rules, &screen->snapshot->empire, colony, site, role).score;
        if (score >= 0.05)
            orr_ui_tip_row(screen->ui,
                           say(screen, "colony_role.score", "role", rules->colony_roles[role].name,
                               "why", features_role_reason(screen, colony, site, role)),
                           units_tenths(screen, score),
                           role == colony->role ? ORR_TONE_ACCENT : ORR_TONE_PLAIN);
    }
    orr_ui_tip(screen->ui, say(screen, "colony_role.scores.tip"));
}

static void draw_role(Screen *screen, OrrRect row, const Colony *colony, const Site *site)
{
    OrrUi *ui = screen->ui;
    const ColonyRoleDef *def =
        colony->role == NO_RECORD ? NULL : &screen->rules->colony_roles[colony->role];
    OrrButtonDef button = {.label = def ? say(screen, "colony_role.is", "role", def->name)
                                        : say(screen, "colony_role.none"),
                           .icon = ORR_ICON_DOWN};
    if (orr_ui_button(ui, "role", orr_cut_left(&row, ROLE_WIDTH), button))
        orr_ui_menu_open(ui, "roles");
    if (def && orr_ui_tip_wanted(ui))
        tip_role(screen, def);
    if (orr_ui_menu_is_open(ui, "roles"))
        draw_menu(screen, colony, site);
    orr_cut_left(&row, 12);
    if (!def)
        return;
    orr_ui_label(ui, row, LABEL_NOTE,
                 colony->role_is_chosen
                     ? say(screen, "colony_role.chosen")
                     : say(screen, "colony_role.taken", "why",
                           features_role_reason(screen, colony, site, colony->role)));
    if (orr_ui_tip_wanted(ui))
        tip_scores(screen, colony, site);
}

/* From the right. Those that do not fit are counted, and share a tooltip. */
static void draw_features(Screen *screen, OrrRect *row, const Traits *traits)
{
    enum { MORE_WIDTH = 40, SPACE = 16 };
    OrrUi *ui = screen->ui;
    float room = row->width - ROLE_WIDTH - LEAST_REASON_WIDTH - MORE_WIDTH;
    for (uint32_t i = traits->count; i-- > 0;) {
        TraitId trait = traits->items[i].trait;
        const char *name = screen->rules->traits[trait].name;
        OrrLabel style = {.tone = features_tone(screen, trait), .icon = ICON_FEATURE};
        float width = orr_ui_label_width(ui, style, name) + SPACE;
        if ((room -= width) < 0) {
            orr_ui_label(ui, orr_cut_right(row, MORE_WIDTH), LABEL_DIM,
                         units_signed(screen, units_whole(screen, i + 1)));
            for (uint32_t rest = 0; rest <= i && orr_ui_tip_wanted(ui); rest++)
                features_tip(screen, traits->items[rest].trait);
            return;
        }
        orr_ui_label(ui, orr_cut_right(row, width), style, name);
        if (orr_ui_tip_wanted(ui))
            features_tip(screen, trait);
    }
}

void colony_draw_role(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Site *site = snapshot_site(screen->snapshot, colony_place(colony));
    bool has_roles = screen->rules->colony_role_count > 0 && screen->snapshot->colony_count > 1;
    if (!has_roles && site->traits.count == 0)
        return;
    OrrRect row = piece_panel_top(screen, from, STRIP_HEIGHT);
    row = orr_rect_centred(row, row.width, ORR_UI_CONTROL);
    draw_features(screen, &row, &site->traits);
    if (has_roles)
        draw_role(screen, row, colony, site);
}
