/* Actions as text, both ways. Any thread. */
#include "engine/platform/controls.h"

#include <orrery/text.h>

#include <SDL_stdinc.h>
#include <string.h>

enum { NAME_SIZE = 32 };

// clang-format off
static const char *const scancode_names[ORR_SCANCODE_COUNT] = {
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
    "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "0", "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", [51] = "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11",
    "f12", "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide", "keypad_multiply",
    "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2", "keypad_3",
    "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0",
    "keypad_period", [224] = "left_control", "left_shift", "left_alt", "left_system",
    "right_control", "right_shift", "right_alt", "right_system"};
static const char *const pad_names[ORR_PAD_BUTTON_COUNT] = {
    "a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder",
    "right_shoulder", "up", "down", "left", "right", "left_trigger", "right_trigger",
    "left_stick_up", "left_stick_down", "left_stick_left", "left_stick_right", "right_stick_up",
    "right_stick_down", "right_stick_left", "right_stick_right"};
// clang-format on
static const char *const mouse_names[ORR_MOUSE_COUNT] = {"left", "right", "middle"};

static const struct {
    const char *prefix;
    const char *const *names;
    uint32_t count;
} kinds[] = {[ORR_CONTROL_NONE] = {"", NULL, 1},
             [ORR_CONTROL_KEY] = {"key", NULL, ORR_KEY_COUNT},
             [ORR_CONTROL_SCANCODE] = {"scan", scancode_names, ORR_SCANCODE_COUNT},
             [ORR_CONTROL_MOUSE] = {"mouse", mouse_names, ORR_MOUSE_COUNT},
             [ORR_CONTROL_PAD] = {"pad", pad_names, ORR_PAD_BUTTON_COUNT}};

void orr_control_check(OrrControl control)
{
    ORR_ASSERT((size_t)control.kind < ORR_COUNT(kinds), "there is no kind of control %d",
               (int)control.kind);
    ORR_ASSERT(control.code < kinds[control.kind].count, "there is no control %s:%u",
               kinds[control.kind].prefix, control.code);
    ORR_ASSERT(control.player <= ORR_GAMEPAD_COUNT, "there is no player %u", control.player);
}

/* One with no name goes by its number, as "scan:#100". */
static void write_control(OrrControl control, char text[NAME_SIZE])
{
    const char *const *names = kinds[control.kind].names;
    const char *name = names ? names[control.code] : orr_key_name((OrrKey)control.code);
    char number[16], player[2] = "";
    if (!name || !name[0])
        name = orr_text_format(number, sizeof number, "#%u", control.code);
    if (control.kind == ORR_CONTROL_PAD && control.player)
        player[0] = (char)('0' + control.player);
    orr_text_format(text, NAME_SIZE, "%s%s:%s", kinds[control.kind].prefix, player, name);
    for (char *at = SDL_strlwr(text); (at = strchr(at, ' '));)
        *at = '_';
}

/* Goes through every control from a zero one. False after the last. */
static bool next_control(OrrControl *control)
{
    if (++control->code < kinds[control->kind].count)
        return true;
    control->code = 0;
    if (control->kind == ORR_CONTROL_PAD)
        return ++control->player <= ORR_GAMEPAD_COUNT;
    control->kind++;
    return true;
}

static bool read_control(const char *word, OrrControl *control, OrrError *error)
{
    char name[NAME_SIZE], nearest[NAME_SIZE] = "";
    OrrSuggestion suggestion = {.typed = word};
    for (*control = (OrrControl){0}; next_control(control);) {
        /* No key is a capital, though orr_key_name would name one. */
        if (control->kind == ORR_CONTROL_KEY && control->code >= 'A' && control->code <= 'Z')
            continue;
        write_control(*control, name);
        if (SDL_strcasecmp(name, word) == 0)
            return true;
        orr_suggestion_offer(&suggestion, name);
        if (suggestion.best == name)
            suggestion.best = memcpy(nearest, name, sizeof nearest);
    }
    if (suggestion.best)
        return orr_fail(error, "no control \"%s\". Did you mean \"%s\"?", word, nearest);
    return orr_fail(error, "no control \"%s\": write one as key:space, scan:w, mouse:left or pad:a",
                    word);
}

bool orr_action_parse(const char *text, OrrAction *action, OrrError *error)
{
    static const char spaces[] = " \t\r\n";
    OrrAction parsed = {0};
    for (int count = 0; *(text += strspn(text, spaces)); count++) {
        if (count == ORR_ACTION_CONTROLS)
            return orr_fail(error, "an action can have at most %d controls", ORR_ACTION_CONTROLS);
        char word[2 * NAME_SIZE];
        size_t length = strcspn(text, spaces);
        orr_text_copy(word, SDL_min(length + 1, sizeof word), text);
        if (!read_control(word, &parsed.controls[count], error))
            return false;
        text += length;
    }
    *action = parsed;
    return true;
}

OrrAction orr_action(const char *text)
{
    OrrAction action;
    OrrError error;
    ORR_ASSERT(orr_action_parse(text, &action, &error), "%s", error.message);
    return action;
}

char *orr_action_format(const OrrAction *action, char *buffer, size_t size)
{
    orr_text_copy(buffer, size, "");
    for (int i = 0; i < ORR_ACTION_CONTROLS; i++) {
        orr_control_check(action->controls[i]);
        if (action->controls[i].kind == ORR_CONTROL_NONE)
            continue;
        char name[NAME_SIZE];
        write_control(action->controls[i], name);
        size_t used = strlen(buffer);
        orr_text_format(buffer + used, size - used, "%s%s", used ? " " : "", name);
    }
    return buffer;
}
