/* Scripts have the allocator of the core. */
#include "../core/heap.c"
