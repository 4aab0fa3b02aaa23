#!/usr/bin/env bash
# bare_debian.sh [RELEASE]: proves the README's two commands on a minimal Debian in a chroot, from a
# fresh clone of HEAD, because a working machine hides missing packages. Run it as root.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
need bare

own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' "Release: $own" | sed -n 1p)
system=$(mktemp -d)
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"

quietly debootstrap --variant=minbase "${1:-$own}" "$system" "$mirror"
cp /etc/hosts "$system/etc"
git clone --quiet "$root" "$system/blindside"

# The game finds itself through /proc. The mount is private, and goes with its last process.
unshare --mount --mount-proc="$system/proc" env -i PATH=/usr/sbin:/usr/bin HOME=/root \
  chroot "$system" bash -ec 'cd blindside; time ./run; time ./run test'
