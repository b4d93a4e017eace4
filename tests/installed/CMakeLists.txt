# A project of its own, which tools/check-install builds against the installed engine.
cmake_minimum_required(VERSION 3.25)
project(users LANGUAGES C CXX)

find_package(orrery 0.1 REQUIRED)
add_compile_options(-Wall -Wconversion -pedantic -Werror)

add_executable(core-user core_user.c)
target_link_libraries(core-user PRIVATE orrery::core)

add_executable(cxx-user cxx_user.cpp)
target_compile_features(cxx-user PRIVATE cxx_std_20)
target_link_libraries(cxx-user PRIVATE orrery::engine)
