if(WIN32)
  return()
endif()

# The game, with a desktop that a test can make up put between it and SDL.
add_executable(orrery-at-desk ${PROJECT_SOURCE_DIR}/game/app/main.c desk/desk.c)
set_target_properties(orrery-at-desk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(orrery-at-desk PRIVATE game_app)
orrery_packages(orrery-at-desk sdl2)
foreach(name SDL_GetWindowSize SDL_PeepEvents SDL_GL_SetSwapInterval SDL_GL_SwapWindow
        SDL_GetNumVideoDisplays SDL_GetDisplayUsableBounds SDL_GetWindowDisplayIndex
        SDL_GetCurrentDisplayMode orr_window_state orr_solar_create clock_gettime orr_os_sleep_while)
  target_link_options(orrery-at-desk PRIVATE LINKER:--wrap=${name})
endforeach()

orrery_test(USES engine_image PROGRAMS orrery orrery-tool orrery-at-desk LABELS window not-tsan SECONDS 40)
target_compile_definitions(test_programs_desktop PRIVATE AT_DESK="$<TARGET_FILE:orrery-at-desk>")
