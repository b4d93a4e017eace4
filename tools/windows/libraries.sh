# shellcheck shell=bash
# shellcheck disable=SC2154,SC2164 # setup.sh sets root, and the caller errexit
# Builds the libraries for Windows from Debian's source packages, into a cache outside the tree. It
# needs no root: apt keeps its lists of sources in the cache too. Source it after tools/setup.sh.

# shellcheck source=tools/windows/recipes.sh
. "$root/tools/windows/recipes.sh"

host=x86_64-w64-mingw32
cache=${ORRERY_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/orrery-windows}
prefix=$cache/prefix
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export ORRERY_WINDOWS_PREFIX=$prefix PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig
unset PKG_CONFIG_PATH CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$root/tools/windows/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF "$@"
    cmake --build built --parallel "$jobs" --target install
}

with_meson() {
    meson setup built --cross-file "$root/tools/windows/meson.ini" --prefix "$prefix" --libdir lib \
        -Ddebug=false -Doptimization=2 "$@"
    ninja -C built -j "$jobs" install
}

# Debian's patches leave some of Autoconf's files looking out of date, and make would want them made again.
with_configure() {
    find . -type f -exec touch -r configure {} +
    ./configure --host="$host" --prefix="$prefix" --disable-dependency-tracking --disable-static \
        CFLAGS=-O2 "$@"
    make -j "$jobs" install
}

# by_hand PACKAGE GCC_ARGUMENT...: one DLL, for a library that is a few files with nothing to configure.
by_hand() {
    local package=$1 name=${1#lib}
    shift
    "$host-gcc" -O2 -shared -o "$prefix/bin/$package.dll" -Wl,--out-implib,"$prefix/lib/lib$name.dll.a" \
        -L"$prefix/lib" "$@"
    describe_package "$package" "${version#*:}" "-L$prefix/lib -l$name"
}

# describe_package NAME VERSION LINKER_FLAGS: for pkg-config.
describe_package() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: %s\n' \
        "$1" "$1" "$2" "$prefix/include" "$3" >"$prefix/lib/pkgconfig/$1.pc"
}

apt_in_cache() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# The sources that go with the system's own packages, from the same mirror.
list_sources() {
    local own
    # shellcheck disable=SC2016 # apt's variables
    own=$(apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
        'Origin: Debian' 'Label: Debian' && apt-get indextargets --format \
        'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Label: Debian-Security')
    [[ $own ]] || { say "apt knows no mirror of Debian. This needs Debian, after apt-get update." && return 1; }
    mkdir -p "$cache/apt/lists/partial"
    printf '%s\n' "$own" "$(awk 'NR == 1 { $3 = "trixie"; print }' <<<"$own")" | sort -u >"$cache/apt/sources.list"
    apt_in_cache update
}

# build_library PACKAGE[/RELEASE]: the source stays in the cache, since the LGPL asks for it to be on offer.
build_library() {
    local name=${1%/*} wanted=$1 version
    [[ $1 == */* ]] || wanted=$1/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    rm -rf "$cache/sources/$name/"*.dsc "$cache/work-$name"
    mkdir -p "$cache/sources/$name"
    cd "$cache/sources/$name"
    # A mirror may lack upstream's signature, which is not used. Unpacking fails without anything that is.
    apt_in_cache source --only-source --download-only "$wanted" || true
    dpkg-source --no-check --no-copy -x ./*.dsc "$cache/work-$name"
    cd "$cache/work-$name"
    version=$(dpkg-parsechangelog -S Version)
    cp debian/copyright "$prefix/licences/$name.txt"
    echo "$name $version" >"$prefix/versions/$name"
    "build_$name"
    rm -rf "$cache/work-$name"
}

# These are headers alone, so the system's own will do.
copy_header_libraries() {
    cp -rpu /usr/include/{cglm,stb} "$prefix/include"
    describe_package cglm "$(dpkg-query -W -f '${Version}' libcglm-dev)" ''
}

# Run it with errexit set, and not as a condition: a recipe stops at its first failure.
build_libraries() {
    local library name recipe log listed=
    mkdir -p "$cache/logs" "$prefix"/{bin,include,lib/pkgconfig,licences,recipes,versions}
    copy_header_libraries
    for library in "${libraries[@]}"; do
        name=${library%/*}
        recipe=$(declare -f "build_$name")
        [[ $recipe != "$(cat "$prefix/recipes/$name" 2>/dev/null)" ]] || continue
        [[ $listed ]] || list_sources
        listed=yes
        say "Building $name for Windows"
        log=$cache/logs/$name.log
        build_library "$library" >"$log" 2>&1 &
        wait $! || { tail -n 20 "$log" >&2 && say "$name could not be built. See $log" && return 1; }
        echo "$recipe" >"$prefix/recipes/$name"
    done
}
