# musl by TCC, without make or sed. The result is a copy of TCC that has musl as its C library.
lib=$OUT/lib/tcc
mkdir -p "$OUT/bin" "$lib/include/bits" objects generated
cp "$toolchain/bin/tcc" "$OUT/bin/tcc"
cp "$toolchain/lib/tcc/libtcc1.a" "$lib/libtcc1.a"

# What tools/mkalltypes.sed does: define each type once, in the headers that ask for it.
define_types() {
  while IFS= read -r line; do
    rest=${line#* }
    case $line in
      TYPEDEF*) type=${line##* } type=${type%;} line="typedef $rest" ;;
      STRUCT*) type=struct_${rest%% *} line="struct $rest" ;;
      UNION*) type=union_${rest%% *} line="union $rest" ;;
      *) printf '%s\n' "$line"; continue ;;
    esac
    echo "#if defined(__NEED_$type) && !defined(__DEFINED_$type)"
    printf '%s\n#define __DEFINED_%s\n#endif\n' "$line" "$type"
  done
}

# install_headers FROM TO. The first GCC looks in the second place.
install_headers() {
  for to in "$lib/include$2" "$OUT/i386-pc-linux-gnu/usr/include$2"; do
    mkdir -p "$to"
    for header in "$1"/*.h; do cp "$header" "$to/${header##*/}"; done
  done
}

for input in "$package/tcc-builtins.h" arch/i386/bits/alltypes.h.in include/alltypes.h.in; do
  define_types <"$input"
done >arch/i386/bits/alltypes.h
while read -r define name number; do
  [ "$define" != '#define' ] || echo "#define $name $number
#define SYS_${name#__NR_} $number"
done <arch/i386/bits/syscall.h.in >arch/i386/bits/syscall.h
echo '#define VERSION "1.2.5"' >generated/version.h
install_headers include ''
for folder in include/*/; do install_headers "${folder%/}" "/${folder#include/}"; done
install_headers arch/generic/bits /bits
install_headers arch/i386/bits /bits

compile() {
  tcc -c -nostdinc -D_XOPEN_SOURCE=700 -DSYSCALL_NO_TLS -I arch/i386 -I arch/generic -I generated \
    -I src/include -I src/internal -I include "$1" -o "$2"
}

# A file in an i386 folder replaces the portable one. TCC has no complex types, and its assembler
# lacks much of the x87. configure scripts look for functions by their old names, in compat.
count=0
for source in src/*/*.c src/malloc/mallocng/*.c compat/time32/*.c src/*/i386/*.[csS]; do
  name=${source##*/}
  case $source in
    src/complex/* | src/math/i386/* | src/fenv/i386/*) continue ;;
    src/math/* | src/fenv/*) ;;
    *) [ ! -f "${source%/*}/i386/${name%.c}.s" ] && [ ! -f "${source%/*}/i386/${name%.c}.S" ] || continue ;;
  esac
  count=$((count + 1))
  compile "$source" "objects/$count.o"
done
tcc -ar rcs "$lib/libc.a" objects/*.o
compile crt/crt1.c "$lib/crt1.o"
echo '!<arch>' >"$lib/libm.a"
