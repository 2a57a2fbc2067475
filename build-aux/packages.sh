# shellcheck shell=bash
# Sourced by the other scripts: makes sure of the packages that they need.

# Each need is a Debian package, then a command that succeeds where it is met in any way.
BUILD_NEEDS=(
    'gcc command -v cc'
    'libc6-dev test -e /usr/include/stdio.h'
    'ca-certificates test -d /etc/ssl/certs'
    'pkg-config command -v pkg-config'
    'libgtk-4-dev pkg-config --atleast-version=4.8 gtk4'
    'libadwaita-1-dev pkg-config --atleast-version=1.2 libadwaita-1'
    'libsqlite3-dev pkg-config --atleast-version=3.37 sqlite3'
    'libglib2.0-dev-bin command -v glib-compile-resources'
    'gettext command -v msgfmt'
    'adwaita-icon-theme test -d /usr/share/icons/Adwaita'
    'librsvg2-common where_debian librsvg2-common'
    'fonts-cantarell where_debian fonts-cantarell'
    'fonts-tlwg-loma-otf has_font_for th'
)

# shellcheck disable=SC2034 # The scripts that source this one use it.
TEST_NEEDS=(
    'xvfb command -v Xvfb'
    'xdotool command -v xdotool'
    'xclip command -v xclip'
    'openbox command -v openbox'
    'x11-xkb-utils command -v setxkbmap'
    'dbus-daemon command -v dbus-daemon'
    'at-spi2-core test -e /usr/share/dbus-1/services/org.a11y.Bus.service'
    'fonts-dejavu-core has_font_for uk'
    'pulseaudio command -v pulseaudio'
    'pulseaudio-utils command -v pactl'
    'orca command -v orca'
    'libglib2.0-bin command -v gsettings'
    'poppler-utils command -v pdftotext'
    'procps command -v pgrep'
)

# shellcheck disable=SC2034 # The scripts that source this one use it.
INSTALL_NEEDS=(
    'meson command -v meson'
    'desktop-file-utils command -v desktop-file-validate'
    'appstream command -v appstreamcli'
    'gtk-update-icon-cache command -v gtk-update-icon-cache'
)

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# For what other systems bundle with GTK or their desktop.
where_debian() { ! has_apt || dpkg-query -W -f '${Status}' "$1" | grep -q 'ok installed'; }

has_font_for() { [[ -n $(fc-list ":lang=$1") ]]; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        exit 1
    fi
}

update_package_lists() {
    [[ ${are_lists_fresh-} ]] || as_root apt-get update -qq
    are_lists_fresh=1
}

install_packages() {
    if ! has_apt; then
        echo "These are missing, under their Debian names: $*" >&2
        exit 1
    fi
    echo "Installing: $*"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

oldest_rust() { sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml; }

is_recent_rust() { printf '%s\n' "$(oldest_rust)" "$1" | sort --check=quiet --version-sort; }

# Puts a recent Rust first on the PATH, if one is installed. An old toolchain in the home folder
# may hide the system's, and packages such as rustc-1.89 have a folder of their own.
use_recent_rust() {
    local folder path
    for folder in '' /usr/bin /usr/lib/rust-*/bin; do
        path=${folder:+$folder:}$PATH
        if PATH=$path command -v cargo >/dev/null &&
            is_recent_rust "$(PATH=$path rustc --version 2>/dev/null | cut -d ' ' -f 2)"; then
            PATH=$path
            return
        fi
    done
    return 1
}

# Prints apt's packages for a recent Rust: rustc and cargo, or a pair such as rustc-web or
# rustc-1.89. It prints nothing where apt has none.
recent_rust_packages() {
    local package version
    for package in $(apt-cache pkgnames rustc | grep -Ex 'rustc(-web|-[0-9.]+)?' | sort -V); do
        version=$(LC_ALL=C apt-cache policy "$package" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
        if is_recent_rust "$version"; then
            printf '%s\n' "$package" "${package/rustc/cargo}"
            return
        fi
    done
}

# Installs whatever is missing of a recent Rust, the build's needs and those given.
ensure() {
    local need words missing=()
    for need in "${BUILD_NEEDS[@]}" "$@"; do
        read -ra words <<<"$need"
        "${words[@]:1}" >/dev/null 2>&1 || missing+=("${words[0]}")
    done
    if ! use_recent_rust; then
        words=()
        if has_apt; then
            update_package_lists
            mapfile -t words < <(recent_rust_packages)
        fi
        if ((${#words[@]} == 0)); then
            echo "Rust $(oldest_rust) or later is missing. Install it, with rustup for example." >&2
            exit 1
        fi
        missing+=("${words[@]}")
    fi
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
    use_recent_rust
}
