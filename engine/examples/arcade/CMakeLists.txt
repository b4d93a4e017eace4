cmake_minimum_required(VERSION 3.25)
project(lantern LANGUAGES C)

find_package(orrery 0.1 REQUIRED)
add_executable(orrery-arcade main.c meadow.c picture.c)
target_link_libraries(orrery-arcade PRIVATE orrery::engine)
