# The same options serve every build, so each after the first is what GCC 14 makes of itself.
# All its programs are static, and so cannot load plugins, which link-time optimisation uses.
mkdir /build
cd /build
CFLAGS_FOR_TARGET=-O2 CXXFLAGS_FOR_TARGET=-O2 /source/configure --build="$HOST" \
  --prefix="$PREFIX" --with-sysroot="$PREFIX/$HOST" --enable-languages=c,c++ \
  --enable-threads=posix --disable-bootstrap --disable-shared --disable-multilib --disable-nls \
  --disable-fixincludes --disable-lto --disable-plugin --disable-analyzer --disable-libgomp \
  --disable-libitm --disable-libquadmath --disable-libssp --disable-libvtv --disable-libcc1 \
  --disable-libstdcxx-pch --without-isl --without-zstd
make all-gcc

# GCC looks for its system root beside itself, and it is not installed yet.
sysroot=SYSROOT_CFLAGS_FOR_TARGET=--sysroot=$PREFIX/$HOST
make "$sysroot" all-target-libgcc all-target-libatomic all-target-libstdc++-v3
make -j1 "$sysroot" DESTDIR="$DESTDIR" install-gcc install-target-libgcc install-target-libatomic \
  install-target-libstdc++-v3

cd "$OUT"
cp bin/gcc bin/cc
rm -rf bin/"$HOST"-* lib*/*.la lib*/gcc/*/*/install-tools share/gcc-* share/info share/man
