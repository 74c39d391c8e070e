#!/bin/sh
# Builds TCC 0.9.27 from the seed, and then GCC if asked, with no compiler and no Rust.
# `cargo xtask regenerate` prints this script from the driver's recipe; do not edit it.
# shellcheck disable=SC2034,SC2086,SC3040,SC3045,SC1090 # For lists, install.sh, yash and ksh93.

case ${YASH_VERSION+yash} in yash) set +o posixlycorrect ;; esac
set -f
LC_ALL=C
export LC_ALL
unset IFS CDPATH

usage() {
  echo 'usage: sh stages/bootstrap.sh TCC_SOURCE_DIR OUT_DIR [OPTION...]'
  echo '   or, in a kit: sh bootstrap.sh [OPTION...]'
  echo 'Leaves tcc0, tcc1 and tcc2 in OUT_DIR.'
  echo '  --awk CMD       run the awk seed with CMD, in place of the sh seed'
  echo '  --prefix DIR    also install DIR/bin/tcc, and with --to DIR/bin/gcc'
  echo '  --to TARGET     go on from TCC to a target of stages/packages/plan, such as gcc3 or gcc'
  echo "  --sources DIR   where the packages' tarballs are; a kit has its own"
  echo "  -j N            how many programs a package's build may run at once"
}

wrong_usage() {
  usage >&2
  exit 2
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

seed() {
  if [ "$awk" ]; then $awk -f "$root/stages/seed/germ.awk" -- "$@" || fail "$awk failed: $*"
  else interpret "$root/stages/seed/germ.sh" "$@"
  fi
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

# locked_sums FOLDER [LOCK]: the sums for one folder of the driver's output, without its name.
locked_sums() {
  found=
  while read -r sum name || [ "$sum" ]; do
    case $name in "$1"/*) found=yes; echo "$sum  ${name#"$1"/}" ;; esac
  done <"$root/${2-stages/lock.sha256}"
  [ "$found" ] || fail "${2-stages/lock.sha256} has no sums for $1"
}

# Whether the plan of the packages has this target.
is_target() {
  [ -f "$root/stages/packages/plan" ] || return
  while read -r word name _; do
    [ "$word $name" != "target $1" ] || return 0
  done <"$root/stages/packages/plan"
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
awk='' prefix='' goal=tcc sources=$root/sources jobs=''
while [ $# -gt 0 ]; do
  case $1 in
    --awk | --prefix | --to | --sources | -j) option=$1 value=${2-}; [ $# = 1 ] || shift ;;
    --*=*) option=${1%%=*} value=${1#*=} ;;
    -j*) option=-j value=${1#-j} ;;
    -h | --help) usage; exit 0 ;;
    -*) wrong_usage ;;
    *) option=operand value=$1 ;;
  esac
  shift
  [ "$value" ] || wrong_usage
  make_absolute "$value"
  case $option in
    --awk) awk=$value ;;
    --prefix) prefix=$absolute ;;
    --sources) sources=$absolute ;;
    --to) goal=$value ;;
    -j) case $value in 0* | *[!0-9]*) wrong_usage ;; *) jobs=$value ;; esac ;;
    operand)
      if [ -z "$tcc_source" ]; then tcc_source=$absolute
      elif [ -z "$out" ]; then out=$absolute
      else wrong_usage
      fi
      ;;
    *) wrong_usage ;;
  esac
done
[ "$out" ] || wrong_usage
if [ "$goal" != tcc ] && ! is_target "$goal"; then
  echo "bootstrap.sh: there is no target $goal here; a kit needs \`kit --to $goal\`" >&2
  exit 2
fi
[ -f "$tcc_source/tcc.c" ] || fail "$tcc_source holds no tcc.c"

# ---- The output folder ----

[ -d "$out" ] || mkdir -p "$out" || fail "cannot make $out"
cd "$out" || fail "cannot enter $out"
if [ ! -f .sprout-script ]; then
  for name in cp germ germ-min mkdir patch patched-tcc runtime series sha256sum tcc tcc0 tcc1 tcc2 toolchain expected.sha256 install manifest; do
    [ ! -s "$name" ] && [ ! -d "$name" ] && [ ! -h "$name" ] ||
      fail "$out/$name is not Sprout's: move it away, or choose another folder"
  done
  echo 'bootstrap.sh works in this folder.' >.sprout-script || fail "cannot write in $out"
fi
# A kit's one executable file is only borrowed.
[ -z "$in_kit" ] || trap ': >"$out/germ-min"' EXIT

# ---- From the seed to tcc2 ----

# The seed compiles its own C source to an i386 program.
echo germ-min
seed "$root"/stages/germ/min.c -o germ-min
[ -x germ-min ] || chmod +x germ-min || fail 'cannot make germ-min executable'

# The full germ knows enough C for TCC.
echo germ
run ./germ-min "$root"/stages/germ/full.c -o germ

# What this script needs beyond the shell, it builds.
echo mkdir
run ./germ -I "$root"/compiler/runtime/include/sprout/core -I "$root"/compiler/runtime/include "$root"/compiler/runtime/core.c "$root"/stages/tools/mkdir.c -o mkdir
echo cp
run ./germ -I "$root"/compiler/runtime/include/sprout/core -I "$root"/compiler/runtime/include "$root"/compiler/runtime/core.c "$root"/stages/tools/cp.c -o cp
echo sha256sum
run ./germ -I "$root"/compiler/runtime/include/sprout/core -I "$root"/compiler/runtime/include "$root"/compiler/runtime/core.c "$root"/stages/tools/sha256sum.c -o sha256sum

# Work on copies, so that no folder's name reaches a result.
echo sources
tcc_files='
  COPYING elf.h i386-asm.c i386-asm.h i386-gen.c i386-link.c i386-tok.h lib/alloca86.S
  lib/alloca86_64.S lib/libtcc1.c libtcc.c libtcc.h stab.def stab.h tcc.c tcc.h tccasm.c tccelf.c
  tccgen.c tccpp.c tccrun.c tcctok.h tcctools.c x86_64-asm.h x86_64-gen.c x86_64-link.c'
copy "$tcc_source" tcc $tcc_files
check_tcc_source tcc
echo '#define TCC_VERSION "0.9.27"' >tcc/config.h || exit 1
core_files='
  core.c core/floating.c core/heap.c core/stand_ins.c include/setjmp.h
  include/sprout/core/ctype.h include/sprout/core/errno.h include/sprout/core/fcntl.h
  include/sprout/core/inttypes.h include/sprout/core/limits.h include/sprout/core/math.h
  include/sprout/core/stdio.h include/sprout/core/stdlib.h include/sprout/core/string.h
  include/sprout/core/sys/mman.h include/sprout/core/sys/stat.h include/sprout/core/sys/syscall.h
  include/sprout/core/sys/time.h include/sprout/core/sys/types.h include/sprout/core/time.h
  include/sprout/core/unistd.h include/sprout/core/wide.h include/sprout/runtime.h
  include/sprout/system.h include/sprout/types.h include/stdarg.h libc/buffer.c libc/calendar.h
  libc/clock.c libc/ctype.c libc/date.c libc/decimal.c libc/decimal.h libc/descriptor.c
  libc/errno.c libc/error.c libc/exit.c libc/format.c libc/format.h libc/getenv.c libc/internal.h
  libc/longjmp.c libc/malloc.c libc/memory.c libc/path.c libc/printf.c libc/protect.c libc/scan.c
  libc/scan.h libc/scan_float.c libc/sort.c libc/stream.c libc/stream.h libc/string.c
  libc/transfer.c linux/start.c linux/system.c math/scale.c math/value.c tcc/constructors.c
  tcc/helpers.c tcc/start.S wide/arithmetic.c wide/i64.c wide/real.c wide/real.h wide/word.c
  wide/word.h'
copy "$root"/compiler/runtime runtime $core_files

# Unpatched TCC.
echo tcc0
core_headers='
  -Iruntime/include/sprout/core -Iruntime/include'
tcc_macros='
  -DTCC_TARGET_I386 -DONE_SOURCE=1 -DCONFIG_TCC_STATIC'
run ./germ $core_headers runtime/core.c -DCONFIG_TCCBOOT $tcc_macros tcc/tcc.c -o tcc0

# TCC built by TCC. If tcc0 is right, no trace of its compiler is left.
echo tcc1
core_sources='
  runtime/tcc/start.S runtime/tcc/helpers.c tcc/lib/alloca86.S runtime/tcc/constructors.c
  runtime/core.c'
run ./tcc0 -static -nostdlib -nostdinc $core_headers $core_sources -DCONFIG_TCCBOOT $tcc_macros tcc/tcc.c -o tcc1

# Once more, to show that this is a fixed point.
echo tcc2
run ./tcc1 -static -nostdlib -nostdinc $core_headers $core_sources -DCONFIG_TCCBOOT $tcc_macros tcc/tcc.c -o tcc2

check "$root" stages/inputs.sha256 "the inputs differ from stages/inputs.sha256"
{ locked_sums sh; locked_sums tools; } >expected.sha256 || exit 1
check . expected.sha256 "the results differ from stages/lock.sha256"
echo 'Every input and every stage has its expected sum:'
run ./sha256sum tcc1 tcc2
echo 'The seed built the sha256sum that says so, and a bad seed could make it lie. This cannot'
echo 'replace an outside check: run sha256sum -c stages/inputs.sha256 with a program and a list'
echo 'that you already trust.'
[ "$prefix" ] || [ "$goal" != tcc ] || exit 0
. "$root/stages/install.sh"
