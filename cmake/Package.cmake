# `cpack -G DEB`: all that is installed, as one Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PreparePackage.cmake)
set(CPACK_PACKAGE_CONTACT "Orrery <orrery@orrery.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "space strategy game that starts in the real Solar System")
set(CPACK_PACKAGE_DESCRIPTION "\
Survey, settle and fight across the nearest stars, with a clock that runs from
seconds to years at a step. This package holds the game, the tools for writing
mods, and the C engine that it runs on, with its headers and examples.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: OpenGL, which is loaded at run time, and what orrery.pc requires.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libjansson-dev, liblua5.4-dev, pkgconf")
# SDL opens a folder with xdg-open. Japanese needs a font.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, fonts-ipaexfont-gothic | fonts-japanese-gothic")

include(CPack)
