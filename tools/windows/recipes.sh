# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154,SC2164 # libraries.sh has the variables, and stops at a failure
# How each library is built for Windows, cut down to what Orrery calls. A recipe is named for a Debian
# source package, and runs in its folder. Changing one builds that library again.

# Each comes after those that it needs. The two that name a release are taken from Debian 13 on any system.
libraries=(utf8proc jansson libzip libzstd lua5.4 libexif check
    libogg libvorbis flac opus mpg123 lame libsndfile libsamplerate
    libsdl2 libsdl2-mixer freetype harfbuzz libsdl2-ttf libepoxy/trixie fribidi libunibreak/trixie
    dav1d ffmpeg)

build_utf8proc() {
    with_cmake
}

build_jansson() {
    with_cmake -DJANSSON_BUILD_SHARED_LIBS=ON -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF \
        -DJANSSON_WITHOUT_TESTS=ON
}

build_libzip() {
    with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
}

build_libzstd() {
    cd build/cmake
    with_cmake -DZSTD_BUILD_{PROGRAMS,STATIC,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

build_lua5.4() {
    cd src
    rm lua.c luac.c
    sed -i '/deb-multiarch/d' luaconf.h
    by_hand lua5.4 -DLUA_COMPAT_5_3 -DLUA_BUILD_AS_DLL ./*.c
    cp lua.h luaconf.h lualib.h lauxlib.h "$prefix/include"
}

build_libexif() {
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    by_hand libexif -I. libexif/*.c libexif/*/*.c
    install -D -t "$prefix/include/libexif" libexif/*.h
}

# For the tests alone.
build_check() {
    with_configure --disable-shared --disable-subunit --disable-build-docs
    cp "$prefix/lib/libcheck.a" "$prefix/lib/libcheck_pic.a" # the name that Debian's check.pc gives
}

build_libogg() {
    with_cmake -DINSTALL_DOCS=OFF
    mv "$prefix/bin/libogg.dll" "$prefix/bin/ogg.dll" # the name that its users are linked to
}

build_libvorbis() {
    with_configure --disable-docs --disable-examples --disable-oggtest
}

build_flac() {
    with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_ASM=OFF \
        -DWITH_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
}

build_opus() {
    with_configure --disable-doc --disable-extra-programs --disable-stack-protector \
        CPPFLAGS=-D_FORTIFY_SOURCE=0
}

build_mpg123() {
    ./configure --host="$host" --prefix="$prefix" --with-cpu=generic_fpu --with-audio=dummy
    make -j "$jobs" src/libmpg123/libmpg123.la
    make install-libLTLIBRARIES install-pkgconfigDATA lib_LTLIBRARIES=src/libmpg123/libmpg123.la
    cp src/libmpg123/{mpg123,fmt123}.h "$prefix/include"
}

# libsndfile reads MP3 only if it can also write it.
build_lame() {
    sed -i '/lame_init_old/d' include/libmp3lame.sym
    with_configure --disable-frontend --disable-gtktest
}

build_libsndfile() {
    with_cmake -DBUILD_{PROGRAMS,EXAMPLES,REGTEST}=OFF -DINSTALL_MANPAGES=OFF -DENABLE_CPACK=OFF
    grep -q 'HAVE_EXTERNAL_XIPH_LIBS 1' built/src/config.h
    grep -q 'HAVE_MPEG 1' built/src/config.h
}

build_libsamplerate() {
    with_cmake -DLIBSAMPLERATE_EXAMPLES=OFF
}

build_libsdl2() {
    with_cmake -DSDL_{STATIC,TEST,RENDER_D3D,VULKAN,OPENGLES}=OFF
}

# libsndfile does the decoding.
build_libsdl2-mixer() {
    by_hand SDL2_mixer -DDLL_EXPORT -Iinclude -Isrc -Isrc/codecs -I"$prefix/include/SDL2" \
        src/*.c src/codecs/load_*.c -lSDL2
    cp include/SDL_mixer.h "$prefix/include/SDL2"
    echo 'Requires: sdl2' >>"$prefix/lib/pkgconfig/SDL2_mixer.pc"
}

build_freetype() {
    with_cmake -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_harfbuzz() {
    "$host-g++" -O1 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_DLL_EXPORT -DHB_MINI \
        -DHAVE_FREETYPE -I"$prefix/include/freetype2" -c src/harfbuzz.cc
    by_hand harfbuzz harfbuzz.o -lfreetype
    install -D -t "$prefix/include/harfbuzz" src/hb*.h
}

build_libsdl2-ttf() {
    by_hand SDL2_ttf -DDLL_EXPORT -DTTF_USE_HARFBUZZ=1 -I"$prefix/include/"{SDL2,freetype2,harfbuzz} \
        SDL_ttf.c -lSDL2 -lfreetype -lharfbuzz
    cp SDL_ttf.h "$prefix/include/SDL2"
    echo 'Requires: sdl2' >>"$prefix/lib/pkgconfig/SDL2_ttf.pc"
}

build_libepoxy() {
    with_meson -Dtests=false -Degl=no -Dglx=no -Dx11=false -Doptimization=1
}

build_fribidi() {
    with_meson -Ddocs=false
}

build_libunibreak() {
    cd src
    by_hand libunibreak linebreak.c linebreakdata.c linebreakdef.c eastasianwidthdef.c unibreak*.c
    cp linebreak.h unibreakbase.h "$prefix/include"
}

# FFmpeg has no decoder of its own for AV1.
build_dav1d() {
    with_meson -Denable_tools=false -Denable_tests=false
}

# What engine/video/track.c lets through. Without --enable-gpl, all of it is under the LGPL.
build_ffmpeg() {
    ./configure --prefix="$prefix" --arch=x86_64 --target-os=mingw32 --cross-prefix="$host-" \
        --pkg-config=pkg-config --optflags=-O2 --extra-ldflags=-static-libgcc \
        --enable-shared --disable-{static,debug,autodetect,everything,programs,doc,network} \
        --disable-{avdevice,avfilter,postproc} --enable-{w32threads,zlib,libdav1d} \
        --enable-demuxer=mov,matroska,ogg \
        --enable-parser=h264,hevc,mpeg4video,vp3,vp8,vp9,av1,aac,mpegaudio,ac3,opus,vorbis,flac \
        --enable-decoder=h264,hevc,mpeg4,vp8,vp9,libdav1d,theora \
        --enable-decoder='aac,mp3float,mp2,ac3,eac3,opus,vorbis,flac,alac,pcm_*'
    make -j "$jobs" install
}
