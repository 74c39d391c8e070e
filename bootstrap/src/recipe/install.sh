# What follows tcc2: the patched TCC, the packages, and installing them. bootstrap.sh reads this
# once tcc2 has its expected sum, so its functions and variables are at hand.
# `cargo xtask regenerate` prints this script from the driver's recipe; do not edit it.
# shellcheck shell=sh disable=SC2046,SC2086,SC2154 # Lists are split on purpose.

# Prints the names in a list of sums.
names() {
  while read -r _ name; do echo "$name"; done
}

# ---- The toolchain to install ----
@TOOLCHAIN@

locked_sums toolchain >expected.sha256 || exit 1
check toolchain "$out/expected.sha256" "the toolchain differs from @LOCK@"
tcc_installs=$(names <expected.sha256)

# ---- The packages ----

compiler=tcc
if [ "$goal" != tcc ]; then
  run ./mkdir -p chain
  interpret "$root/stages/chain/start.sh" "$root" "$out/toolchain" "$sources" "$out/chain" \
    "$goal" "$jobs"
  echo "Built $out/chain/$goal/bin/gcc"
  [ "$prefix" ] || exit 0
  compiler=gcc
  locked_sums "chain/$goal" "stages/lock-$goal.sha256" >>expected.sha256 || exit 1
fi

# ---- Installing ----

# Replace only what an earlier installation lists, and has not been changed since.
manifest=$prefix/@MANIFEST@
ours=
for list in "$manifest" expected.sha256; do
  [ ! -f "$list" ] || while read -r line; do ours="$ours/$line/"; done <"$list"
done
for name in $(names <expected.sha256); do
  [ -e "$prefix/$name" ] || [ -h "$prefix/$name" ] || continue
  actual=$(cd "$prefix" && run "$out/sha256sum" "$name") || actual=unreadable
  case $ours in
    *"/$actual/"*) ;;
    *) fail "$prefix/$name is not Sprout's, or has been changed: move it away, or choose another folder" ;;
  esac
done

# Files appear whole or not at all, and the manifest lists them before they do.
run toolchain/bin/tcc "$root/stages/tools/install.c" -o install
run ./mkdir -p manifest
if [ -f "$manifest" ]; then run ./cp "$manifest" manifest/@MANIFEST@
else echo '# @MANIFEST_COMMENT@' >manifest/@MANIFEST@ || exit 1
fi
while read -r line; do echo "$line" || exit 1; done <expected.sha256 >>manifest/@MANIFEST@ || exit 1
run ./install manifest "$prefix" @MANIFEST@
run ./install toolchain "$prefix" $tcc_installs
[ "$goal" = tcc ] ||
  run ./install "chain/$goal" "$prefix" $(locked_sums "chain/$goal" "stages/lock-$goal.sha256" | names)
check "$prefix" "$out/expected.sha256" "the installation in $prefix is incomplete"
echo "Installed $prefix/bin/$compiler"
