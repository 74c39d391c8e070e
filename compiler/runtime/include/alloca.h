/* Memory that lasts until the calling function returns. */
#ifndef _ALLOCA_H
#define _ALLOCA_H

#include <sprout/types.h>

#if defined __sprout__ || defined __GNUC__
#define alloca(size) __builtin_alloca(size)
#else
void *alloca(size_t);
#endif

#endif
