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

# is_like ID: whether this system is that one, or derives from it.
is_like() {
    grep -qsE "^ID(_LIKE)?=.*\b$1\b" "${ORRERY_OS_RELEASE:-/etc/os-release}"
}

# What to install on a system whose packages this cannot install itself.
advise_packages() {
    if is_like fedora; then
        say "Orrery needs these packages:"
        say "  sudo dnf install $(packages_for fedora | xargs)"
    elif is_like arch; then
        say "Orrery needs these packages:"
        say "  sudo pacman -S --needed $(packages_for arch | xargs)"
        say "and these, from the AUR if pacman lacks them: $(packages_for aur | xargs)"
    else
        say "Orrery needs this system's equivalents of these Debian packages: $(packages_for play | xargs)"
    fi
}

has_foreign_packages() {
    if is_like fedora; then
        packages_for fedora | xargs rpm -q --whatprovides
    elif is_like arch; then
        packages_for arch aur | xargs pacman -T
    fi >/dev/null 2>&1
}

# install_packages PURPOSE...: installs whatever is missing, on Debian and its relatives. Elsewhere it
# only advises, and the build is tried all the same: the libraries may have come another way.
install_packages() {
    local package missing=() as_root=()
    if ! is_like debian || ! command -v apt-get >/dev/null; then
        is_foreign=yes
        has_foreign_packages || advise_packages
        return 0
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
    [ -z "${is_foreign:-}" ] || advise_packages
    return 1
}
