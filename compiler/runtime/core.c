/* The core of the library: what TCC and the stage tools need, as one unit for germ, which has no
   linker. These files keep to the C that germ accepts, and their static names are all different.
   They need only the headers in include/sprout/core, and a few that are short as they stand. */
#define __SPROUT_CORE

#include "wide/word.c"
#include "wide/i64.c"
#include "wide/real.c"
#include "wide/arithmetic.c"
#include "core/floating.c"
#include "math/value.c"
#include "math/scale.c"

#include "libc/errno.c"
#include "libc/error.c"
#include "libc/exit.c"
#include "libc/descriptor.c"
#include "libc/path.c"
#include "libc/protect.c"
#include "libc/getenv.c"
#include "libc/clock.c"
#include "libc/date.c"
#include "libc/longjmp.c"

#include "libc/memory.c"
#include "libc/string.c"
#include "libc/ctype.c"
#include "core/heap.c"
#include "libc/malloc.c"
#include "libc/sort.c"

#include "libc/buffer.c"
#include "libc/stream.c"
#include "libc/transfer.c"
#include "libc/format.c"
#include "libc/printf.c"
#include "libc/decimal.c"
#include "libc/scan.c"
#include "libc/scan_float.c"
#include "core/stand_ins.c"

#include "linux/system.c"
#include "linux/start.c"
