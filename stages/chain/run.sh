# Follows packages/plan up to a target, in BusyBox's shell. start.sh calls it in the chain's folder.
#
# store/STEP holds what a step installed. store/STEP.key is the sum of all that the step can read,
# followed by the sum of that result. A step runs only if either has changed, so a step that gives
# the same bytes as before lets the later ones stand.
set -eu -o pipefail
stages=$1 patches=$2 sources=$3 target=$4 jobs=$5
. "$stages/chain/common.sh"

work=$PWD
./busybox mkdir -p bin
for applet in $(./busybox --list); do
  [ -h "bin/$applet" ] || ./busybox ln -s ../busybox "bin/$applet"
done
# A relative PATH works whatever the folder is called; so nothing here changes folder.
export PATH=bin LC_ALL=C
jobs=${jobs:-$(nproc)}

# A build that outlives its run keeps the lock.
exec 9>lock
flock -n 9 || { echo "waiting for another run in $work" >&2; flock 9; }

# Prints the sum and name of each file in a folder.
list_sums() {
  find "$1" -type f -print0 | sort -z | xargs -0 -r sha256sum | sed "s|  $1/|  |"
}

# Prints one sum for a step's result.
sum_result() {
  { list_sums "store/$1"; find "store/$1" -type f -perm -100 | sort; } | sha256sum | cut -c1-64
}

duration() {
  printf '%d:%02d' $(($1 / 60)) $(($1 % 60))
}

# report STEP STATE
report() {
  [ ! -t 2 ] || printf '\r' >&2
  printf '%-20s %-10s\n' "$1" "$2" >&2
}

# report_times STEP SECONDS. A log ends with what `times` said of the step's programs.
report_times() {
  processor=$(tail -n1 "logs/$1.log" | awk -F '[ms]' '{ printf "%d", 60 * ($1 + $3) + $2 + $4 + 0.5 }')
  report "$1" "$(duration "$2") (processor time $(duration "$processor"))"
}

# Shows a running clock on a terminal, until `stop_clock`.
start_clock() {
  started=$(date +%s)
  if [ ! -t 2 ]; then
    echo "$1 ..." >&2
    return
  fi
  while kill -0 $$ 2>/dev/null; do
    printf '\r%-20s %s' "$1" "$(duration $(($(date +%s) - started)))" >&2
    sleep 1
  done 9>&- &
  clock=$!
}

stop_clock() {
  [ -z "$clock" ] || kill "$clock"
  clock=
}

clock=
trap stop_clock EXIT

# make_root PACKAGE NEED...: a later need's files replace an earlier one's.
make_root() {
  rm -rf root
  mkdir -p root/sprout/bin root/usr root/tmp root/patches
  cp -R "$stages/packages/$1" root/package
  [ ! -d "$patches/$1" ] || cp -R "$patches/$1/." root/patches
  cp "$stages/chain/step.sh" root
  shift
  for need; do cp -Rf "store/$need/." root/sprout; done
  for applet in $(root/sprout/bin/busybox --list); do
    [ -e "root/sprout/bin/$applet" ] || ln -s busybox "root/sprout/bin/$applet"
  done
  ln -s sprout/bin root/bin
  ln -s ../sprout/bin root/usr/bin
}

# ---- The words of the plan ----

# with NAME=VALUE...: the environment of the steps that follow.
with() {
  for setting; do printf '%s\n' "$setting"; done >settings
}

# step PACKAGE-by-BUILDER NEED...
step() {
  name=$1 package=${1%-by-*} log=logs/$1.log
  shift
  key=$(
    echo "$name"
    cat settings "$stages/chain/step.sh"
    describe_package "$package"
    for need; do tail -n1 "store/$need.key" || exit; done
  ) || fail "$name needs a step that the plan has not made yet"
  key=$(echo "$key" | sha256sum | cut -c1-64)
  if [ -d "store/$name" ] && [ "$(head -n1 "store/$name.key" 2>/dev/null)" = "$key" ] &&
    [ "$(tail -n1 "store/$name.key")" = "$(sum_result "$name")" ]; then
    report "$name" 'up to date'
    return
  fi

  start_clock "$name"
  check_source "$package"
  make_root "$package" "$@"
  set -- PATH=/sprout/bin LC_ALL=C "MAKEFLAGS=-j$jobs" "PACKAGE=$package" "BUILDER=${name##*-by-}"
  while read -r setting; do set -- "$@" "$setting"; done <settings
  set -- tools/private-root root /bin/env -i "$@" sh /step.sh
  if ! ("$@" && times) <"$sources/$file" >"$log" 2>&1; then
    stop_clock
    report "$name" failed
    tail -n 30 "$log" >&2
    fail "$name failed; its log is $work/$log, and its files are in $work/root"
  fi
  links=$(find root/out ! -type f ! -type d)
  [ -z "$links" ] || fail "$name installs something other than plain files:" $links
  rm -rf "store/$name" "store/$name.key"
  mv root/out/sprout "store/$name"
  { echo "$key"; sum_result "$name"; } >"store/$name.key"
  rm -rf root
  stop_clock
  report_times "$name" $(($(date +%s) - started))
}

# target NAME STEP...: if it is the one asked for, gathers the steps' files, checks them and ends.
# NAME-again must have the same files as NAME.
target() {
  [ "$1" = "$target" ] || return 0
  shift
  locked_as=${target%-again}
  rm -rf "$target"
  mkdir "$target"
  for name; do cp -Rf "store/$name/." "$target"; done
  {
    echo "# Sprout lock, version 1: every artifact, by its path in the output folder."
    list_sums "$target" | sed "s|  |  chain/$locked_as/|"
  } >"$target.sha256"
  lock=stages/lock-$locked_as.sha256
  tr -d '\r' <"$stages/${lock#*/}" >locked || : >locked
  if ! cmp -s locked "$target.sha256"; then
    diff -U0 locked "$target.sha256" | grep '^[-+][0-9a-f]' | head -n 20 >&2 || :
    fail "the files differ from $lock. If you changed a package, copy $work/$target.sha256 over it"
  fi
  echo "Every file has its sum in $lock." >&2
  exit 0
}

# start.sh has made these, and left the times at which it did.
for package in musl busybox; do
  name=$package-by-tcc
  sum_result "$name" >"store/$name.key"
  if [ -f "first/$package.started" ]; then
    started=$(date -r "first/$package.started" +%s)
    report_times "$name" $(($(date -r "logs/$name.log" +%s) - started))
    rm "first/$package.started"
  else
    report "$name" 'up to date'
  fi
done

with
. "$stages/packages/plan"
fail "the plan has no target $target"
