/* The core's part of <sys/types.h>. */
#ifndef _SPROUT_CORE_SYS_TYPES_H
#define _SPROUT_CORE_SYS_TYPES_H

#include <sprout/types.h>

typedef unsigned int mode_t;

#endif
