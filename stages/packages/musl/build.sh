# The C library goes where GCC and ld look: in the target's own folder, as their system root.
./configure --build="$HOST" --target="$HOST" --prefix="$PREFIX/$HOST/usr" --disable-shared \
  --disable-wrapper
make install DESTDIR="$DESTDIR"
