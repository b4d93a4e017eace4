/* The names of keys, and which of SDL's keys each one is. Any thread. */
#include "engine/platform/window_private.h"

static const struct {
    OrrKey key;
    const char *name;
    SDL_Keycode codes[2];
} named_keys[] = {
    {ORR_KEY_SPACE, "Space", {SDLK_SPACE}},
    {ORR_KEY_ESCAPE, "Esc", {SDLK_ESCAPE}},
    {ORR_KEY_ENTER, "Enter", {SDLK_RETURN, SDLK_KP_ENTER}},
    {ORR_KEY_TAB, "Tab", {SDLK_TAB}},
    {ORR_KEY_BACKSPACE, "Backspace", {SDLK_BACKSPACE}},
    {ORR_KEY_DELETE, "Delete", {SDLK_DELETE}},
    {ORR_KEY_INSERT, "Insert", {SDLK_INSERT}},
    {ORR_KEY_LEFT, "Left", {SDLK_LEFT}},
    {ORR_KEY_RIGHT, "Right", {SDLK_RIGHT}},
    {ORR_KEY_UP, "Up", {SDLK_UP}},
    {ORR_KEY_DOWN, "Down", {SDLK_DOWN}},
    {ORR_KEY_HOME, "Home", {SDLK_HOME}},
    {ORR_KEY_END, "End", {SDLK_END}},
    {ORR_KEY_PAGE_UP, "Page Up", {SDLK_PAGEUP}},
    {ORR_KEY_PAGE_DOWN, "Page Down", {SDLK_PAGEDOWN}},
    {ORR_KEY_SHIFT, "Shift", {SDLK_LSHIFT, SDLK_RSHIFT}},
    {ORR_KEY_CONTROL, "Ctrl", {SDLK_LCTRL, SDLK_RCTRL}},
    {ORR_KEY_ALT, "Alt", {SDLK_LALT, SDLK_RALT}},
    {ORR_KEY_F1, "F1", {SDLK_F1}},
    {ORR_KEY_F2, "F2", {SDLK_F2}},
    {ORR_KEY_F3, "F3", {SDLK_F3}},
    {ORR_KEY_F4, "F4", {SDLK_F4}},
    {ORR_KEY_F5, "F5", {SDLK_F5}},
    {ORR_KEY_F6, "F6", {SDLK_F6}},
    {ORR_KEY_F7, "F7", {SDLK_F7}},
    {ORR_KEY_F8, "F8", {SDLK_F8}},
    {ORR_KEY_F9, "F9", {SDLK_F9}},
    {ORR_KEY_F10, "F10", {SDLK_F10}},
    {ORR_KEY_F11, "F11", {SDLK_F11}},
    {ORR_KEY_F12, "F12", {SDLK_F12}},
};

/* Each character from the space on, as a string. */
#define EIGHT(first)                                                                      \
    {(first)}, {(first) + 1}, {(first) + 2}, {(first) + 3}, {(first) + 4}, {(first) + 5}, \
        {(first) + 6},                                                                    \
    {                                                                                     \
        (first) + 7                                                                       \
    }
static const char characters[96][2] = {EIGHT(32), EIGHT(40),  EIGHT(48),  EIGHT(56),
                                       EIGHT(64), EIGHT(72),  EIGHT(80),  EIGHT(88),
                                       EIGHT(96), EIGHT(104), EIGHT(112), EIGHT(120)};

static bool is_printable(int32_t code)
{
    return code > ' ' && code <= '~';
}

OrrKey orr_key_from_sdl(SDL_Keysym symbol)
{
    /* In the order of SDL's key codes, with a gap for the keypad's Enter. */
    static const char keypad[] = "/*-+ 1234567890.";
    for (size_t i = 0; symbol.sym != SDLK_UNKNOWN && i < ORR_COUNT(named_keys); i++)
        if (named_keys[i].codes[0] == symbol.sym || named_keys[i].codes[1] == symbol.sym)
            return named_keys[i].key;
    if (is_printable(symbol.sym))
        return (OrrKey)symbol.sym;
    if (symbol.sym >= SDLK_KP_DIVIDE && symbol.sym <= SDLK_KP_PERIOD)
        return (OrrKey)keypad[symbol.sym - SDLK_KP_DIVIDE];
    /* In the order of SDL's scancodes, from the A key on. */
    static const char us_keys[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\\;'`,./";
    if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_SLASH)
        return (OrrKey)us_keys[symbol.scancode - SDL_SCANCODE_A];
    return ORR_KEY_NONE;
}

const char *orr_key_name(OrrKey key)
{
    for (size_t i = 0; i < ORR_COUNT(named_keys); i++)
        if (named_keys[i].key == key)
            return named_keys[i].name;
    int32_t code = (int32_t)key;
    if (!is_printable(code))
        return "";
    return characters[(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code) - ' '];
}

OrrKey orr_key_from_name(const char *name)
{
    for (size_t i = 0; i < ORR_COUNT(named_keys); i++)
        if (SDL_strcasecmp(named_keys[i].name, name) == 0)
            return named_keys[i].key;
    if (!is_printable(name[0]) || name[1])
        return ORR_KEY_NONE;
    return (OrrKey)(name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0]);
}
