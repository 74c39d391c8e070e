# make's own build.sh needs no make.
./configure --build="$HOST" --prefix="$PREFIX" --disable-nls --disable-dependency-tracking \
  --without-guile --disable-load
sh build.sh
install -D make "$OUT/bin/make"
