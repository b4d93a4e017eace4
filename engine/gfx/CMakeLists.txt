orrery_module(USES engine_platform engine_image PACKAGES sdl2 SDL2_ttf epoxy cglm fontconfig)

find_path(ORRERY_INTER_DIR Inter-Regular.otf PATHS /usr/share/fonts
          PATH_SUFFIXES opentype/inter inter OTF REQUIRED DOC "The folder of the Inter fonts")

# The font and the canvas's shaders are built in, so that a program needs no files of the engine's.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
foreach(file IN LISTS shaders ITEMS ${ORRERY_INTER_DIR}/Inter-Regular.otf)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER orr_embedded_${name} name)
  string(TOLOWER ${name} name)
  add_custom_command(OUTPUT ${name}.c DEPENDS ${file} embed.cmake
                     COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${name}.c -DNAME=${name}
                             -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  target_sources(engine_gfx PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
endforeach()
