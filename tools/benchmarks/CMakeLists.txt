# Only the benchmarks need the peers, so without them orrery-bench is left out.
pkg_check_modules(PEERS QUIET ck glib-2.0)
find_library(NOVA_LIBRARY nova)
find_package(OpenMP QUIET COMPONENTS C)
if(ORRERY_SANITIZE OR NOT (PEERS_FOUND AND NOVA_LIBRARY AND OpenMP_C_FOUND))
  return()
endif()

# A benchmark may measure any module.
file(GLOB modules RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/* ${PROJECT_SOURCE_DIR}/game/*)
list(TRANSFORM modules REPLACE "/" "_")
set(uses)
foreach(module IN LISTS modules)
  if(TARGET ${module})
    list(APPEND uses ${module})
  endif()
endforeach()

set(life ${PROJECT_SOURCE_DIR}/engine/examples/life)
file(GLOB sources CONFIGURE_DEPENDS *.c harness/*.c)
orrery_program(orrery-bench SOURCES ${sources} ${life}/rule.c
               USES ${uses} tools_film ${NOVA_LIBRARY} OpenMP::OpenMP_C
               PACKAGES ck glib-2.0 sdl2 epoxy jansson zlib libzstd
                        libavformat libavcodec libavutil libswscale)
target_include_directories(orrery-bench PRIVATE . ${life}/..)
# Life's rule is vectorised in its example, and so is its peer.
set_source_files_properties(cells.c ${life}/rule.c PROPERTIES COMPILE_OPTIONS -O3)
set(vectorising -O3 -ffast-math -ffp-contract=fast $<$<C_COMPILER_ID:Clang>:-fveclib=libmvec>)
set_source_files_properties(kepler_vector.c PROPERTIES COMPILE_OPTIONS "${vectorising}")

add_subdirectory(pykep)
if(TARGET orrery-bench-pykep)
  add_dependencies(orrery-bench orrery-bench-pykep)
  set_source_files_properties(lambert.c PROPERTIES COMPILE_DEFINITIONS HAS_PYKEP=1)
endif()

orrery_program(orrery-bench-launcher SOURCES harness/launcher/main.c)
set_target_properties(orrery-bench-launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
add_dependencies(orrery-bench orrery-bench-launcher orrery orrery-tool)
target_compile_definitions(orrery-bench PRIVATE BENCH_MODS="${CMAKE_CURRENT_SOURCE_DIR}/mods")
