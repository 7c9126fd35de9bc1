# Finds the compilers, linters and browsers, and fetches those that are missing.

# conda-forge's 4.0.9 can't link optimised builds, and Debian 12's 3.1.6 has no std::expected.
EMSCRIPTEN_VERSION=3.1.58

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# conda_environment NAME PACKAGE...: makes $CACHE/NAME, once.
conda_environment() {
    local prefix=$CACHE/$1 conda
    shift
    [ "$(cat "$prefix/.packages" 2>/dev/null)" = "$*" ] && return
    conda=$(find_conda) || die "needs $*. Install micromamba (https://mamba.readthedocs.io), which fetches them."
    say "fetching $* (once)"
    rm -rf "$prefix"
    quietly "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/.packages"
}

use_conda_tools() {
    conda_environment tools "emscripten=$EMSCRIPTEN_VERSION" cmake ninja clang-tools=19 clang-format=19
    PATH=$CACHE/tools/bin:$PATH
}

use_emsdk() {
    have git && have python3 || die "needs Emscripten. Install micromamba, or git and python3 for emsdk, and run this again."
    if [ ! -f "$CACHE/emsdk/.emscripten" ]; then
        say "fetching Emscripten $EMSCRIPTEN_VERSION with emsdk (once)"
        rm -rf "$CACHE/emsdk"
        git clone --quiet --depth 1 https://github.com/emscripten-core/emsdk "$CACHE/emsdk" ||
            die "could not fetch emsdk. Install micromamba (https://mamba.readthedocs.io), or put emcc on PATH."
        quietly "$CACHE/emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
        quietly "$CACHE/emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    fi
    EMSDK_QUIET=1 source "$CACHE/emsdk/emsdk_env.sh"
}

has_recent_emcc() {
    have emcc && printf '%s\n' "$EMSCRIPTEN_VERSION" "$(emcc -dumpversion)" | sort --version-sort --check=quiet
}

# Puts emcc, cmake, ninja and node on PATH, and installs the npm packages.
need_build_tools() {
    if has_recent_emcc; then
        :
    elif [ -f "$CACHE/tools/.packages" ] || find_conda >/dev/null; then
        use_conda_tools
    else
        use_emsdk
    fi
    have cmake || die "needs CMake 3.25 or later. Install the package cmake."
    have ninja || die "needs Ninja. Install the package ninja (ninja-build on Debian and Ubuntu)."
    have node && have npm || die "needs Node.js 20 or later, with npm. Install it from https://nodejs.org."
    # As npm's "prepare" script, the build follows npm's own installation.
    [ "${npm_lifecycle_event:-}" = prepare ] && [ -d node_modules/esbuild ] && return
    if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
        say "installing npm packages"
        # Without --ignore-scripts npm would run "prepare", which is this very build.
        quietly npm ci --global=false --ignore-scripts --include=dev --no-audit --no-fund
        cp package-lock.json node_modules/.installed-lock.json
    fi
}

# clang-format's output differs between versions, so the checks pin one.
need_clang_tools() {
    clang-format --version 2>/dev/null | grep -q 'version 19\.' && have clang-tidy || use_conda_tools
}

# need_system_packages PACKAGE...: Debian's names. Installs them as root, and otherwise says what to run.
need_system_packages() {
    have apt-get && [ "$(id -u)" = 0 ] || die "needs $*. On Debian or Ubuntu: sudo apt-get install $*"
    say "installing $*"
    quietly apt-get update
    DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes --no-install-recommends "$@"
}

need_chromium() {
    [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome || need_system_packages chromium
    CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)}
    export CHROMIUM
}

# Firefox has no WebGL2 when headless, so it runs in a virtual display and draws with Mesa.
need_firefox() {
    if [ -z "${FIREFOX:-}" ] && have dpkg; then
        local packages=(xvfb xauth libgl1-mesa-dri libegl1 libgl1 libpci3)
        have firefox-esr || have firefox || packages+=(firefox-esr)
        dpkg --status "${packages[@]}" >/dev/null 2>&1 || need_system_packages "${packages[@]}"
    fi
    FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)} || die "needs Firefox. Install it, or set FIREFOX."
    export FIREFOX
}

need_actionlint() {
    have actionlint && return
    conda_environment actionlint actionlint=1.7
    PATH=$PATH:$CACHE/actionlint/bin
}
