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

# One command for each folder, since starting it takes far longer than a copy does.
list(TRANSFORM files REPLACE "[^/]+$" "." OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB sources LIST_DIRECTORIES false base/${folder}/*)
  list(TRANSFORM sources REPLACE ".*/" ${mirror}/${folder}/ OUTPUT_VARIABLE copies)
  add_custom_command(OUTPUT ${copies} DEPENDS ${sources} COMMENT "Copying base/${folder}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${mirror}/${folder}
                     COMMAND ${CMAKE_COMMAND} -E copy ${sources} ${mirror}/${folder})
endforeach()
list(TRANSFORM files PREPEND ${mirror}/)
add_custom_target(assets_base DEPENDS ${files})
