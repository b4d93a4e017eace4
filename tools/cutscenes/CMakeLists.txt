if(WIN32) # where FFmpeg has no encoders
  return()
endif()
# Its output is kept in assets/base, so a player's build leaves it out.
file(GLOB sources CONFIGURE_DEPENDS *.c)
orrery_program(orrery-cutscenes SOURCES ${sources} USES game_map tools_film tools_score
               PACKAGES libavutil libswscale)
add_dependencies(orrery-cutscenes assets_base)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-cutscenes PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
