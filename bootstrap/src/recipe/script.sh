#!/bin/sh
# Builds TCC 0.9.27 from the seed, with no compiler and no Rust.
# `cargo xtask regenerate` prints this script from the driver's recipe; do not edit it.
# shellcheck disable=SC2086,SC3040,SC3045,SC1090 # Lists are split on purpose; see yash and ksh93.

case ${YASH_VERSION+yash} in yash) set +o posixlycorrect ;; esac
set -f
LC_ALL=C
export LC_ALL
unset IFS CDPATH

usage() {
  echo 'usage: sh stages/bootstrap.sh TCC_SOURCE_DIR OUT_DIR [--prefix DIR]'
  echo '   or, in a kit: sh bootstrap.sh [--prefix DIR]'
  echo 'Leaves tcc0, tcc1 and tcc2 in OUT_DIR. --prefix also installs DIR/bin/tcc.'
}

fail() {
  echo "bootstrap.sh: $*" >&2
  exit 1
}

# Sets $absolute to a path that still holds after a change of folder.
make_absolute() {
  case $1 in /*) absolute=$1 ;; *) absolute=$PWD/$1 ;; esac
}

# Runs an i386 program. On other machines, set SPROUT_I386_RUNNER=qemu-i386.
run() {
  ${SPROUT_I386_RUNNER:+"$SPROUT_I386_RUNNER"} "$@" || fail "this command failed: $*"
}

# Runs a script with the present shell, which may be the only program there is.
# Setting a limit makes ksh93 fork; a subshell that it only simulates is many times slower.
interpret() {
  (ulimit -c 0 2>/dev/null; script=$1; shift; set +f; . "$script") || fail "this script failed: $*"
}

# copy FROM_FOLDER TO_FOLDER FILE...
copy() {
  from=$1 to=$2 made=
  shift 2
  for file; do
    target=$to/$file
    [ "${target%/*}" = "$made" ] || run ./mkdir -p "${target%/*}"
    made=${target%/*}
    run ./cp "$from/$file" "$target"
  done
}

# check FOLDER LIST COMPLAINT: the files in FOLDER must have the sums in LIST.
check() {
  (cd "$1" && run "$out/sha256sum" -c "$2") || fail "$3"
}

check_tcc_source() {
  check "$1" "$root/stages/tcc.sha256" "$tcc_source is not unchanged TCC 0.9.27"
}

# Prints the lock file's sums for one folder of the driver's output, without that folder's name.
locked_sums() {
  found=
  while read -r sum name || [ "$sum" ]; do
    case $name in "$1"/*) found=yes; echo "$sum  ${name#*/}" ;; esac
  done <"$root/@LOCK@"
  [ "$found" ] || fail "@LOCK@ has no sums for $1"
}

# Whether the list $2 holds the present sum of the file $1 under the prefix.
is_listed() {
  [ -f "$2" ] && actual=$(cd "$prefix" && run "$out/sha256sum" "$1") || return
  while read -r line; do [ "$line" = "$actual" ] && return; done <"$2"
  return 1
}

# ---- Arguments ----

# A kit's own bootstrap.sh, one folder up, reads this script. The kit holds both operands.
case $0 in */*) make_absolute "${0%/*}" ;; *) absolute=$PWD ;; esac
if [ -f "$absolute/stages/bootstrap.sh" ]; then
  root=$absolute tcc_source=$absolute/tcc out=$absolute/out in_kit=yes
else
  root=$absolute/.. tcc_source='' out='' in_kit=
fi
prefix=
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) usage; exit 0 ;;
    --prefix) [ "${2-}" ] || { usage >&2; exit 2; }; make_absolute "$2"; prefix=$absolute; shift ;;
    --prefix=?*) make_absolute "${1#*=}"; prefix=$absolute ;;
    -* | '') usage >&2; exit 2 ;;
    *)
      make_absolute "$1"
      if [ -z "$tcc_source" ]; then tcc_source=$absolute
      elif [ -z "$out" ]; then out=$absolute
      else usage >&2; exit 2
      fi
      ;;
  esac
  shift
done
[ "$out" ] || { usage >&2; exit 2; }
[ -f "$tcc_source/tcc.c" ] || fail "$tcc_source holds no tcc.c"

# ---- The output folder ----

[ -d "$out" ] || mkdir -p "$out" || fail "cannot make $out"
cd "$out" || fail "cannot enter $out"
if [ ! -f .sprout-script ]; then
  for name in @WRITTEN@ expected.sha256; do
    [ ! -s "$name" ] && [ ! -d "$name" ] && [ ! -h "$name" ] ||
      fail "$out/$name is not Sprout's: move it away, or choose another folder"
  done
  echo 'bootstrap.sh works in this folder.' >.sprout-script || fail "cannot write in $out"
fi
# A kit's one executable file is only borrowed.
[ -z "$in_kit" ] || trap ': >"$out/germ-min"' EXIT

# ---- From the seed to tcc2 ----
@BOOTSTRAP@

{ locked_sums sh; locked_sums tools; } >expected.sha256 || exit 1
check . expected.sha256 "the results differ from @LOCK@"
echo 'Every stage has its expected sum:'
run ./sha256sum tcc1 tcc2
[ "$prefix" ] || exit 0

# ---- The toolchain to install ----
@TOOLCHAIN@

locked_sums toolchain >expected.sha256 || exit 1
check toolchain "$out/expected.sha256" "the toolchain differs from @LOCK@"

# Replace only what an earlier installation lists, and has not been changed since.
manifest=$prefix/@MANIFEST@
files=
while read -r sum name; do
  files="$files $name"
  [ ! -e "$prefix/$name" ] && [ ! -h "$prefix/$name" ] ||
    is_listed "$name" "$manifest" || is_listed "$name" expected.sha256 ||
    fail "$prefix/$name is not Sprout's, or has been changed: move it away, or choose another folder"
done <expected.sha256
run ./mkdir -p "$prefix"
[ -f "$manifest" ] || echo '# @MANIFEST_COMMENT@' >"$manifest" || exit 1
locked_sums toolchain >>"$manifest" || exit 1
copy toolchain "$prefix" $files
check "$prefix" "$out/expected.sha256" "the installation in $prefix is incomplete"
echo "Installed $prefix/bin/tcc"
