# The game itself, with the linker putting the monkey between its parts. tools/monkey/run builds it.
if(WIN32 OR NOT (ORRERY_TESTS OR ORRERY_FUZZ))
  return()
endif()
orrery_program(orrery-monkey SOURCES ${PROJECT_SOURCE_DIR}/game/app/main.c gestures.c lockstep.c monkey.c
               USES game_app PACKAGES sdl2)
set_target_properties(orrery-monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
foreach(name main app_run client_draw client_use_spare_time game_state_step look_ahead_ask
        orr_pulse_step orr_solar_benchmark orr_solar_create orr_window_close orr_window_input
        orr_window_show_folder)
  target_link_options(orrery-monkey PRIVATE LINKER:--wrap=${name})
endforeach()
