# Puts the game's shaders in the base mod, with the fonts and maps that it takes from Debian's
# packages, so that another mod can replace any of them by its path.
set(inter_files Inter-WEIGHT.otf Inter-WEIGHT.ttf Inter.ttc) # Debian's, Fedora's, Arch's
string(REPLACE WEIGHT Regular regular_files "${inter_files}")
find_path(ORRERY_INTER_DIR NAMES ${regular_files} PATHS /usr/share/fonts
          PATH_SUFFIXES opentype/inter rsms-inter-fonts inter OTF NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The folder of the Inter fonts")
find_path(ORRERY_XPLANET_DIR night.jpg PATHS /usr/share/xplanet/images NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The folder of xplanet's maps of Earth")

set(copies)
macro(copy_into_base source path)
  set(copy ${PROJECT_BINARY_DIR}/share/orrery/base/${path})
  add_custom_command(OUTPUT ${copy} DEPENDS ${source} COMMENT "Copying ${path}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${source} ${copy})
  list(APPEND copies ${copy})
endmacro()

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.frag)
foreach(shader IN LISTS shaders)
  copy_into_base(${CMAKE_CURRENT_SOURCE_DIR}/${shader} shaders/${shader})
endforeach()
foreach(weight Regular SemiBold)
  string(REPLACE WEIGHT ${weight} names "${inter_files}")
  find_file(inter_${weight} NAMES ${names} PATHS ${ORRERY_INTER_DIR} NO_DEFAULT_PATH NO_CACHE
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  copy_into_base(${inter_${weight}} fonts/Inter-${weight}.otf)
endforeach()
copy_into_base(${ORRERY_XPLANET_DIR}/earth.jpg textures/earth.jpg)
copy_into_base(${ORRERY_XPLANET_DIR}/night.jpg textures/earth_night.jpg)

add_custom_target(assets_looks DEPENDS ${copies})
add_dependencies(assets_base assets_looks)
