# Builds one package, inside its private root. The checked tarball is the standard input.
# The package's build.sh runs in the unpacked and patched source, and installs into $OUT.
set -eu
PREFIX=/sprout DESTDIR=/out
OUT=$DESTDIR$PREFIX
inner='' omit=''
. /package/source

decompress() {
  case $1 in
    *.gz) gunzip ;;
    *.bz2) bunzip2 ;;
    *.xz) unxz ;;
    *) cat ;;
  esac
}

# Debian wraps some tarballs in another.
unwrap() {
  if [ "$inner" ]; then tar -xO "$inner" | decompress "$inner"; else cat; fi
}

mkdir -p /source "$OUT/share/licenses/$PACKAGE"
cd /source
set -f
decompress "$file" | unwrap | tar -xo --strip-components=1 ${omit:+$(printf ' --exclude=%s' $omit)}
set +f
exec </dev/null
for patch in /patches/*.patch; do
  [ ! -f "$patch" ] || patch -p1 -i "$patch"
done
cp $licenses "$OUT/share/licenses/$PACKAGE"

set -x
. /package/build.sh
