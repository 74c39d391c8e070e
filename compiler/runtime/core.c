/* The core of the library: the part that TCC needs, as one unit for germ, which has no linker.
   It goes before the program. These files keep to the C that TCC is written in, and their static
   names are unique among them and unused by TCC. */
#include "wide/word.c"
#include "wide/i64.c"
#include "wide/real.c"
#include "wide/arithmetic.c"
#include "wide/f32.c"
#include "wide/f64.c"
#include "wide/f80.c"

#include "math/value.c"
#include "math/scale.c"

#include "libc/errno.c"
#include "libc/exit.c"
#include "libc/abort.c"
#include "libc/descriptor.c"
#include "libc/path.c"
#include "libc/memory.c"
#include "libc/string.c"
#include "libc/ctype.c"
#include "libc/heap.c"
#include "libc/malloc.c"
#include "libc/sort.c"
#include "libc/buffer.c"
#include "libc/stream.c"
#include "libc/transfer.c"
#include "libc/decimal.c"
#include "libc/format.c"
#include "libc/format_float.c"
#include "libc/printf.c"
#include "libc/scan.c"
#include "libc/scan_float.c"
#include "libc/scanf.c"
#include "libc/getenv.c"
#include "libc/exec.c"
#include "libc/clock.c"
#include "libc/calendar.c"
#include "libc/zone.c"
#include "libc/longjmp.c"
#include "libc/signal.c"
#include "libc/signal_set.c"
#include "libc/mman.c"

#include "linux/system.c"
#include "linux/start.c"

#ifdef __germ__
/* germ's C has no constructors. */
void __sprout_constructors(void) {}
void __sprout_destructors(void) {}
#endif
