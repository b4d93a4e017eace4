/* Turns the input method on and off, and keeps characters coming while it is off. Main thread only.
 *
 * SDL tells which character a key types only through text events. Under X, asking for those also
 * hands every key to the input method, so there they are made here from X's own events. */
#include "engine/platform/window_private.h"

#include <SDL_syswm.h>
#include <stdlib.h>
#include <string.h>

void orr_typing_flush(Typing *typing)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT, .text = {typing->unsent}}};
    if (typing->unsent)
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    typing->unsent = '\0';
}

#ifdef SDL_VIDEO_DRIVER_X11

typedef int LookUpString(XKeyEvent *event, char *text, int size, KeySym *symbol, void *status);

/* X's event comes before the key's own and the text belongs after that, so it waits for the next.
 */
static int watch_x(void *context, SDL_Event *event)
{
    Typing *typing = context;
    if (event->type != SDL_SYSWMEVENT)
        return 1;
    orr_typing_flush(typing);
    XKeyEvent key = event->syswm.msg->msg.x11.event.xkey;
    if (key.type != KeyPress || typing->is_on)
        return 1;
    LookUpString *look_up;
    memcpy(&look_up, &typing->look_up_string, sizeof look_up);
    char text[8];
    if (look_up(&key, text, sizeof text, NULL, NULL) == 1 && text[0] >= ' ' && text[0] <= '~')
        typing->unsent = text[0];
    return 1;
}

/* SDL has loaded Xlib by now. It is not linked, so that a desktop without X need not have it. */
static void start_watching_x(Typing *typing)
{
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return;
    typing->xlib = SDL_LoadObject("libX11.so.6");
    typing->look_up_string = typing->xlib ? SDL_LoadFunction(typing->xlib, "XLookupString") : NULL;
    if (typing->look_up_string) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
        SDL_AddEventWatch(watch_x, typing);
    }
}

void orr_typing_stop(OrrWindow *window)
{
    SDL_DelEventWatch(watch_x, &window->typing);
    SDL_UnloadObject(window->typing.xlib);
}

#else

static void start_watching_x(Typing *typing)
{
    (void)typing;
}

void orr_typing_stop(OrrWindow *window)
{
    (void)window;
}

#endif

static void turn_off(OrrWindow *window)
{
    /* SDL throws away the text that is waiting, which the next keys have typed. */
    int count = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL);
    SDL_Event *waiting = orr_alloc((size_t)SDL_max(count, 1), sizeof *waiting);
    count = SDL_PeepEvents(waiting, count, SDL_GETEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL);
    SDL_StopTextInput();
    if (!window->typing.look_up_string)
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    if (count > 0)
        SDL_PeepEvents(waiting, count, SDL_ADDEVENT, 0, 0);
    free(waiting);
    window->typing.is_on = false;
    window->input.composing[0] = '\0';
}

void orr_typing_start(OrrWindow *window, bool only_in_fields)
{
    window->typing = (Typing){.only_in_fields = only_in_fields, .is_on = true};
    SDL_StartTextInput();
    if (only_in_fields) {
        start_watching_x(&window->typing);
        turn_off(window);
    }
}

void orr_window_set_typing(OrrWindow *window, const OrrCaret *caret)
{
    Typing *typing = &window->typing;
    typing->has_caret = caret != NULL;
    if (!caret) {
        if (typing->is_on && typing->only_in_fields)
            turn_off(window);
        return;
    }
    if (typing->is_on && memcmp(caret, &typing->caret, sizeof *caret) == 0)
        return;
    OrrWindowState state = orr_window_state(window);
    int32_t width_px = SDL_max(state.width_px, 1);
    SDL_SetTextInputRect(&(SDL_Rect){caret->x * state.width / width_px,
                                     caret->y * state.width / width_px, 1,
                                     caret->height * state.width / width_px});
    if (!typing->is_on) /* second, since some systems take the place only as they start */
        SDL_StartTextInput();
    typing->is_on = true;
    typing->caret = *caret;
}
