# What a build for Windows needs, with MinGW's GCC. See docs/players/windows.md.
enable_language(RC)

add_compile_definitions(_WIN32_WINNT=0x0A00 __USE_MINGW_ANSI_STDIO=1 SDL_MAIN_HANDLED)
# GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wno-float-conversion>) # MinGW's isnan sets it off
# Each thread has as much stack as on Linux. With no time stamp, a build can be repeated exactly.
add_link_options(-static-libgcc LINKER:--stack,8388608,--no-insert-timestamp)

# SDL's flags would rename main, and take the console from every program that links it.
function(orrery_keep_own_main package)
  foreach(property COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(flags TARGET ${package} PROPERTY INTERFACE_${property})
    list(FILTER flags EXCLUDE REGEX "SDL_main|SDL2main|mingw32(\\.a)?$|^-mwindows")
    set_property(TARGET ${package} PROPERTY INTERFACE_${property} ${flags})
  endforeach()
endfunction()

set(resources ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${resources}/orrery.rc.in orrery.rc @ONLY)
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/orrery.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/orrery.rc PROPERTIES OBJECT_DEPENDS
                            "${resources}/orrery.ico;${resources}/orrery.manifest")

# Gives a program the icon and the manifest, and has it start in engine/os/windows/start.c.
function(orrery_windows_program name)
  target_link_libraries(${name} PRIVATE windows_resources engine_os)
  target_link_options(${name} PRIVATE -municode LINKER:--undefined=wmain)
endfunction()
