# What the scripts here share. They source it from the root of the checkout.

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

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
