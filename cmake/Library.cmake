# liborrery: the engine's modules as one shared library, for programs outside this tree. Our own
# programs link only the modules that they use, so that orrery-tool loads neither SDL nor FFmpeg.

get_property(modules GLOBAL PROPERTY ORRERY_ENGINE_MODULES)
list(TRANSFORM modules REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)

set(include_folder ${PROJECT_SOURCE_DIR}/engine/include)
set(exports ${PROJECT_BINARY_DIR}/exports.map)
file(GLOB headers CONFIGURE_DEPENDS ${include_folder}/orrery/*.h)
add_custom_command(OUTPUT ${exports} DEPENDS ${headers} ${CMAKE_CURRENT_LIST_DIR}/WriteExports.cmake
                   COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DINCLUDE=${include_folder}
                           -DOUTPUT=${exports} -P ${CMAKE_CURRENT_LIST_DIR}/WriteExports.cmake
                   VERBATIM)

# A minor release may add members to structs that callers allocate, so it changes the soname.
add_library(orrery_engine SHARED ${objects} ${exports})
set_target_properties(orrery_engine PROPERTIES
                      OUTPUT_NAME orrery EXPORT_NAME engine VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                      LINKER_LANGUAGE C LINK_DEPENDS ${exports})
target_link_libraries(orrery_engine PRIVATE ${modules}) # for the libraries that they need
target_link_options(orrery_engine PRIVATE -Xlinker --version-script=${exports}
                    LINKER:--no-undefined,--as-needed,-Bsymbolic-functions)

# What a caller needs, here and in packaging/orrery.pc.in. The headers hand out values of Jansson
# and Lua, and their inline functions use the maths library.
set(ORRERY_EXPOSED_PACKAGES "jansson ${ORRERY_LUA_PACKAGE}")
target_link_libraries(orrery_engine INTERFACE m $<INSTALL_INTERFACE:PkgConfig::orrery_exposed>)
target_compile_features(orrery_engine INTERFACE c_std_11)
target_compile_options(orrery_engine INTERFACE -ffp-contract=off)
