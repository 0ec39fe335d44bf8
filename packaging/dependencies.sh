# shellcheck shell=bash
# What ./run and ./check need, by Debian's names, and how they get it. Source this file.
# shellcheck disable=SC2034

# Xbyak writes machine code for x86-64, and Debian has it for no other processor.
declare -a X86_PACKAGES=()
[[ $(uname -m) != x86_64 ]] || X86_PACKAGES=(libxbyak-dev)
declare -ra BUILD_PACKAGES=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-qpa-plugins
    libgl-dev libhwy-dev zlib1g-dev libgif-dev libboost-dev libcadical-dev libzip-dev
    fonts-dejavu-core python3-dev pybind11-dev "${X86_PACKAGES[@]}")
declare -ra TEST_PACKAGES=(golly parallel python3-numpy)
declare -ra BENCH_PACKAGES=(cadical)
declare -ra LINT_PACKAGES=(clang clang-format clang-tidy shellcheck flake8 mypy python3-numpy)
declare -ra WHEEL_PACKAGES=(python3-venv python3-numpy)
declare -ra SANITIZER_PACKAGES=(clang libclang-rt-dev llvm)
declare -ra ARM64_PACKAGES=(g++-aarch64-linux-gnu qemu-user mmdebstrap golly)
declare -ra WAYLAND_PACKAGES=(weston qt6-wayland wl-clipboard)
declare -ra SCREEN_PACKAGES=(xvfb xauth xdotool openbox imagemagick)

# Installs those of the named packages that are missing. Without apt it only names them, and the
# build goes ahead with whatever the system has.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package
    local -a missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] \
            || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures a preset, and builds the named targets or all of them. CI makes warnings errors.
build() {
    local -r preset=$1
    shift
    local werror=OFF
    [[ -z ${CI:-} ]] || werror=ON
    if ! grep -qsx "LIFEWRIGHT_WERROR:BOOL=$werror" "build/$preset/CMakeCache.txt" \
        || [[ ! -f build/$preset/build.ninja ]]; then
        cmake --preset "$preset" --log-level=WARNING -DLIFEWRIGHT_WERROR=$werror >&2
    fi
    cmake --build "build/$preset" --parallel "$(core_count)" ${1:+--target} "$@" >&2
}

# Prints the interpreter that a build folder's module is for, which need not be the one on PATH.
built_python() {
    grep . "$1/interpreter" || {
        echo "The Python module was not built: it needs Python's headers and pybind11." >&2
        return 1
    }
}

core_count() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
