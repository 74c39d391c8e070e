# Only GCC is linked with this library. Its portable C needs no m4.
./configure --build="$HOST" --prefix="$PREFIX/$HOST/usr" --disable-shared --disable-assembly \
  M4=m4-not-needed
make SUBDIRS='mpn mpz mpq mpf printf scanf rand'
install -D -m644 gmp.h "$OUT/$HOST/usr/include/gmp.h"
install -D -m644 .libs/libgmp.a "$OUT/$HOST/usr/lib/libgmp.a"
