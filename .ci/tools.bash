# What the scripts here share. They source it from the root of the checkout.

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# stage TITLE: a heading, with the time since the script began.
stage() { printf '\n== %s (%d min %d s)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)); }

as_root() { if ((EUID)); then sudo "$@"; else "$@"; fi; }

# from_debian PACKAGE...
from_debian() {
    if [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]]; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$@"
    fi
}

# from_conda PACKAGE=VERSION...: installs them under target/ and puts them first on the PATH.
from_conda() {
    local prefix
    prefix=$(realpath -m "${CARGO_TARGET_DIR:-target}/tools/${1/=/-}")
    if [[ ! -f $prefix/complete || $(<"$prefix/complete") != "$*" ]]; then
        command -v micromamba >/dev/null || fail "install micromamba, to get $* from conda-forge"
        rm -rf "$prefix"
        micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$@"
        echo "$*" >"$prefix/complete"
    fi
    PATH=$prefix/bin:$PATH
}

# Switches to the Rust that Cargo.toml names as the minimum. It comes with the source of its standard
# library, for -Zbuild-std, since a prebuilt one is not to be had for every target and version.
use_minimum_rust() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    from_conda "rust=$version" "rust-src=$version"
    [[ $(rustc --version) == "rustc $version."* ]] || fail "$(rustc --version) is not $version"
}

# Installs ruff and mypy under target/, and puts them first on the PATH.
use_python_linters() {
    local prefix
    prefix=$(realpath -m "${CARGO_TARGET_DIR:-target}/tools/python")
    python3 -c 'import ensurepip' 2>/dev/null || from_debian python3 python3-venv
    [[ -x $prefix/bin/pip ]] || python3 -m venv "$prefix"
    "$prefix/bin/pip" install -q --disable-pip-version-check 'ruff==0.14.*' 'mypy==1.18.*'
    PATH=$prefix/bin:$PATH
}
