/* The core's part of <sys/mman.h>. */
#include <sprout/types.h>

#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4
#define MAP_PRIVATE 2
#define MAP_ANONYMOUS 0x20

int mprotect(void *, size_t, int);
