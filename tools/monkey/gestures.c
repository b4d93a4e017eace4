/* Chooses what the monkey does next, as SDL's own events. Main thread only. */
#include "game/client/shell/shell.h"
#include "monkey.h"

#include <orrery/random.h>

#include <ctype.h>

enum { TALLY_SIZE = 1 << 16, MAP_TRIES = 12 };

typedef struct {
    MonkeyGesture *gesture;
    Screen *screen;
    OrrRandom random;
    SDL_Point mouse;
} Hand;

/* How often each sort of widget has been aimed at, by the hash of its id without the digits. */
static uint32_t times_aimed_at[TALLY_SIZE];

static int below(Hand *hand, size_t bound)
{
    return (int)orr_random_below(&hand->random, (uint32_t)bound);
}

#define ANY(hand, list) (list)[below(hand, ORR_COUNT(list))]

static ORR_PRINTF(2, 3) void describe(Hand *hand, const char *format, ...)
{
    char *text = hand->gesture->description;
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof hand->gesture->description - length, format, arguments);
    va_end(arguments);
}

static void add(Hand *hand, SDL_Event event)
{
    ORR_ASSERT(hand->gesture->count < GESTURE_EVENT_LIMIT, "the gesture is too long");
    hand->gesture->events[hand->gesture->count++] = event;
}

static void end_frame(Hand *hand)
{
    add(hand, (SDL_Event){.type = SDL_FIRSTEVENT});
}

/* ---- Where ---- */

static void move_to(Hand *hand, OrrVec2 at)
{
    float scale = orr_gfx_scale(hand->screen->gfx);
    hand->mouse = (SDL_Point){(int)(at.x * scale), (int)(at.y * scale)};
    add(hand, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = hand->mouse.x, .y = hand->mouse.y}});
    end_frame(hand);
    describe(hand, " %d,%d", hand->mouse.x, hand->mouse.y);
}

static OrrVec2 any_point_in(Hand *hand, OrrRect rect)
{
    float x = (float)orr_random_between(&hand->random, 0.02, 0.98);
    float y = (float)orr_random_between(&hand->random, 0.02, 0.98);
    return (OrrVec2){rect.x + x * rect.width, rect.y + y * rect.height};
}

/* A drag can leave the window. */
static void aim_anywhere(Hand *hand)
{
    OrrVec2 size = orr_gfx_size(hand->screen->gfx);
    OrrRect canvas = {0, 0, size.x, size.y};
    move_to(hand, any_point_in(hand, below(hand, 8) ? canvas : orr_rect_inset(canvas, -200, -200)));
}

static uint32_t *tally_of(const char *id)
{
    uint64_t hash = 0;
    for (; *id; id++)
        hash = isdigit((unsigned char)*id) ? hash : orr_hash_u64(hash, (uint64_t)*id);
    return &times_aimed_at[hash % TALLY_SIZE];
}

/* A dialog covers the canvas, and with it the widgets that were drawn before. */
static uint32_t first_in_reach(const Screen *screen)
{
    OrrVec2 size = orr_gfx_size(screen->gfx);
    for (uint32_t i = orr_ui_widget_count(screen->ui); i-- > 0;) {
        OrrRect rect = orr_ui_widget(screen->ui, i)->rect;
        if (rect.width >= size.x && rect.height >= size.y)
            return i;
    }
    return 0;
}

/* Each draws its own lot, weighted towards the least tried, so that rare controls are reached. */
static void aim_at_widget(Hand *hand)
{
    const OrrUi *ui = hand->screen->ui;
    const OrrWidget *chosen = NULL;
    uint64_t salt = (uint64_t)below(hand, INT32_MAX);
    double least = INFINITY;
    for (uint32_t i = first_in_reach(hand->screen); i < orr_ui_widget_count(ui); i++) {
        const OrrWidget *widget = orr_ui_widget(ui, i);
        double tried = 1.0 + *tally_of(widget->id) + 3 * widget->disabled;
        double lot =
            (double)(orr_hash_u64(orr_hash_text(salt, widget->id), salt) >> 32) * tried * tried;
        if (widget->id[0] && lot < least) {
            least = lot;
            chosen = widget;
        }
    }
    if (!chosen) {
        aim_anywhere(hand);
        return;
    }
    ++*tally_of(chosen->id);
    describe(hand, " [%s]", chosen->id);
    move_to(hand, any_point_in(hand, chosen->rect));
}

static Place any_place(Hand *hand, const SystemView *view)
{
    int kind = below(hand, 4);
    if (kind == 0 && view->fleet_count > 0)
        return place_of_fleet(&view->fleets[below(hand, view->fleet_count)]);
    if (kind == 1 && view->contact_count > 0)
        return view->contacts[below(hand, view->contact_count)].place;
    if (kind == 2 && view->point_count > 0)
        return place_at(PLACE_POINT, view->id, (uint32_t)below(hand, view->point_count));
    uint32_t bodies = hand->screen->atlas->systems[view->id].body_count;
    return place_at(PLACE_BODY, view->id, (uint32_t)below(hand, bodies));
}

static void aim_at_map(Hand *hand)
{
    Screen *screen = hand->screen;
    const SystemView *view = screen->snapshot && screen->client->drew_map
                                 ? snapshot_system(screen->snapshot, map_view(screen->map).system)
                                 : NULL;
    for (int i = 0; view && i < MAP_TRIES; i++) {
        OrrVec2 at;
        if (map_project(screen->map, any_place(hand, view), &at)) {
            move_to(hand, at);
            return;
        }
    }
    aim_at_widget(hand);
}

static void aim(Hand *hand)
{
    int lot = below(hand, 10);
    (lot < 7 ? aim_at_widget : lot < 9 ? aim_at_map : aim_anywhere)(hand);
}

/* ---- What ---- */

static void set_key(Hand *hand, SDL_Keycode key, uint16_t modifiers, bool down)
{
    SDL_Keysym symbol = {SDL_GetScancodeFromKey(key), key, .mod = modifiers};
    add(hand, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = symbol}});
}

/* `modifier` is SDLK_LSHIFT, SDLK_LCTRL or 0. */
static void tap(Hand *hand, SDL_Keycode key, SDL_Keycode modifier)
{
    uint16_t modifiers = modifier == SDLK_LCTRL ? KMOD_LCTRL : modifier ? KMOD_LSHIFT : KMOD_NONE;
    if (modifier)
        set_key(hand, modifier, modifiers, true);
    set_key(hand, key, modifiers, true);
    if (key >= ' ' && key <= '~' && !modifier)
        add(hand, (SDL_Event){.text = {SDL_TEXTINPUT, .text = {(char)key}}});
    set_key(hand, key, modifiers, false);
    end_frame(hand);
    if (modifier)
        set_key(hand, modifier, KMOD_NONE, false);
    describe(hand, " %s%s",
             modifier == SDLK_LCTRL ? "Ctrl+"
             : modifier             ? "Shift+"
                                    : "",
             SDL_GetKeyName(key));
}

static void set_button(Hand *hand, uint8_t button, uint8_t clicks, bool down)
{
    add(hand,
        (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button,
                               .clicks = clicks, .x = hand->mouse.x, .y = hand->mouse.y}});
}

static void click_with(Hand *hand, uint8_t button, uint8_t times)
{
    static const SDL_Keycode modifiers[] = {SDLK_LSHIFT, SDLK_LCTRL};
    SDL_Keycode held = below(hand, 10) ? 0 : ANY(hand, modifiers);
    aim(hand);
    if (held) {
        set_key(hand, held, KMOD_NONE, true);
        describe(hand, " with %s", SDL_GetKeyName(held));
    }
    for (uint8_t clicks = 1; clicks <= times; clicks++) {
        set_button(hand, button, clicks, true);
        if (below(hand, 4) == 0)
            end_frame(hand);
        set_button(hand, button, clicks, false);
        end_frame(hand);
    }
    if (held)
        set_key(hand, held, KMOD_NONE, false);
}

static void click(Hand *hand)
{
    click_with(hand, SDL_BUTTON_LEFT, 1);
}

static void double_click(Hand *hand)
{
    click_with(hand, SDL_BUTTON_LEFT, 2);
}

static void right_click(Hand *hand)
{
    click_with(hand, SDL_BUTTON_RIGHT, 1);
}

static void hover(Hand *hand)
{
    aim(hand);
    end_frame(hand);
    end_frame(hand);
}

static void turn_wheel(Hand *hand)
{
    static const float notches[] = {-40, -5, -1, -1, -0.3f, 1, 1, 5, 40};
    float turn = ANY(hand, notches);
    aim(hand);
    add(hand, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = (int)turn, .preciseY = turn}});
    end_frame(hand);
    describe(hand, " by %g", (double)turn);
}

static void press_key(Hand *hand)
{
    static const SDL_Keycode named[] = {
        SDLK_ESCAPE, SDLK_ESCAPE, SDLK_RETURN,    SDLK_RETURN,   SDLK_TAB,   SDLK_TAB,   SDLK_SPACE,
        SDLK_SPACE,  SDLK_UP,     SDLK_DOWN,      SDLK_DOWN,     SDLK_LEFT,  SDLK_RIGHT, SDLK_HOME,
        SDLK_END,    SDLK_DELETE, SDLK_BACKSPACE, SDLK_PAGEDOWN, SDLK_PAGEUP};
    static const char typed[] = "abcdefghijklmnopqrstuvwxyz01234567891234567890-=[]/.,`";
    static const char shortcuts[] = "zzzyacvxs";
    int lot = below(hand, 12);
    if (lot < 4)
        tap(hand, ANY(hand, named), below(hand, 8) ? 0 : SDLK_LSHIFT);
    else if (lot < 9)
        tap(hand, typed[below(hand, strlen(typed))], 0);
    else if (lot < 11)
        tap(hand, SDLK_F1 + below(hand, 12), 0);
    else
        tap(hand, shortcuts[below(hand, strlen(shortcuts))], SDLK_LCTRL);
}

static void drag(Hand *hand)
{
    static const uint8_t buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,
                                      SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    uint8_t button = ANY(hand, buttons);
    describe(hand, " %u", button);
    aim(hand);
    set_button(hand, button, 1, true);
    end_frame(hand);
    aim_anywhere(hand);
    if (below(hand, 4) == 0)
        press_key(hand);
    aim(hand);
    set_button(hand, button, 1, false);
    end_frame(hand);
}

static void type_text(Hand *hand)
{
    /* clang-format off */
    static const char *const texts[] = {
        "a", "mars", "Earth", "2", "0", "-1", "0.5", "99999999999999999999", "1e308", "nan", " ",
        "2051-03-01", "9999-12-31", "0000-00-00", "30d", "%s%n{0}{name}", "a/b\\c:*?", "..", "\"'",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "火星の植民地火星の植", "e\xCC\x81\xCC\x81", "مرحبا", "🚀",
        "return 1 + 1", "error({})"};
    /* clang-format on */
    if (below(hand, 2))
        tap(hand, 'a', SDLK_LCTRL);
    SDL_Event event = {.type = below(hand, 12) ? SDL_TEXTINPUT : SDL_TEXTEDITING};
    const char *text = ANY(hand, texts);
    int times = below(hand, 6) ? 1 : 10;
    orr_text_copy(event.text.text, sizeof event.text.text, text);
    for (int i = 0; i < times; i++) {
        add(hand, event);
        end_frame(hand);
    }
    describe(hand, " \"%s\" x%d", text, times);
    if (below(hand, 3))
        tap(hand, SDLK_RETURN, 0);
}

static void resize(Hand *hand)
{
    static const SDL_Point sizes[] = {
        {1024, 576}, {1280, 720}, {1280, 720}, {640, 900}, {1600, 400}};
    SDL_Point size = ANY(hand, sizes);
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), size.x, size.y);
    describe(hand, " %dx%d", size.x, size.y);
}

/* The input method is on only there. */
static bool is_in_a_field(void)
{
    return SDL_GetEventState(SDL_TEXTEDITING) == SDL_ENABLE;
}

void gesture_choose(MonkeyGesture *gesture, Client *client, uint64_t seed)
{
    const struct {
        const char *name;
        void (*make)(Hand *hand);
        int weight;
    } kinds[] = {{"click", click, 110},
                 {"double-click", double_click, 8},
                 {"right-click", right_click, 14},
                 {"hover", hover, 10},
                 {"wheel", turn_wheel, 12},
                 {"drag", drag, 10},
                 {"key", press_key, 40},
                 {"type", type_text, is_in_a_field() ? 300 : 1},
                 {"resize", resize, 1}};
    *gesture = (MonkeyGesture){0};
    Hand hand = {gesture, &client->screen, .random = orr_random_stream(seed, 0)};
    int total = 0;
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        total += kinds[i].weight;
    size_t chosen = 0;
    for (int lot = below(&hand, (size_t)total); lot >= kinds[chosen].weight; chosen++)
        lot -= kinds[chosen].weight;
    describe(&hand, "%s", kinds[chosen].name);
    kinds[chosen].make(&hand);
    /* What it did is drawn in the next frame, and only then can be aimed at. */
    end_frame(&hand);
}

void gesture_send_frame(MonkeyGesture *gesture)
{
    while (gesture->sent < gesture->count &&
           gesture->events[gesture->sent++].type != SDL_FIRSTEVENT)
        SDL_PeepEvents(&gesture->events[gesture->sent - 1], 1, SDL_ADDEVENT, 0, 0);
}
