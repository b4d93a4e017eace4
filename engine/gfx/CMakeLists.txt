orrery_module(USES engine_platform engine_image PACKAGES sdl2 SDL2_ttf epoxy cglm fribidi)
if(WIN32)
  target_link_libraries(engine_gfx PRIVATE dwrite)
else()
  orrery_packages(engine_gfx fontconfig)
endif()

find_path(ORRERY_INTER_DIR Inter-Regular.otf PATHS /usr/share/fonts
          PATH_SUFFIXES opentype/inter inter OTF NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The folder of the Inter fonts")

# Builds files into a target: shaders/fill.frag becomes the array orr_embedded_fill_frag.
function(orrery_embed target)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER orr_embedded_${name} name)
    string(TOLOWER ${name} name)
    add_custom_command(OUTPUT ${name}.c DEPENDS ${file} ${script}
                       COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${name}.c -DNAME=${name}
                               -P ${script})
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  endforeach()
endfunction()

# The font and the canvas's shaders are built in, so that a program needs no files of the engine's.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
orrery_embed(engine_gfx ${shaders} ${ORRERY_INTER_DIR}/Inter-Regular.otf)
