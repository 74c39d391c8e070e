# Numbers in a condition are intmax_t or uintmax_t.
cat >test.c <<'END'
#include <assert.h>
#if !(0xffffffff + 1) || 1 << 32 != 4294967296 || -1 > 0xffffffff || -1 < 0u
#error too narrow
#endif
#if 0 && 1 / 0
#endif
int main(void) {}
END
"$TCC" -Werror test.c -o test
./test
