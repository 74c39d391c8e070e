# GCC 10 is the last that GCC 3 can compile, and can itself compile GCC 14. It is built once, as an
# i386 program that makes x86-64 programs, and is not installed.
target=x86_64-pc-linux-musl
headers=$PREFIX/include/c++/10
mkdir /build
cd /build

# Once it has built musl, it builds its own C++ library. g++ would try to link with that already.
if [ "$BUILDER" = gcc10 ]; then
  CXX=$CC /source/libstdc++-v3/configure --build=$target --host=$target \
    --prefix="$PREFIX/$target/usr" --with-gxx-include-dir="$headers" --disable-shared \
    --disable-multilib --disable-nls --disable-libstdcxx-pch --disable-libstdcxx-filesystem-ts \
    --disable-libstdcxx-dual-abi
  make SUBDIRS='include libsupc++ src'
  make SUBDIRS='include libsupc++ src' DESTDIR="$DESTDIR" install
  return
fi

# The i386 binutils can make x86-64 programs, but not by default.
mkdir -p "$OUT/$target/bin" "$PREFIX/$target/usr/include"
printf '#!/bin/sh\nexec %s/bin/as --64 "$@"\n' "$PREFIX" >"$OUT/$target/bin/as"
printf '#!/bin/sh\nexec %s/bin/ld -m elf_x86_64 "$@"\n' "$PREFIX" >"$OUT/$target/bin/ld"
chmod +x "$OUT/$target"/bin/*
cp -R "$OUT/$target" "$PREFIX"
for tool in ar nm objcopy objdump ranlib readelf strip; do
  ln -s "$PREFIX/bin/$tool" "$PREFIX/$target/bin/$tool"
done

# With --enable-checking=no, its exceptions would break.
CFLAGS_FOR_TARGET=-O1 /source/configure --build="$HOST" --host="$HOST" --target=$target \
  --prefix="$PREFIX" --with-sysroot="$PREFIX/$target" --with-gxx-include-dir="$headers" \
  --without-headers --with-newlib --enable-languages=c,c++ --enable-checking=release \
  --enable-initfini-array --disable-bootstrap --disable-shared --disable-multilib --disable-nls \
  --disable-threads --disable-lto --disable-plugin --disable-analyzer --disable-decimal-float \
  --disable-gcov --without-isl --with-stage1-ldflags=
make all-gcc
make all-target-libgcc
make -j1 DESTDIR="$DESTDIR" install-gcc install-target-libgcc
rm -rf "$OUT"/libexec/gcc/*/*/install-tools "$OUT"/lib/gcc/*/*/install-tools
