# What start.sh and run.sh share. Both work in the chain's folder, with these variables:
# $stages and $patches (the project's), $sources (the tarballs), $target and $jobs.

fail() {
  echo "error: $*" >&2
  exit 1
}

# read_pin PACKAGE: sets the variables of its `source` file, and checks that its tarball is there.
read_pin() {
  . "$stages/packages/$1/source"
  [ -f "$sources/$file" ] || fail "$sources/$file is missing: \`cargo xtask fetch\` downloads it"
}

# check_source PACKAGE: the same, and the tarball must have its pinned sum.
check_source() {
  read_pin "$1"
  actual=$(sha256sum - <"$sources/$file") || exit 1
  [ "${actual%% *}" = "$sha256" ] ||
    fail "$sources/$file has the SHA-256 ${actual%% *}, but $1 is pinned to $sha256"
}

# Prints the names and sums of a package's recipe and patches, without the folders above them.
describe_package() {
  for input in "$stages/packages/$1"/* "$patches/$1"/*.patch; do
    [ ! -f "$input" ] || echo "${input##*/} $(sha256sum - <"$input")"
  done
}
