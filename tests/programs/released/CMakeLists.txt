if(WIN32) # That program was written for Linux.
  orrery_test(PROGRAMS orrery-tool)
  return()
endif()

# tools/check-install also builds this program as its author would, on the installed engine.
add_executable(engine-user-0.1.0 ${PROJECT_SOURCE_DIR}/tests/released/0.1.0/engine_user.c)
target_link_libraries(engine-user-0.1.0 PRIVATE engine_solar engine_cells engine_orbit engine_save
                      engine_data engine_script engine_ui engine_audio)
orrery_packages(engine-user-0.1.0 jansson ${ORRERY_LUA_PACKAGE})
set_target_properties(engine-user-0.1.0 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)

orrery_test(PROGRAMS orrery-tool engine-user-0.1.0 LABELS not-tsan SECONDS 20)
