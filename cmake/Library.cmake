# The engine's modules as shared libraries, for programs outside this tree: liborrery with all of
# them, and liborrery-core with those that need no window. Our own programs link only the modules
# that they use, so that orrery-tool loads neither SDL nor FFmpeg.

# Sets `result` to whether the target links SDL, GL or FFmpeg, itself or through another.
function(orrery_needs_window target result)
  set(${result} TRUE PARENT_SCOPE)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(libraries MATCHES "PkgConfig::(sdl2|SDL2|epoxy|libav)")
    return()
  endif()
  list(FILTER libraries INCLUDE REGEX "^engine_")
  foreach(library IN LISTS libraries)
    orrery_needs_window(${library} needs)
    if(needs)
      return()
    endif()
  endforeach()
  set(${result} FALSE PARENT_SCOPE)
endfunction()

# What a caller needs, here and in packaging/orrery.pc.in. The headers hand out values of Jansson
# and Lua, and their inline functions use the maths library.
set(ORRERY_EXPOSED_PACKAGES "jansson ${ORRERY_LUA_PACKAGE}")

# The target orrery::NAME, in the file libFILE.so, which exports what <orrery/HEADER> declares.
function(orrery_library name file header modules)
  set(target orrery_${name})
  set(include_folder ${PROJECT_SOURCE_DIR}/engine/include)
  set(exports ${PROJECT_BINARY_DIR}/${file}.map)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteExports.cmake)
  add_custom_command(OUTPUT ${exports} DEPENDS ${ORRERY_HEADERS} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DINCLUDE=${include_folder}
                             -DHEADER=orrery/${header} -DOUTPUT=${exports} -P ${script})

  list(TRANSFORM modules REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} SHARED ${objects} ${exports})
  # A minor release may add members to structs that callers allocate, so it changes the soname.
  set_target_properties(${target} PROPERTIES
                        OUTPUT_NAME ${file} EXPORT_NAME ${name} VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                        LINKER_LANGUAGE C LINK_DEPENDS ${exports})
  target_link_libraries(${target} PRIVATE ${modules}) # for the libraries that they need
  target_link_options(${target} PRIVATE -Xlinker --version-script=${exports}
                      LINKER:--no-undefined,--as-needed)
  target_link_libraries(${target} INTERFACE m $<INSTALL_INTERFACE:PkgConfig::orrery_exposed>)
  target_compile_features(${target} INTERFACE c_std_11)
  target_compile_options(${target} INTERFACE -ffp-contract=off)
endfunction()

file(GLOB ORRERY_HEADERS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/include/orrery/*.h)
get_property(modules GLOBAL PROPERTY ORRERY_ENGINE_MODULES)
set(core_modules)
foreach(module IN LISTS modules)
  orrery_needs_window(${module} needs)
  if(NOT needs)
    list(APPEND core_modules ${module})
  endif()
endforeach()

orrery_library(engine orrery orrery.h "${modules}")
orrery_library(core orrery-core core.h "${core_modules}")
# Only the core binds its own calls. A program may link both, as when its rules are a library on the
# core, and the window's modules must then call the same copy of the core as the program does.
target_link_options(orrery_core PRIVATE LINKER:-Bsymbolic-functions)
