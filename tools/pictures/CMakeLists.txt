if(WIN32) # like the maker of the films
  return()
endif()
# Its output is kept in assets/base, so a player's build leaves it out.
orrery_program(orrery-pictures SOURCES main.c ../cutscenes/studio.c USES game_map tools_score
               PACKAGES libavcodec libavutil libswscale)
target_compile_definitions(orrery-pictures PRIVATE SCENE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(orrery-pictures assets_base)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-pictures PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
