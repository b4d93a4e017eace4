orrery_test(USES engine_app PACKAGES sdl2 PROGRAMS orrery-caverns LABELS window not-tsan)

# The game is played within the test too. See tests/support/example.h.
set(folder ${PROJECT_SOURCE_DIR}/engine/examples/caverns)
target_include_directories(test_programs_caverns PRIVATE ${folder}/..)
target_compile_definitions(test_programs_caverns PRIVATE EXAMPLE_FOLDER="${folder}")
target_link_options(test_programs_caverns PRIVATE LINKER:--wrap=orr_window_present)
