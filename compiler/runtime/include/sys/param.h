/* BSD's limits and small macros. */
#ifndef _SYS_PARAM_H
#define _SYS_PARAM_H

#include <endian.h>
#include <limits.h>
#include <signal.h>
#include <sys/types.h>

#define MAXPATHLEN PATH_MAX
#define MAXHOSTNAMELEN 64
#define MAXSYMLINKS 20
#define NOFILE 256
#define NBBY 8
#define HZ 100
#define DEV_BSIZE 512

#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))
#define howmany(x, y) (((x) + ((y) - 1)) / (y))
#define roundup(x, y) (howmany(x, y) * (y))
#define powerof2(x) ((((x) - 1) & (x)) == 0)
#define setbit(bytes, i) ((bytes)[(i) / NBBY] |= 1 << ((i) % NBBY))
#define clrbit(bytes, i) ((bytes)[(i) / NBBY] &= ~(1 << ((i) % NBBY)))
#define isset(bytes, i) ((bytes)[(i) / NBBY] & (1 << ((i) % NBBY)))
#define isclr(bytes, i) (!isset(bytes, i))

#endif
