/* Settings: display, sound and performance; keys; and what each kind of event does to the clock.
 * Main thread only. */
#include "game/client/widgets/panes.h"

enum { LABEL_WIDTH = 116, SCALE_STEPS = 9, KEY_WIDTH = 112, URGENCY_WIDTH = 168 };

typedef struct {
    bool is_listening; /* for the key of `action` */
    Action action;
} Rebinding;

typedef struct {
    Rebinding rebinding;
    OrrArena arena;
    const char **codes, **names; /* of the languages, after the system's */
    uint32_t language_count;
} SettingsView;

/* Gives the room for its control. */
static OrrRect named_row(Screen *screen, OrrRect *body, const char *key)
{
    OrrRect row = orr_cut_top(body, ORR_UI_CONTROL);
    orr_cut_top(body, 4);
    orr_ui_label(screen->ui, orr_cut_left(&row, LABEL_WIDTH), LABEL_PLAIN, say(screen, key));
    return row;
}

/* The present size is listed last, unless it is one of the usual ones. */
static void choose_size(Screen *screen, OrrRect *body)
{
    static const int32_t usual[][2] = {{1024, 576},  {1280, 720},  {1600, 900},
                                       {1920, 1080}, {2560, 1440}, {3840, 2160}};
    OrrWindowState window = screen_window(screen);
    const char *labels[ORR_COUNT(usual) + 1];
    uint32_t count = 0, chosen = UINT32_MAX;
    for (; count < ORR_COUNT(usual) && usual[count][0] <= window.display_width &&
           usual[count][1] <= window.display_height;
         count++) {
        labels[count] = words_format(screen, "%d × %d", usual[count][0], usual[count][1]);
        if (usual[count][0] == window.width && usual[count][1] == window.height)
            chosen = count;
    }
    bool is_unusual = chosen == UINT32_MAX;
    if (is_unusual) {
        chosen = count;
        labels[count] = words_format(screen, "%d × %d", window.width, window.height);
    }
    if (orr_ui_dropdown(screen->ui, "size", named_row(screen, body, "settings.size"),
                        (OrrChoices){labels, count + is_unusual}, &chosen) &&
        chosen < count) {
        screen->settings.fullscreen = false;
        screen_resize_window(screen, usual[chosen][0], usual[chosen][1]);
    }
}

/* Each is shown by its own name, in its own words. */
static void list_languages(Screen *screen, SettingsView *view)
{
    const OrrMods *mods = content_mods(screen->content);
    OrrArena *arena = &view->arena;
    const char **codes = language_list(mods, arena, &view->language_count);
    view->codes = orr_arena_alloc(arena, ++view->language_count, sizeof *view->codes);
    view->names = orr_arena_alloc(arena, view->language_count, sizeof *view->names);
    view->codes[0] = "";
    view->names[0] = say(screen, "settings.language.system");
    for (uint32_t i = 1; i < view->language_count; i++) {
        const OrrStrings *strings = orr_mods_read_strings(
            mods, orr_arena_join(arena, "strings/", codes[i - 1], ""), arena, NULL);
        const char *name = strings ? orr_strings_find(strings, "language.name") : NULL;
        view->codes[i] = codes[i - 1];
        view->names[i] = name ? name : codes[i - 1];
    }
}

static void choose_language(Screen *screen, OrrRect *body)
{
    SettingsView *view = screen->state;
    char *language = screen->settings.language;
    if (!view->codes)
        list_languages(screen, view);
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < view->language_count; i++)
        chosen = strcmp(view->codes[i], language) == 0 ? i : chosen;
    if (orr_ui_dropdown(screen->ui, "language", named_row(screen, body, "settings.language"),
                        (OrrChoices){view->names, view->language_count}, &chosen))
        orr_text_copy(language, LANGUAGE_CODE_SIZE, view->codes[chosen]);
}

static void draw_display(Screen *screen, OrrRect *body)
{
    Settings *settings = &screen->settings;
    const char *labels[SCALE_STEPS + 1] = {say(screen, "settings.scale.auto")};
    for (int step = 0; step < SCALE_STEPS; step++)
        labels[step + 1] = units_percent(screen, 1 + step / 4.0);
    uint32_t chosen =
        settings->ui_scale > 0 ? (uint32_t)lround(fmax(1, settings->ui_scale) * 4) - 3 : 0;
    orr_ui_heading(screen->ui, body, say(screen, "settings.display"));
    choose_language(screen, body);
    choose_size(screen, body);
    if (orr_ui_dropdown(screen->ui, "scale", named_row(screen, body, "settings.scale"),
                        (OrrChoices){labels, ORR_COUNT(labels)}, &chosen))
        settings->ui_scale = chosen > 0 ? (chosen + 3) / 4.0 : 0;
    if (settings->ui_scale > screen_largest_scale(screen))
        piece_warning(screen, body,
                      say(screen, "settings.scale.limited", "most",
                          units_percent(screen, floor(screen_largest_scale(screen) * 100) / 100)));
    OrrRect switches = orr_cut_top(body, 2 * ORR_UI_ROW), corner = switches;
    corner = orr_rect_centred(corner, corner.width, ORR_UI_CONTROL);
    if (piece_button_right(
            screen, "opening", &corner,
            (OrrButtonDef){.label = say(screen, "settings.opening"), .icon = ORR_ICON_PLAY}))
        screen_play_film(screen, "opening");
    orr_ui_tip(screen->ui, say(screen, "settings.opening.tip"));
    switches.width = corner.width;
    orr_ui_toggle(screen->ui, "fullscreen", orr_cut_top(&switches, ORR_UI_ROW),
                  say(screen, "action.fullscreen"), &settings->fullscreen);
    orr_ui_toggle(screen->ui, "checklist", switches, say(screen, "settings.checklist"),
                  &settings->show_checklist);
}

static void draw_volume(Screen *screen, OrrRect *body, const char *name, float *volume)
{
    double value = *volume;
    OrrRect row = named_row(screen, body, words_format(screen, "settings.volume.%s", name));
    OrrRange range = {0, 1, 0.05, units_percent(screen, round(value * 100) / 100)};
    if (orr_ui_slider(screen->ui, name, row, range, &value))
        *volume = (float)value;
}

static void draw_sound(Screen *screen, OrrRect *body)
{
    Volumes *volumes = &screen->settings.volumes;
    float effects = volumes->effects, interface = volumes->interface;
    piece_section(screen, body, "settings.sound");
    draw_volume(screen, body, "music", &volumes->music);
    draw_volume(screen, body, "effects", &volumes->effects);
    draw_volume(screen, body, "interface", &volumes->interface);
    if (effects != volumes->effects || interface != volumes->interface)
        sound_cue(screen->sound, effects != volumes->effects ? CUE_BEAM : CUE_SELECT, 0);
    if (!sound_is_on(screen->sound))
        piece_note(screen, body, say(screen, "settings.no_sound"));
}

static const char *frame_rate(Screen *screen, double year_ms)
{
    return say(screen, "settings.rate", "rate", units_whole(screen, llround(1000 / year_ms)), "ms",
               units_milliseconds(screen, year_ms));
}

static void choose_pace(Screen *screen, OrrRect *body)
{
    static const double rates[] = {15, 20, 30, 60, 120, 144, 240};
    double *year_ms = &screen->settings.year_ms;
    const char *labels[ORR_COUNT(rates) + 2] = {say(screen, "settings.by_benchmark")};
    /* A value that was written into the file by hand is listed last. */
    uint32_t chosen = *year_ms > 0 ? ORR_COUNT(rates) + 1 : 0;
    for (uint32_t i = 0; i < ORR_COUNT(rates); i++) {
        labels[i + 1] = frame_rate(screen, 1000 / rates[i]);
        chosen = fabs(*year_ms - 1000 / rates[i]) < 0.01 ? i + 1 : chosen;
    }
    bool by_hand = chosen > ORR_COUNT(rates);
    if (by_hand)
        labels[chosen] = frame_rate(screen, *year_ms);
    if (orr_ui_dropdown(screen->ui, "pace", named_row(screen, body, "settings.pace"),
                        (OrrChoices){labels, ORR_COUNT(rates) + 1 + by_hand}, &chosen) &&
        chosen <= ORR_COUNT(rates))
        *year_ms = chosen > 0 ? 1000 / rates[chosen - 1] : 0;
    orr_ui_tip(screen->ui, say(screen, "settings.pace.tip"));
}

static void choose_threads(Screen *screen, OrrRect *body)
{
    static const uint32_t counts[] = {0, 1, 2, 3, 4, 6, 8, 12, 16, 32};
    uint32_t *threads = &screen->settings.threads, chosen = ORR_COUNT(counts);
    const char *labels[ORR_COUNT(counts) + 1];
    for (uint32_t i = 0; i < ORR_COUNT(counts); i++) {
        labels[i] = i ? units_whole(screen, counts[i]) : say(screen, "settings.threads.auto");
        chosen = counts[i] == *threads ? i : chosen;
    }
    bool by_hand = chosen == ORR_COUNT(counts);
    labels[ORR_COUNT(counts)] = units_whole(screen, *threads);
    if (orr_ui_dropdown(screen->ui, "threads", named_row(screen, body, "settings.threads"),
                        (OrrChoices){labels, ORR_COUNT(counts) + by_hand}, &chosen) &&
        chosen < ORR_COUNT(counts)) {
        *threads = counts[chosen];
        screen_notify(screen, ORR_TONE_PLAIN, say(screen, "settings.threads.later"));
    }
    orr_ui_tip(screen->ui, say(screen, "settings.threads.tip", "now",
                               units_whole(screen, screen_thread_cap(screen))));
}

static void draw_performance(Screen *screen, OrrRect *body)
{
    const OrrBenchmark *benchmark = &screen->benchmark;
    OrrChoices choices = piece_choices(screen, "settings.quality", quality_names);
    uint32_t chosen = (uint32_t)(screen->settings.quality - QUALITY_BY_BENCHMARK);
    piece_section(screen, body, "settings.performance");
    if (orr_ui_dropdown(screen->ui, "quality", named_row(screen, body, "settings.quality"), choices,
                        &chosen))
        screen->settings.quality = (int32_t)chosen + QUALITY_BY_BENCHMARK;
    orr_ui_tip(screen->ui, say(screen, "settings.quality.tip"));
    choose_pace(screen, body);
    choose_threads(screen, body);

    piece_section(screen, body, "settings.benchmark");
    if (benchmark->year_ms > 0) {
        piece_fact(screen, body, "settings.quality", choices.labels[benchmark->quality + 1]);
        piece_fact(screen, body, "settings.pace", frame_rate(screen, benchmark->year_ms));
        if (piece_fact(screen, body, "settings.draw_time",
                       units_milliseconds(screen, benchmark->draw_ms)))
            orr_ui_tip(screen->ui, say(screen, "settings.draw_time.tip", "took",
                                       units_milliseconds(screen, benchmark->took_ms)));
    }
    piece_note(screen, body,
               say(screen,
                   orr_gfx_is_software(screen->gfx) ? "settings.software" : "settings.renderer",
                   "name", orr_gfx_renderer(screen->gfx)));
    orr_cut_top(body, ORR_UI_GAP);
    if (orr_ui_button(
            screen->ui, "benchmark", orr_cut_top(body, ORR_UI_CONTROL),
            (OrrButtonDef){.label = say(screen, "settings.rerun"), .icon = ORR_ICON_REPEAT}))
        screen_rerun_benchmark(screen);
}

/* Gives the list's column, with a note above it and a button below that restores the defaults. */
static OrrRect begin_list(Screen *screen, OrrRect rect, const char *name, bool is_default,
                          bool *resets)
{
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    orr_ui_heading(screen->ui, &inside, say_name(screen, "settings", name));
    piece_note(screen, &inside, say_name(screen, "settings.about", name));
    orr_cut_top(&inside, ORR_UI_GAP);
    orr_cut_bottom(&inside, 4);
    *resets = orr_ui_button(
        screen->ui, words_format(screen, "reset_%s", name), pane_bottom(&inside, ORR_UI_CONTROL),
        (OrrButtonDef){.label = say(screen, "settings.reset"), .disabled = is_default});
    return orr_ui_scroll_begin(screen->ui, name, inside);
}

/* It runs before any widget, so that the key does nothing else. */
static void listen_for_key(Screen *screen, Rebinding *rebinding)
{
    Settings *settings = &screen->settings;
    for (OrrKey key = 1; key < ORR_KEY_COUNT && rebinding->is_listening; key++) {
        if (!orr_ui_take_key(screen->ui, key))
            continue;
        Settings before = *settings;
        OrrKey typed = key < ORR_KEY_ESCAPE && screen->input->typed ? screen->input->typed : key;
        rebinding->is_listening =
            key != ORR_KEY_ESCAPE && !settings_bind(settings, rebinding->action, typed);
        if (rebinding->is_listening && (key < ORR_KEY_SHIFT || key > ORR_KEY_ALT))
            screen_notify(screen, ORR_TONE_WARNING,
                          say(screen, "settings.reserved", "key", name_of_key(screen, key)));
        for (Action other = 0; other < ACTION_COUNT; other++)
            if (other != rebinding->action && before.keys[other] != settings->keys[other])
                screen_notify(screen, ORR_TONE_PLAIN,
                              say(screen, "settings.swapped", "action",
                                  say_name(screen, "action", action_names[other]), "key",
                                  name_of_key(screen, settings->keys[other])));
    }
    rebinding->is_listening &= !screen->input->mouse[ORR_MOUSE_LEFT].pressed;
}

static void draw_keys(Screen *screen, OrrRect rect, const Settings *defaults)
{
    Rebinding *rebinding = &((SettingsView *)screen->state)->rebinding;
    OrrKey *keys = screen->settings.keys;
    bool resets;
    OrrRect body = begin_list(screen, rect, "keys",
                              memcmp(keys, defaults->keys, sizeof defaults->keys) == 0, &resets);
    if (resets)
        memcpy(keys, defaults->keys, sizeof defaults->keys);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        OrrRect row = orr_rect_inset(orr_cut_top(&body, ORR_UI_CONTROL), 0, 2);
        bool listens = rebinding->is_listening && rebinding->action == action;
        OrrButtonDef def = {.label = listens ? say(screen, "settings.press")
                                             : name_of_key(screen, keys[action]),
                            .selected = listens};
        if (orr_ui_button(screen->ui, action_names[action], pane_right(&row, KEY_WIDTH), def))
            *rebinding = (Rebinding){true, action};
        orr_ui_label(screen->ui, row, LABEL_PLAIN,
                     say_name(screen, "action", action_names[action]));
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_events(Screen *screen, OrrRect rect, const Settings *defaults)
{
    static const char *const topics[TOPIC_COUNT] = {
        [TOPIC_OTHER] = "other",        [TOPIC_EXPLORING] = "exploring",
        [TOPIC_FLEETS] = "fleets",      [TOPIC_COLONIES] = "colonies",
        [TOPIC_RESEARCH] = "research",  [TOPIC_WAR] = "war",
        [TOPIC_RIVALS] = "rivals",      [TOPIC_PEOPLE] = "people",
        [TOPIC_GOVERNORS] = "governors"};
    Urgencies *urgencies = &screen->settings.clock.urgencies;
    const Urgencies *usual = &defaults->clock.urgencies;
    bool resets;
    OrrRect body = begin_list(screen, rect, "events",
                              memcmp(urgencies->of, usual->of, sizeof usual->of) == 0, &resets);
    if (resets)
        *urgencies = *usual;
    OrrChoices choices = piece_choices(screen, "urgency", urgency_names);
    EventTopic topic = TOPIC_COUNT;
    for (EventKind kind = 0; kind < event_kinds.count; kind++) {
        if (kind == EVENT_REFUSED || event_def(kind)->is_unlogged)
            continue;
        if (topic != (EventTopic)event_def(kind)->id.rank) {
            topic = (EventTopic)event_def(kind)->id.rank;
            orr_ui_heading(screen->ui, &body, say_name(screen, "log.topic", topics[topic]));
        }
        OrrRect row = orr_rect_inset(orr_cut_top(&body, ORR_UI_CONTROL), 0, 2);
        uint32_t chosen = urgencies->of[kind];
        orr_ui_segments(screen->ui, event_kinds.names[kind], pane_right(&row, URGENCY_WIDTH),
                        choices, &chosen);
        urgencies->of[kind] = chosen;
        orr_ui_label(screen->ui, row, (OrrLabel){.icon = screen_event_icon(&(Event){.kind = kind})},
                     say_name(screen, "event_kind", event_kinds.names[kind]));
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void draw(Screen *screen, OrrRect area)
{
    Settings defaults = settings_default();
    listen_for_key(screen, &((SettingsView *)screen->state)->rebinding);
    area = orr_rect_centred(area, fminf(area.width, 1400), area.height);
    float width = area.width;
    OrrRect body = pane_scroll_begin(screen, "general", pane_left(&area, floorf(width * 0.33f)));
    draw_display(screen, &body);
    draw_sound(screen, &body);
    draw_performance(screen, &body);
    orr_ui_scroll_end(screen->ui, body);
    draw_keys(screen, pane_left(&area, floorf(width * 0.29f)), &defaults);
    draw_events(screen, area, &defaults);
}

static void open(Screen *screen, Place place)
{
    (void)place;
    ((SettingsView *)screen->state)->rebinding = (Rebinding){0};
}

static void release(void *state)
{
    orr_arena_release(&((SettingsView *)state)->arena);
}

const ScreenDef settings_screen = {.name = "settings",
                                   .outlasts_journeys = true,
                                   .state_size = sizeof(SettingsView),
                                   .draw = draw,
                                   .open = open,
                                   .release = release};
