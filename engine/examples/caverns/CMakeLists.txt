cmake_minimum_required(VERSION 3.25)
project(caverns LANGUAGES C)

find_package(orrery REQUIRED)
add_executable(orrery-caverns main.c)
target_link_libraries(orrery-caverns PRIVATE orrery::engine)
# A link, so that the game sees each edit.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/caverns-data ${PROJECT_BINARY_DIR}/caverns-data SYMBOLIC)
