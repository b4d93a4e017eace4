# shellcheck shell=bash
# What tools/play and tools/test share: installing packages and building. Source it.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

say() {
    printf '%s\n' "$*" >&2
}

# packages_for PURPOSE...: one package a line, from tools/packages.txt.
packages_for() {
    local purpose
    for purpose; do
        sed -n "s/^$purpose //p" "$root/tools/packages.txt"
    done | tr ' ' '\n'
}

is_debian() {
    grep -qsE '^ID(_LIKE)?=.*debian' /etc/os-release && command -v apt-get >/dev/null
}

# install_packages PURPOSE...: installs whatever is missing. Elsewhere than on Debian nothing can be
# checked, so the list is kept for `build` to show if it fails.
install_packages() {
    local package missing=() as_root=()
    if ! is_debian; then
        unchecked_packages=$(packages_for "$@" | tr '\n' ' ')
        return
    fi
    for package in $(packages_for "$@"); do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Some packages are missing, and there is no sudo. As root, run:"
            say "  apt-get install --no-install-recommends ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    say "Installing: ${missing[*]}"
    # One source that cannot be reached fails the update, though the rest may be all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return
    say "Could not install: ${missing[*]}"
    return 1
}

# build FOLDER TARGET [CMAKE_OPTION...]: shows progress on a terminal, and elsewhere only faults.
build() {
    local folder=$1 target=$2 log
    shift 2
    mkdir -p "$folder" || return
    log=$folder/build.log
    # The variable picks the generator of a new folder, and leaves an existing one as it is.
    if command -v ninja >/dev/null; then
        local -x CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    if cmake -S "$root" -B "$folder" "$@" >"$log" 2>&1; then
        local compile=(cmake --build "$folder" --target "$target" --parallel "$(nproc)")
        if [ -t 2 ]; then
            : >"$log"
            "${compile[@]}" >&2 && return
        else
            "${compile[@]}" >"$log" 2>&1 && return
        fi
    fi
    grep -v '^\[' "$log" >&2
    say "The build failed."
    if [ -n "${unchecked_packages:-}" ]; then
        say "Install this system's equivalents of these Debian packages: $unchecked_packages"
    fi
    return 1
}
