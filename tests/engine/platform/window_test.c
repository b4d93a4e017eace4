#include "support/test.h"

#include <orrery/window.h>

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
