/* The core's part of <sys/stat.h>. */
#include <sprout/core/sys/types.h>

int mkdir(const char *, mode_t);
