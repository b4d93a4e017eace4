orrery_module(USES engine_ui engine_solar engine_thread engine_data engine_video game_link game_rules game_map
                   game_sound PACKAGES jansson)

# Each folder screens/NAME defines NAME_screen. screen_list.h says so to the shell.
file(GLOB screens CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/screens screens/*)
list(TRANSFORM screens REPLACE "(.+)" "EACH(\\1_screen)")
list(JOIN screens " " screens)
file(CONFIGURE OUTPUT screen_list.h CONTENT "#define SCREENS(EACH) @screens@\n" @ONLY)
target_include_directories(game_client PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
