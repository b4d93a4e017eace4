orrery_program(orrery-sky SOURCES main.c integrate.c jupiter.c least_squares.c pieces.c planets.c
                                  starts.c track.c
               USES game_cli game_content engine_os PACKAGES jansson)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-sky PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
