add_subdirectory(life)
orrery_program(orrery-agents SOURCES agents/main.c USES engine_cells)

# The games' own CMakeLists.txt are projects apart, for building against the installed engine.
foreach(example hello arcade caverns)
  orrery_program(orrery-${example} SOURCES ${example}/main.c USES engine_app)
endforeach()
# They look for their files in the folders above themselves. These are links, so that edits show.
foreach(path hello/star.png hello/bell.ogg arcade/lantern-data caverns/caverns-data)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${path} ${PROJECT_BINARY_DIR}/${name} SYMBOLIC)
endforeach()
