orrery_test(USES engine_image PROGRAMS orrery-arcade LABELS window)

# The rules are played directly too.
set(arcade ${PROJECT_SOURCE_DIR}/engine/examples/arcade)
target_sources(test_programs_arcade PRIVATE ${arcade}/meadow.c)
target_include_directories(test_programs_arcade PRIVATE ${arcade})
