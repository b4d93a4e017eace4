# Each source folder is one target, named for its path: engine/thread is engine_thread.

# Adds every folder directly under `parent` that has a CMakeLists.txt.
function(orrery_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# What differs between systems is in folders named posix and windows, of which a build takes one.
if(WIN32)
  set(ORRERY_SYSTEM windows)
else()
  set(ORRERY_SYSTEM posix)
endif()

function(orrery_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                         -Wmissing-prototypes -Wvla $<$<BOOL:${ORRERY_WERROR}>:-Werror>)
endfunction()

# Links `target` to Debian libraries, by their pkg-config names.
function(orrery_packages target)
  foreach(package IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${package} name)
    if(NOT TARGET PkgConfig::${name})
      pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${package})
      if(NOT ${name}_FOUND)
        message(FATAL_ERROR "pkg-config cannot find ${package}, or a library that it needs. "
                            "tools/play installs the packages of tools/packages.txt, or says how to.")
      endif()
      # SDL.h would include every intrinsic of the processor, which takes 0.4 s for each file.
      if(package MATCHES "^(sdl2|SDL2)")
        target_compile_definitions(PkgConfig::${name} INTERFACE SDL_DISABLE_IMMINTRIN_H)
      endif()
      if(WIN32)
        orrery_keep_own_main(PkgConfig::${name})
      endif()
    endif()
    target_link_libraries(${target} PRIVATE PkgConfig::${name})
  endforeach()
endfunction()

# orrery_module([USES target...] [PACKAGES name...] [EXCLUDE regex])
#
# A static library of every .c file in and under this folder. Its headers are included by their
# full path ("game/sim/sim.h"), which resolves only in targets that use it: the include folder
# holds one link, to this folder alone. So an include that crosses a boundary fails to compile.
function(orrery_module)
  cmake_parse_arguments(ARG "" "EXCLUDE" "USES;PACKAGES" ${ARGN})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target ${path})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  if(path MATCHES "^engine/")
    file(GLOB of_any_system posix/*.c windows/*.c)
    file(GLOB of_this_system ${ORRERY_SYSTEM}/*.c)
    list(REMOVE_ITEM sources ${of_any_system})
    list(APPEND sources ${of_this_system})
  endif()
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
  endif()
  add_library(${target} STATIC ${sources})

  set(include ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include}/${path} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${include} ${PROJECT_SOURCE_DIR}/engine/include)
  target_link_libraries(${target} PUBLIC ${ARG_USES})
  orrery_packages(${target} ${ARG_PACKAGES})
  orrery_warnings(${target})

  # The engine's objects also make the shared library. Without the option, the compiler could not
  # inline one public function into another.
  if(parent STREQUAL "engine" AND ORRERY_INSTALLABLE)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    set_property(GLOBAL APPEND PROPERTY ORRERY_ENGINE_MODULES ${target})
  endif()
endfunction()

# orrery_program(name SOURCES file... [USES target...] [PACKAGES name...])
function(orrery_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;PACKAGES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_USES})
  orrery_packages(${name} ${ARG_PACKAGES})
  orrery_warnings(${name})
  if(WIN32)
    orrery_windows_program(${name})
  endif()
endfunction()
