# The peer of `lambert`, where it is installed. Its prefix has a variable of its own because, in
# CMAKE_PREFIX_PATH, a conda environment would also supply the game's libraries.
set(ORRERY_PYKEP_DIR "" CACHE PATH "A prefix with pykep 2.6 and Boost's headers, for the benchmarks")
find_library(pykep_library keplerian_toolbox HINTS ${ORRERY_PYKEP_DIR} PATH_SUFFIXES lib NO_CACHE)
find_path(pykep_headers keplerian_toolbox/lambert_problem.hpp
          HINTS ${ORRERY_PYKEP_DIR} PATH_SUFFIXES include NO_CACHE)
find_path(boost_headers boost/version.hpp HINTS ${ORRERY_PYKEP_DIR} PATH_SUFFIXES include NO_CACHE)
if(NOT (pykep_library AND pykep_headers AND boost_headers))
  if(ORRERY_PYKEP_DIR)
    message(FATAL_ERROR "ORRERY_PYKEP_DIR: ${ORRERY_PYKEP_DIR} lacks pykep 2.6 or Boost's headers")
  endif()
  return()
endif()

enable_language(CXX)
add_executable(orrery-bench-pykep main.cpp)
target_include_directories(orrery-bench-pykep SYSTEM PRIVATE ${pykep_headers} ${boost_headers})
target_link_libraries(orrery-bench-pykep PRIVATE ${pykep_library})
# The prefix may have a newer C++ library than the compiler's. The program finds it there when it runs.
target_link_options(orrery-bench-pykep PRIVATE LINKER:--allow-shlib-undefined)
