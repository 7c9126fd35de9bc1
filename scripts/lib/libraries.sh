# Takes the C++ libraries from Debian's source packages where apt can reach them. Elsewhere CMake
# fetches the same versions from upstream (cmake/libraries.cmake).

# CMake's name for the library, Debian's source package, and the SHA-256 of its upstream tarball.
DEBIAN_SOURCES='
fast_float    fast-float    f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
glm           glm           0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69
glmark2       glmark2       42348c91c96b8ae366fbf7334ebd33a2c0f7bf081a9b9a078cd9fa0218d97450
googletest    googletest    2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01
imgui         imgui         ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
meshoptimizer meshoptimizer eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
stb           libstb        a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
tinyobjloader tinyobjloader 831aac20686b749a0a2250b4b6df5dc2e0e84badd66a9e8eaaae664286c0fe3f
zlib          zlib          60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb'

find_debian_archive() {
    # The single quotes are for apt, which fills in the field itself.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Prints the rows whose sources are not in the cache yet.
list_missing_sources() {
    local name package hash
    while read -r name package hash; do
        [ -z "$name" ] || [ -d "$CACHE/sources/$name-${hash:0:8}" ] || echo "$name $package $hash"
    done <<<"$DEBIAN_SOURCES"
}

# Works in a folder of its own, so the system's apt set-up is left alone.
fetch_debian_sources() (
    archive=$(find_debian_archive)
    if [ -z "$archive" ] && [ "$(id -u)" = 0 ]; then
        quietly apt-get update
        archive=$(find_debian_archive)
    fi
    [ -n "$archive" ] || return 1
    say "fetching the C++ libraries (once)"
    work=$(mktemp -d "$CACHE/apt.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    mkdir -p lists/partial cache none "$CACHE/sources"
    echo "deb-src $archive trixie main" >src.list
    apt=(apt-get "-oDir::Etc::SourceList=$work/src.list" "-oDir::Etc::SourceParts=$work/none"
        "-oDir::State::Lists=$work/lists" "-oDir::Cache=$work/cache")
    quietly "${apt[@]}" update
    while read -r name package hash; do
        quietly "${apt[@]}" source --download-only --tar-only "$package"
        tarball=$(echo "$package"_*.orig.tar.*z)
        echo "$hash  $tarball" | sha256sum --check --status || die "Debian's $tarball is not the pinned version."
        mkdir "$name"
        tar --extract --file "$tarball" --directory "$name" --strip-components 1 --no-same-owner || return 1
        mv "$name" "$CACHE/sources/$name-${hash:0:8}"
    done < <(list_missing_sources)
)

# Sets LIBRARY_OPTIONS, the arguments that point CMake at the sources.
need_libraries() {
    local name package hash
    LIBRARY_OPTIONS=(-DFETCHCONTENT_UPDATES_DISCONNECTED=ON)
    if [ -n "$(list_missing_sources)" ] && ! { [ -f /etc/debian_version ] && fetch_debian_sources; }; then
        have git || die "needs git to fetch the C++ libraries. Install the package git."
        return
    fi
    while read -r name package hash; do
        [ -n "$name" ] || continue
        LIBRARY_OPTIONS+=("-DFETCHCONTENT_SOURCE_DIR_$(tr a-z A-Z <<<"$name")=$CACHE/sources/$name-${hash:0:8}")
    done <<<"$DEBIAN_SOURCES"
}

# configure FOLDER COMMAND...: runs CMake's configure step, unless it last ran with the same arguments.
configure() {
    local folder=$1
    shift
    local command=("$@" -S . -B "$folder" -G Ninja "${LIBRARY_OPTIONS[@]}" "-DSHADELAB_HEADERS=$CACHE/headers"
        "-DCMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true)")
    [ "$(cat "$folder/.configured" 2>/dev/null)" = "${command[*]}" ] && return
    quietly "${command[@]}"
    echo "${command[*]}" >"$folder/.configured"
}

# Configures a folder for the system's own compiler and EGL. SYSTEM_PATH is PATH as it was before need_build_tools.
configure_native() {
    PATH=$SYSTEM_PATH have c++ || need_system_packages g++
    [ -f /usr/include/EGL/egl.h ] && [ -f /usr/include/GLES3/gl3.h ] || need_system_packages libegl-dev libgles-dev
    configure "$1" cmake "${@:2}" "-DCMAKE_CXX_COMPILER=${CXX:-$(PATH=$SYSTEM_PATH command -v c++)}"
}
