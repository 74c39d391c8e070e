# The i386 binutils that GCC 3 builds also serve the first compilers for x86-64.
more=
[ "$BUILDER" != gcc3 ] || more='--enable-64-bit-bfd --enable-targets=x86_64-pc-linux-musl'

# The system root lies in the prefix, so ld finds it wherever that is moved, and never reads the
# host's libraries. libtool cannot measure the longest command here, and would guess too low.
export lt_cv_sys_max_cmd_len=131072
mkdir /build
cd /build
/source/configure --build="$HOST" --prefix="$PREFIX" --with-sysroot="$PREFIX/$HOST" $more \
  --disable-nls --disable-werror --disable-shared --disable-plugins --disable-gprof \
  --disable-libctf --disable-dependency-tracking --enable-deterministic-archives
make MAKEINFO=true all-gas all-ld all-binutils

install -D gas/as-new "$OUT/bin/as"
install ld/ld-new "$OUT/bin/ld"
for program in ar nm-new objcopy objdump ranlib readelf size strings strip-new addr2line; do
  install "binutils/$program" "$OUT/bin/${program%-new}"
done

# GCC looks here, so that it needs no PATH.
mkdir -p "$OUT/$HOST/bin"
cp "$OUT/bin/as" "$OUT/bin/ld" "$OUT/$HOST/bin"
