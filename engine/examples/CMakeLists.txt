add_subdirectory(life)
orrery_program(orrery-agents SOURCES agents/main.c USES engine_cells)

# arcade/CMakeLists.txt is a project of its own, for building against the installed engine.
file(GLOB arcade CONFIGURE_DEPENDS arcade/*.c)
orrery_program(orrery-arcade SOURCES ${arcade} USES engine_audio engine_gfx engine_solar)
