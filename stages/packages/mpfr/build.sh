# Only GCC is linked with this library, and uses it from one thread.
./configure --build="$HOST" --prefix="$PREFIX/$HOST/usr" --disable-shared --disable-thread-safe \
  --disable-decimal-float --disable-float128 --disable-dependency-tracking
make -C src
install -D -m644 src/mpfr.h "$OUT/$HOST/usr/include/mpfr.h"
install -D -m644 src/.libs/libmpfr.a "$OUT/$HOST/usr/lib/libmpfr.a"
