# Mirrors assets/base into the build, where the programs look for it. Other targets put files in the
# same folder, so a list of what was copied says what to remove when its source has gone.
set(mirror ${PROJECT_BINARY_DIR}/share/orrery/base)
set(mirrored_list ${CMAKE_CURRENT_BINARY_DIR}/mirrored.txt)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/base base/*)

if(EXISTS ${mirrored_list})
  file(READ ${mirrored_list} mirrored)
  foreach(file IN LISTS mirrored)
    if(NOT file IN_LIST files)
      file(REMOVE ${mirror}/${file})
    endif()
  endforeach()
endif()
file(WRITE ${mirrored_list} "${files}")

set(copies)
foreach(file IN LISTS files)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/base/${file})
  add_custom_command(OUTPUT ${mirror}/${file} DEPENDS ${source} COMMENT "Copying ${file}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${source} ${mirror}/${file})
  list(APPEND copies ${mirror}/${file})
endforeach()
add_custom_target(assets_base DEPENDS ${copies})
