# Apart from gfx, so that a program with no window can check images without linking SDL.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
orrery_module(USES engine_data engine_os PACKAGES zlib libexif)
target_include_directories(engine_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb's coders shift negative numbers on purpose.
set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS
                            "-w;-fno-sanitize=shift,signed-integer-overflow")
