# The options leave out every applet that needs the kernel's headers.
export KCONFIG_NOTIMESTAMP=1
for option in $(cat /package/options); do
  case $option in *=*) echo "CONFIG_$option" ;; *) echo "CONFIG_$option=y" ;; esac
done >wanted

# What is not wanted keeps its value from `allnoconfig`.
make allnoconfig HOSTCC="$CC" HOSTCFLAGS=
sed 's/=.*/[= ]/' wanted >patterns
grep -v -f patterns .config | cat - wanted >merged
mv merged .config
make oldconfig HOSTCC="$CC" HOSTCFLAGS=
make CC="$CC" HOSTCC="$CC" HOSTCFLAGS= EXTRA_CFLAGS="$CFLAGS" busybox
install -D busybox "$OUT/bin/busybox"
