orrery_test(USES engine_app PACKAGES sdl2 PROGRAMS orrery-arcade LABELS window not-tsan SECONDS 10)

# The game is played within the test too. See tests/support/example.h.
set(folder ${PROJECT_SOURCE_DIR}/engine/examples/arcade)
target_include_directories(test_programs_arcade PRIVATE ${folder}/..)
target_compile_definitions(test_programs_arcade PRIVATE EXAMPLE_FOLDER="${folder}")
target_link_options(test_programs_arcade PRIVATE LINKER:--wrap=orr_window_present)
