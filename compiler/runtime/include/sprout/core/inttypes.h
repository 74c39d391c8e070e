/* The core's part of <inttypes.h> and <stdint.h>. */
#ifndef _SPROUT_CORE_INTTYPES_H
#define _SPROUT_CORE_INTTYPES_H

typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned int uint32_t;
#ifdef __LP64__
typedef long int64_t, intptr_t;
typedef unsigned long uint64_t, uintptr_t;
#else
typedef long long int64_t;
typedef unsigned long long uint64_t;
typedef int intptr_t;
typedef unsigned int uintptr_t;
#endif

#endif
