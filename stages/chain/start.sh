# usage: sh start.sh PROJECT TOOLCHAIN SOURCES WORK TARGET JOBS (folders by absolute paths)
#
# Takes the chain from the installed TCC to TARGET, and leaves the result in WORK/TARGET.
# This part runs in the user's shell, with no program but those that it builds. It makes musl and
# BusyBox, whose shell then runs run.sh.

case ${YASH_VERSION+yash} in yash) set +o posixlycorrect ;; esac
case ${ZSH_VERSION+zsh} in zsh) emulate sh ;; esac
stages=$1/stages patches=$1/patches toolchain=$2 sources=$3 work=$4 target=$5 jobs=$6
LC_ALL=C
export LC_ALL
unset IFS CDPATH CPATH C_INCLUDE_PATH LIBRARY_PATH
umask 022
. "$stages/chain/common.sh"

cd "$work" || exit 1
if [ ! -f .sprout-chain ]; then
  for entry in *; do
    [ ! -e "$entry" ] || fail "$work is not Sprout's: move it away, or choose another folder"
  done
  echo 'Everything in this folder is made, and may be deleted, by the chain.' >.sprout-chain || exit 1
fi

"$toolchain/bin/tcc" "$stages/tools/mkdir.c" -o mkdir ||
  fail 'the chain needs a kernel that runs i386 programs'
./mkdir -p tools logs store || exit 1
for tool in mkdir cp sha256sum patch unpack private-root; do
  "$toolchain/bin/tcc" "$stages/tools/$tool.c" -o "tools/$tool" || exit 1
done

# Functions, since a folder's name may hold a colon and a shell may have built-ins of these names.
mkdir() { "$work/tools/mkdir" "$@"; }
cp() { "$work/tools/cp" "$@"; }
sha256sum() { "$work/tools/sha256sum" "$@"; }
tcc() { "$work/store/musl-by-tcc/bin/tcc" "$@"; }

# Builds a package by its `by-tcc.sh`, which runs in the source and installs into $OUT.
build() {
  OUT=$work/store/$1-by-tcc package=$stages/packages/$1
  mkdir -p "first/$1" "$OUT"
  "$work/tools/unpack" -s1 "$sources/$file" "first/$1"
  cd "first/$1"
  for patch in "$patches/$1"/*.patch; do
    [ ! -f "$patch" ] || "$work/tools/patch" -p1 -i "$patch"
  done
  . "$package/by-tcc.sh"
}

print_end() {
  set --
  while IFS= read -r line; do
    [ $# -lt 30 ] || shift
    set -- "$@" "$line"
  done
  printf '%s\n' "$@"
}

key=$(
  for input in "$toolchain/bin/tcc" "$toolchain/lib/tcc/libtcc1.a" "$stages/chain/start.sh"; do
    sha256sum - <"$input"
  done
  describe_package musl
  describe_package busybox
)
key=$(echo "$key" | sha256sum -)
built=
[ ! -f first/key ] || read -r built <first/key
if [ "$built" != "$key" ] ||
  ! sha256sum -c first/sums >/dev/null 2>&1; then
  [ ! -f busybox ] || ./busybox rm -rf first store/musl-by-tcc store/busybox-by-tcc
  mkdir -p first && : >first/key || exit 1
  for name in musl busybox; do
    check_source $name
    echo "$name-by-tcc ..." >&2
    : >"first/$name.started"
    # Within an `if` or before `||`, a shell would ignore -e.
    (set -e; build $name; times) >"logs/$name-by-tcc.log" 2>&1
    if [ $? != 0 ]; then
      print_end <"logs/$name-by-tcc.log" >&2
      fail "$name-by-tcc failed; its log is $work/logs/$name-by-tcc.log"
    fi
  done
  store/busybox-by-tcc/bin/busybox cp -f store/busybox-by-tcc/bin/busybox busybox || exit 1
  ./busybox find busybox store/musl-by-tcc store/busybox-by-tcc -type f \
    -exec tools/sha256sum {} + >first/sums && echo "$key" >first/key || exit 1
fi

./busybox env -i ./busybox sh "$stages/chain/run.sh" "$stages" "$patches" "$sources" "$target" "$jobs"
