cmake_minimum_required(VERSION 3.25)
project(lantern LANGUAGES C)

find_package(orrery REQUIRED)
add_executable(orrery-arcade main.c)
target_link_libraries(orrery-arcade PRIVATE orrery::engine)
# A link, so that the game sees each edit.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lantern-data ${PROJECT_BINARY_DIR}/lantern-data SYMBOLIC)
