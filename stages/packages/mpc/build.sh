# Only GCC is linked with this library.
./configure --build="$HOST" --prefix="$PREFIX/$HOST/usr" --disable-shared \
  --disable-dependency-tracking
make -C src
install -D -m644 src/mpc.h "$OUT/$HOST/usr/include/mpc.h"
install -D -m644 src/.libs/libmpc.a "$OUT/$HOST/usr/lib/libmpc.a"
