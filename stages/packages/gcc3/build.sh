# TCC builds only the C compiler. That builds C and C++, which GCC 10 is written in.
languages=c,c++
[ "$BUILDER" != tcc ] || languages=c

mkdir /build
cd /build
/source/configure --build="$HOST" --host="$HOST" --target="$HOST" --prefix="$PREFIX" \
  --with-sysroot="$PREFIX/$HOST" --enable-languages=$languages --disable-shared --disable-nls \
  --disable-threads --disable-multilib --enable-__cxa_atexit --enable-clocale=generic \
  --disable-libstdcxx-pch

# The headers of musl need no fixing.
set -- STMP_FIXINC= LIBGCC2_DEBUG_CFLAGS= LDFLAGS="${LDFLAGS-}"
make configure-gcc all-libiberty
install -D -m644 /source/gcc/gsyslimits.h gcc/include/syslimits.h
make -C gcc "$@" CFLAGS="$CFLAGS"
make -C gcc "$@" CFLAGS="$CFLAGS" DESTDIR="$DESTDIR" install

# The new compiler builds its C++ library. Without a seed, it would make up random names.
if [ $languages != c ]; then
  mkdir /build/libstdc++
  cd /build/libstdc++
  cp -Rf "$OUT/." "$PREFIX"
  CXX=gcc CXXFLAGS='-O2 -frandom-seed=0' /source/libstdc++-v3/configure --build="$HOST" \
    --host="$HOST" --target="$HOST" --prefix="$PREFIX" --disable-shared --disable-nls \
    --disable-multilib --enable-clocale=generic --disable-libstdcxx-pch
  make SUBDIRS='include libmath libsupc++ src'
  make SUBDIRS='include libsupc++ src' DESTDIR="$DESTDIR" install
fi

cd "$OUT"
cp bin/gcc bin/cc
rm -rf bin/"$HOST"-* bin/gccbug lib/*.la lib/gcc/*/*/install-tools libexec/gcc/*/*/install-tools info man
