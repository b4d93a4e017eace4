# `cpack -G DEB`: a Debian package for each of the components GAME, LIBRARIES and DEVELOPMENT.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PreparePackage.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishPackage.cmake)
set(CPACK_PACKAGE_CONTACT "Orrery <orrery@orrery.invalid>")
set(CPACK_COMPONENTS_ALL GAME LIBRARIES DEVELOPMENT)
set(CPACK_DEB_COMPONENT_INSTALL ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SOURCE orrery)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Else this line would head the description of every package.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

# OpenGL is loaded at run time, so dpkg-shlibdeps cannot see it. SDL opens a folder with xdg-open.
set(opengl "libgl1, libegl1")
set(library liborrery${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

set(CPACK_DEBIAN_GAME_PACKAGE_NAME orrery)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS ${opengl})
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "fonts-ipaexfont-gothic, xdg-utils") # the font is for Japanese
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS liborrery-dev)
set(CPACK_DEBIAN_GAME_DESCRIPTION "\
space strategy game that starts in the real Solar System
Survey, settle and fight across the nearest stars, with a clock that runs from
seconds to years at a step. This package holds the game, its manual, and the
tools for writing mods.")

set(runtime "\
Orrery is a C runtime for games on SDL2, whose outcome is the same at any tick
length or thread count.")

set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME ${library})
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS ${opengl})
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION "\
deterministic game runtime - shared libraries
${runtime}

This package holds liborrery, and liborrery-core, which needs no window.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME liborrery-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    "${library} (= ${PROJECT_VERSION}), libjansson-dev, liblua5.4-dev, pkgconf")
# 0.1.0 was one package, which held the headers too.
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_BREAKS "orrery (<< 0.2.0)")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_REPLACES "orrery (<< 0.2.0)")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "\
deterministic game runtime - development files
${runtime}

This package holds the headers, their reference, the examples, and the files
for CMake and pkg-config.")

include(CPack)
