# What `cmake --install` puts where. No installed file names the prefix, so it can be moved.
# The components are the Debian packages.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(staged ${PROJECT_BINARY_DIR}/packaging)

# Sets `variable` to the way from one installed folder to another.
function(orrery_path_between variable from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH path ${from} ${to})
  set(${variable} ${path} PARENT_SCOPE)
endfunction()

# ---- The game ----

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME GAME)

# The programs look for this folder above themselves, so CMAKE_INSTALL_DATADIR does not move it.
set(data share/orrery)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data}/base DESTINATION ${data})
install(DIRECTORY assets/examples/ DESTINATION ${data}/examples/mods)

install(FILES ${packaging}/orrery.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${packaging}/orrery.svg DESTINATION ${icons}/scalable/apps)
install(FILES assets/base/textures/icon.png DESTINATION ${icons}/256x256/apps RENAME orrery.png)

# The programs that are installed are those with a man page: man/orrery.6.in is for orrery.
file(MAKE_DIRECTORY ${staged}/man)
file(GLOB templates CONFIGURE_DEPENDS ${packaging}/man/*.in)
set(manual)
foreach(template IN LISTS templates)
  cmake_path(GET template STEM program)
  cmake_path(GET template STEM LAST_ONLY page)
  string(REGEX MATCH "[0-9]$" section ${page})
  add_custom_command(OUTPUT ${staged}/man/${page} DEPENDS ${program} ${template} ${packaging}/man/fill
                     COMMAND bash ${packaging}/man/fill $<TARGET_FILE:${program}> ${template}
                             ${staged}/man/${page} VERBATIM)
  list(APPEND manual ${staged}/man/${page})
  install(TARGETS ${program})
  install(FILES ${staged}/man/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endforeach()

# ---- The docs, with their links into the source turned to where those files are installed ----

set(docs ${CMAKE_INSTALL_DOCDIR}/docs)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} docs/*.md)
foreach(page IN LISTS pages)
  cmake_path(GET page PARENT_PATH folder)
  file(MAKE_DIRECTORY ${staged}/${folder})
  orrery_path_between(docs_to_data ${CMAKE_INSTALL_DOCDIR}/${folder} ${data})
  orrery_path_between(docs_to_include ${CMAKE_INSTALL_DOCDIR}/${folder} ${CMAKE_INSTALL_INCLUDEDIR})
  add_custom_command(OUTPUT ${staged}/${page} DEPENDS ${page} VERBATIM
                     COMMAND sed -e "s|]([./]*/assets/base|](${docs_to_data}/base|g"
                             -e "s|]([./]*/assets/examples|](${docs_to_data}/examples/mods|g"
                             -e "s|]([./]*/engine/examples|](${docs_to_data}/examples/engine|g"
                             -e "s|]([./]*/engine/include|](${docs_to_include}|g"
                             ${PROJECT_SOURCE_DIR}/${page} > ${staged}/${page})
  list(APPEND manual ${staged}/${page})
  install(FILES ${staged}/${page} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
add_custom_target(manual ALL DEPENDS ${manual})
install(DIRECTORY docs/pictures DESTINATION ${docs})
install(FILES README.md CHANGELOG.md LICENSE ${packaging}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# ---- The engine ----

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME DEVELOPMENT)

install(DIRECTORY engine/include/orrery TYPE INCLUDE)
# The other examples' lists of sources work only in this tree.
install(DIRECTORY engine/examples/ DESTINATION ${data}/examples/engine
        REGEX "(examples|life)/CMakeLists.txt" EXCLUDE)

set(reference ${PROJECT_BINARY_DIR}/reference.html)
file(GLOB writer CONFIGURE_DEPENDS ${packaging}/reference/*)
add_custom_command(OUTPUT ${reference} DEPENDS ${ORRERY_HEADERS} ${writer} VERBATIM
                   COMMAND bash ${packaging}/reference/write ${PROJECT_SOURCE_DIR}/engine/include/orrery
                           ${PROJECT_VERSION} ${reference})
add_custom_target(reference ALL DEPENDS ${reference})
install(FILES ${reference} DESTINATION ${CMAKE_INSTALL_DOCDIR})

configure_file(${packaging}/orrery-config.cmake.in ${staged}/orrery-config.cmake @ONLY)
write_basic_package_version_file(${staged}/orrery-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)

function(orrery_write_pkgconfig lib folder name description)
  orrery_path_between(pkgconfig_to_prefix ${lib}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  orrery_path_between(prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${lib})
  orrery_path_between(prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_INCLUDEDIR})
  string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})
  configure_file(${packaging}/orrery.pc.in ${folder}/${name}.pc @ONLY)
endfunction()

# Installs the libraries in `lib` as one component, and the files that find them as another.
function(orrery_install_libraries lib runtime development)
  install(TARGETS orrery_engine orrery_core EXPORT ${development}
          LIBRARY DESTINATION ${lib} COMPONENT ${runtime} NAMELINK_COMPONENT ${development} ${ARGN}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${development} NAMESPACE orrery:: FILE orrery-targets.cmake
          DESTINATION ${lib}/cmake/orrery COMPONENT ${development} ${ARGN})
  install(FILES ${staged}/orrery-config.cmake ${staged}/orrery-config-version.cmake
          DESTINATION ${lib}/cmake/orrery COMPONENT ${development} ${ARGN})
  set(folder ${staged}/${development})
  orrery_write_pkgconfig(${lib} ${folder} orrery
    "A game runtime on SDL2 whose outcome is the same at any tick length or thread count")
  orrery_write_pkgconfig(${lib} ${folder} orrery-core
    "The part of the Orrery game runtime that needs no window")
  install(FILES ${folder}/orrery.pc ${folder}/orrery-core.pc
          DESTINATION ${lib}/pkgconfig COMPONENT ${development} ${ARGN})
endfunction()

orrery_install_libraries(${CMAKE_INSTALL_LIBDIR} Prefix Prefix)
# A package has them in the folder of its architecture, whatever prefix the build was given.
cmake_path(APPEND multiarch lib ${CMAKE_LIBRARY_ARCHITECTURE})
orrery_install_libraries(${multiarch} LIBRARIES DEVELOPMENT EXCLUDE_FROM_ALL)
