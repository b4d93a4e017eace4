#include "support/test.h"

#include <orrery/window.h>

#include <SDL.h>
#include <stdlib.h>

static void remove_displays(void)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    unsetenv("SDL_VIDEODRIVER");
}

TEST(with_no_display_one_line_says_so)
{
    remove_displays();
    OrrError error;
    ck_assert_ptr_null(orr_window_open(&(OrrWindowDef){0}, &error));
    assert_contains(error.message, "no display");
    ck_assert_ptr_null(strchr(error.message, '\n'));
}

TEST(offscreen_driver_is_used_when_it_is_asked_for)
{
    remove_displays();
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    OrrError error;
    OrrWindow *window = orr_window_open(&(OrrWindowDef){.width = 320, .height = 200}, &error);
    ck_assert_msg(window, "%s", error.message);
    OrrWindowState state = orr_window_state(window);
    ck_assert_int_eq(state.width_px, 320);
    ck_assert_int_eq(state.height_px, 200);
    orr_window_close(window);
}

TEST(old_opengl_is_refused_with_the_version_that_is_needed)
{
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json", 1);
    OrrError error;
    ck_assert_ptr_null(orr_window_open(&(OrrWindowDef){.hidden = true}, &error));
    assert_contains(error.message, "OpenGL 3.3");
}

TEST(a_least_width_holds_without_a_least_height)
{
    OrrError error;
    OrrWindow *window = orr_window_open(&(OrrWindowDef){.min_width = 300, .hidden = true}, &error);
    ck_assert_msg(window, "%s", error.message);
    orr_window_set_size(window, 100, 50);
    OrrWindowState state = orr_window_state(window);
    ck_assert_int_eq(state.width, 300);
    ck_assert_int_eq(state.height, 50);
    orr_window_close(window);
}

TEST(the_title_and_the_pointer_can_change_and_an_input_method_may_show_its_choices)
{
    OrrWindow *window = orr_window_open(&(OrrWindowDef){.title = "One", .hidden = true}, NULL);
    orr_window_set_title(window, "Zwölf");
    ck_assert_str_eq(SDL_GetWindowTitle(SDL_GL_GetCurrentWindow()), "Zwölf");
    orr_window_show_cursor(window, false);
    ck_assert_int_eq(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    ck_assert(SDL_GetHintBoolean(SDL_HINT_IME_SHOW_UI, SDL_FALSE));
    orr_window_close(window);
}
