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

# Each way to Emscripten fetches in a subshell, so that one that fails leaves the next to be tried.
use_conda_tools() {
    [ -f "$CACHE/tools/.packages" ] || find_conda >/dev/null || return 1
    (conda_environment tools "emscripten=$EMSCRIPTEN_VERSION" cmake ninja) || return 1
    PATH=$CACHE/tools/bin:$PATH
}

fetch_emsdk() (
    have git && have python3 || die "emsdk needs git and python3."
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' || die "emsdk needs Python 3.10 or later."
    say "fetching Emscripten $EMSCRIPTEN_VERSION with emsdk (once)"
    rm -rf "$CACHE/emsdk"
    quietly git clone --depth 1 https://github.com/emscripten-core/emsdk "$CACHE/emsdk"
    quietly "$CACHE/emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    quietly "$CACHE/emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
)

use_emsdk() {
    [ -f "$CACHE/emsdk/.emscripten" ] || fetch_emsdk || return 1
    EMSDK_QUIET=1 source "$CACHE/emsdk/emsdk_env.sh"
}

# The pinned version from wherever it can be had, and a newer one on PATH only as the last resort.
need_emscripten() {
    local found
    found=$(emcc -dumpversion 2>/dev/null) || true
    [ "${found%-git}" = "$EMSCRIPTEN_VERSION" ] && return
    # conda-forge has none for ARM. Once emsdk has stood in, it isn't asked again.
    [ ! -f "$CACHE/emsdk/.emscripten" ] && use_conda_tools && return
    use_emsdk && return
    printf '%s\n' "$EMSCRIPTEN_VERSION" "$found" | sort --version-sort --check=quiet ||
        die "needs Emscripten $EMSCRIPTEN_VERSION. Install micromamba (https://mamba.readthedocs.io), and run this again."
    say "using Emscripten $found, as the tested $EMSCRIPTEN_VERSION could not be had"
}

# Puts emcc, cmake, ninja and node on PATH, and installs the npm packages.
need_build_tools() {
    need_emscripten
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

# The linters' findings differ between versions, so the checks pin them. From version 22 clang-tidy passes over the
# libraries' headers, which makes it several times as quick; the package clang brings the compiler's own headers.
need_linters() {
    conda_environment format clang-format=19 actionlint=1.7
    conda_environment tidy clang-tools=22 clang=22
    export CLANG_FORMAT=$CACHE/format/bin/clang-format CLANG_TIDY=$CACHE/tidy/bin/clang-tidy
    export ACTIONLINT=$CACHE/format/bin/actionlint LINT_CACHE=$CACHE/lint
}

# Only the tests fetch ccache, but every script must then find it: a folder whose launcher changes is compiled anew.
PATH=$PATH:$CACHE/launcher/bin
need_ccache() { have ccache || conda_environment launcher ccache; }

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
