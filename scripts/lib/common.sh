# Sourced by every script: moves to the project's root and finds or fetches the tools.
set -euo pipefail
CALLER_DIR=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
ROOT=$PWD
CACHE=${SHADELAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/shadelab}
mkdir -p "$CACHE" build

# Where ccache is installed, checkouts share their objects. It needs these allowances to go with precompiled headers.
export CCACHE_DIR=${CCACHE_DIR:-$CACHE/ccache} CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_INODECACHE=1

say() { printf 'shadelab: %s\n' "$*" >&2; }
die() {
    say "$*"
    exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    log=$(mktemp)
    if ! "$@" >"$log" 2>&1; then
        cat "$log" >&2
        rm "$log"
        die "this failed: $*"
    fi
    rm "$log"
}

source scripts/lib/tools.sh
source scripts/lib/libraries.sh
