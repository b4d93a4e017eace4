#include "game/client/screens/menu/setup.h"
#include "game/content/scenario.h"
#include "game/content/traits.h"

#include <string.h>

enum { LARGEST_SEED = 999999999, SETTINGS_WIDTH = 400, CONTROL_WIDTH = 176 };

static OrrRect setting(Screen *screen, OrrRect *column, const char *id)
{
    OrrRect row = orr_cut_top(column, ORR_UI_CONTROL);
    orr_cut_top(column, ORR_UI_GAP);
    orr_ui_label(screen->ui, orr_cut_left(&row, 120), (OrrLabel){.tone = ORR_TONE_DIM},
                 say_name(screen, "menu", id));
    orr_ui_tip(screen->ui, say_name(screen, "menu.tip", id));
    return row;
}

static void count_setting(Screen *screen, OrrRect *column, const char *id, OrrRange range,
                          uint32_t *count)
{
    double value = *count;
    if (orr_ui_stepper(screen->ui, id, setting(screen, column, id), range, &value))
        *count = (uint32_t)value;
}

static void choose_difficulty(Screen *screen, OrrRect *column, GameSetup *setup)
{
    const Rules *rules = screen->rules;
    const char **names = orr_arena_alloc(&screen->scratch, rules->difficulty_count, sizeof *names);
    for (uint32_t i = 0; i < rules->difficulty_count; i++)
        names[i] = rules->difficulties[i].name;
    uint32_t chosen = (uint32_t)setup->difficulty;
    orr_ui_dropdown(screen->ui, "difficulty", setting(screen, column, "difficulty"),
                    (OrrChoices){names, rules->difficulty_count}, &chosen);
    setup->difficulty = (int32_t)chosen;
    const char *bonuses = words_bonuses(screen, rules->difficulties[chosen].rival_bonus);
    OrrRect note = *column;
    orr_ui_paragraph(screen->ui, &note, (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM},
                     bonuses[0] ? say(screen, "menu.rival_bonus", "bonuses", bonuses)
                                : say(screen, "menu.no_bonus"));
    orr_cut_top(column, fmaxf(48, note.y - column->y));
}

static void choose_scenario(Screen *screen, OrrRect *column, GameSetup *setup,
                            const GameSetup *usual)
{
    const Rules *rules = screen->rules;
    const char **names =
        orr_arena_alloc(&screen->scratch, rules->scenario_count + 1, sizeof *names);
    names[0] = say(screen, "menu.no_scenario");
    for (uint32_t i = 0; i < rules->scenario_count; i++)
        names[i + 1] = rules->scenarios[i].name;
    uint32_t chosen = (uint32_t)setup->scenario;
    if (!orr_ui_dropdown(screen->ui, "scenario", setting(screen, column, "scenario"),
                         (OrrChoices){names, rules->scenario_count + 1}, &chosen))
        return;
    setup->systems = usual->scenario ? (uint32_t)rules->campaign.start.systems : usual->systems;
    setup->rivals = usual->scenario ? (uint32_t)rules->campaign.start.rivals : usual->rivals;
    setup->origin = 0;
    game_setup_take_scenario(rules, setup, (Scenario)chosen);
}

static void choose_galaxy(Screen *screen, OrrRect *column, GameSetup *setup)
{
    OrrUi *ui = screen->ui;
    OrrRect row = setting(screen, column, "seed");
    if (orr_ui_button(ui, "shuffle", orr_cut_right(&row, ORR_UI_CONTROL),
                      (OrrButtonDef){.icon = ORR_ICON_REPEAT, .kind = ORR_BUTTON_QUIET}))
        setup->seed = (setup->seed * 7919 + (uint64_t)(screen->now_s * 1e6)) % 1000000;
    orr_ui_tip(ui, say(screen, "menu.tip.shuffle"));
    double seed = (double)setup->seed;
    if (orr_ui_stepper(ui, "seed", row, (OrrRange){.most = LARGEST_SEED}, &seed))
        setup->seed = (uint64_t)seed;
    count_setting(screen, column, "systems", (OrrRange){.least = 1, .most = SYSTEM_LIMIT},
                  &setup->systems);
    count_setting(screen, column, "rivals", (OrrRange){.most = EMPIRE_LIMIT - 1}, &setup->rivals);
}

void setup_draw_choices(Screen *screen, OrrRect *column, GameSetup *setup, const GameSetup *usual)
{
    if (screen->rules->scenario_count > 0)
        choose_scenario(screen, column, setup, usual);
    const ScenarioDef *scenario = scenario_of(screen->rules, setup->scenario);
    if (scenario) {
        OrrRect body = orr_ui_scroll_begin(
            screen->ui, "about", orr_cut_top(column, 3 * ORR_UI_CONTROL + 2 * ORR_UI_GAP));
        orr_ui_paragraph(screen->ui, &body, (OrrLabel){0}, scenario->description);
        orr_ui_scroll_end(screen->ui, body);
        orr_cut_top(column, ORR_UI_GAP);
    } else {
        choose_galaxy(screen, column, setup);
    }
    choose_difficulty(screen, column, setup);
    orr_ui_toggle(screen->ui, "ironman", orr_cut_top(column, ORR_UI_ROW),
                  say(screen, "menu.ironman"), &setup->ironman);
    orr_ui_tip(screen->ui, say(screen, "menu.tip.ironman"));
    orr_cut_top(column, ORR_UI_GAP);
}

/* A choice's words are the string "settings.my-mod:id.<choice>", if there is one. */
static void edit_choice(Screen *screen, OrrRect rect, const SettingDef *def, SavedValue *value)
{
    const char *labels[VALUE_CHOICE_LIMIT], *const *choices = def->rule.choices;
    uint32_t count = 0, chosen = 0;
    for (; choices[count]; count++) {
        const char *words =
            language_find(screen->rules->language,
                          words_format(screen, "settings.%s.%s", def->id, choices[count]));
        labels[count] = words ? words : choices[count];
        chosen = strcmp(choices[count], value->text) == 0 ? count : chosen;
    }
    if (orr_ui_dropdown(screen->ui, def->id, rect, (OrrChoices){labels, count}, &chosen))
        orr_text_copy(value->text, sizeof value->text, choices[chosen]);
}

static void edit_number(Screen *screen, OrrRect rect, const SettingDef *def, SavedValue *value)
{
    bool is_whole = value->type == SAVED_INTEGER;
    double number = is_whole ? (double)value->integer : value->number;
    OrrRange range = {fmax(def->rule.min, -1e15), fmin(def->rule.max, 1e15), 1, NULL};
    if (!is_whole)
        range.step = fmax(1e-6, fmin(0.1, pow(10, floor(log10(range.most - range.least)) - 2)));
    range.text = language_number(screen->rules->language, number, 6, &screen->scratch);
    if (!orr_ui_stepper(screen->ui, def->id, rect, range, &number))
        return;
    if (is_whole)
        value->integer = llround(number);
    else
        value->number = round(number * 1e6) / 1e6 + 0.0;
}

static void edit_setting(Screen *screen, OrrRect row, const SettingDef *def, ModSettings *settings)
{
    OrrUi *ui = screen->ui;
    SavedValue value = *mod_settings_get(settings, def);
    bool is_on = value.integer != 0;
    if (value.type == SAVED_BOOLEAN) {
        orr_ui_toggle(ui, def->id, row, def->name, &is_on);
        value.integer = is_on;
    } else {
        OrrRect control = orr_cut_right(&row, CONTROL_WIDTH);
        orr_ui_label(ui, row, (OrrLabel){0}, def->name);
        if (def->rule.choices)
            edit_choice(screen, control, def, &value);
        else if (value.type == SAVED_TEXT)
            orr_ui_text_field(ui, def->id, control, NULL, value.text, sizeof value.text);
        else
            edit_number(screen, control, def, &value);
    }
    if (value_fits(&def->rule, &value))
        mod_settings_set(settings, &value);
}

static const char *name_of_mod(const Screen *screen, const char *id)
{
    const OrrMods *mods = content_mods(screen->content);
    size_t length = (size_t)(declared_own_id(id) - id) - 1;
    for (uint32_t i = 0; i < orr_mods_count(mods); i++) {
        OrrModInfo info = orr_mods_info(mods, i);
        if (strlen(info.id) == length && strncmp(info.id, id, length) == 0)
            return info.name[0] ? info.name : info.id;
    }
    return id;
}

static const char *with_change(Screen *screen, const char *list, const char *name, const char *by)
{
    return words_append(
        screen, list,
        say(screen, "bonus.amount", "amount", units_signed(screen, by), "name", name));
}

static const char *words_of_start(Screen *screen, const OriginDef *origin)
{
    const Rules *rules = screen->rules;
    const char *text = "";
    for (const ShipCount *at = origin->ships; at < origin->ships + origin->ship_count; at++)
        text = with_change(screen, text, rules->presets[at->design].name,
                           units_whole(screen, at->count));
    for (uint32_t i = 0; i < origin->building_count; i++)
        text = with_change(screen, text, rules->buildings[origin->buildings[i].building].name,
                           units_whole(screen, origin->buildings[i].count));
    for (uint32_t i = 0; i < origin->technology_count; i++)
        if (origin->technologies[i] != NO_RECORD)
            text = words_append(screen, text, rules->techs[origin->technologies[i]].name);
    if (origin->money != 0)
        text = words_append(screen, text,
                            units_signed(screen, units_money(screen, (double)origin->money)));
    return origin->ore_share == 1 ? text
                                  : with_change(screen, text, say(screen, "menu.origin.ore"),
                                                units_percent(screen, origin->ore_share - 1));
}

static void describe_origin(Screen *screen, OrrRect *body, const OriginDef *origin)
{
    const TraitDef *trait = &screen->rules->traits[origin->trait];
    const char *parts[][2] = {{"menu.origin.rule", trait->description},
                              {"menu.origin.bonuses", words_bonuses(screen, trait->bonus)},
                              {"menu.origin.start", words_of_start(screen, origin)},
                              {"menu.origin.opening", origin->opening}};
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.tone = ORR_TONE_DIM}, origin->description);
    for (size_t i = 0; i < ORR_COUNT(parts); i++) {
        if (!parts[i][1][0])
            continue;
        orr_cut_top(body, ORR_UI_GAP);
        orr_ui_heading(screen->ui, body, say(screen, parts[i][0]));
        orr_ui_paragraph(screen->ui, body, (OrrLabel){0}, parts[i][1]);
    }
}

/* It is anchored at the top, so that its buttons stay put while the words beneath them change. */
static void draw_origins(Screen *screen, OrrRect limit, GameSetup *setup)
{
    enum { COLUMNS = 2 };
    const Rules *rules = screen->rules;
    uint32_t chosen = setup->origin > 0 ? (uint32_t)setup->origin - 1 : 0;
    OrrRect body = orr_ui_card_begin(screen->ui, "origins", limit, ORR_ANCHOR_TOP), row = {0};
    orr_ui_heading(screen->ui, &body, say(screen, "menu.origin"));
    for (uint32_t i = 0; i < rules->origin_count; i++) {
        if (i % COLUMNS == 0)
            row = orr_rect_inset(orr_cut_top(&body, ORR_UI_CONTROL + 4), 0, 2);
        if (orr_ui_button(screen->ui, rules->origins[i].id,
                          orr_rect_column(row, i % COLUMNS, COLUMNS, 4),
                          (OrrButtonDef){rules->origins[i].name, .selected = i == chosen}))
            setup->origin = (int32_t)i + 1;
    }
    orr_cut_top(&body, ORR_UI_GAP);
    describe_origin(screen, &body, &rules->origins[chosen]);
    orr_ui_card_end(screen->ui, body);
}

/* The base game's come first, and are for campaigns alone. */
static uint32_t first_setting(const Rules *rules, const GameSetup *setup)
{
    static const char base[] = "base:";
    uint32_t first = 0;
    while (setup->scenario && first < rules->setting_count &&
           strncmp(rules->settings[first].id, base, strlen(base)) == 0)
        first++;
    return first;
}

static void draw_mod_settings(Screen *screen, OrrRect limit, GameSetup *setup)
{
    const Rules *rules = screen->rules;
    OrrRect body = orr_ui_card_begin(screen->ui, "mod_settings", limit, ORR_ANCHOR_TOP);
    const char *mod = NULL;
    for (const SettingDef *def = rules->settings + first_setting(rules, setup);
         def < rules->settings + rules->setting_count; def++) {
        if (mod != name_of_mod(screen, def->id))
            orr_ui_heading(screen->ui, &body, mod = name_of_mod(screen, def->id));
        edit_setting(screen, orr_cut_top(&body, ORR_UI_CONTROL), def, &setup->settings);
        orr_cut_top(&body, 2);
        orr_ui_paragraph(screen->ui, &body, (OrrLabel){ORR_TYPE_SMALL, .tone = ORR_TONE_DIM},
                         def->description);
        orr_cut_top(&body, ORR_UI_GAP);
    }
    orr_ui_card_end(screen->ui, body);
}

void setup_draw_cards(Screen *screen, OrrRect limit, GameSetup *setup)
{
    limit = orr_rect_inset(limit, 2 * ORR_UI_GAP, fmaxf(2 * ORR_UI_GAP, (limit.height - 600) / 2));
    float width = fminf(SETTINGS_WIDTH, floorf(limit.width / 2) - ORR_UI_GAP);
    if (screen->rules->origin_count > 0 && !setup->scenario) {
        draw_origins(screen, orr_cut_left(&limit, width), setup);
        orr_cut_left(&limit, 2 * ORR_UI_GAP);
    }
    if (first_setting(screen->rules, setup) < screen->rules->setting_count)
        draw_mod_settings(screen, orr_cut_left(&limit, width), setup);
}
