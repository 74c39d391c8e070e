/* The macros of the ILP32 data model. */
#define __ILP32__ 1
#define _ILP32 1
#define __LONG_MAX__ 0x7fffffffL
#define __SIZE_MAX__ 0xffffffffU
#define __PTRDIFF_MAX__ 0x7fffffff
#define __SIZE_TYPE__ unsigned int
#define __PTRDIFF_TYPE__ int
#define __INT64_TYPE__ long long
#define __UINT64_TYPE__ unsigned long long
#define __INTPTR_TYPE__ int
#define __UINTPTR_TYPE__ unsigned int
#define __INTMAX_TYPE__ long long
#define __UINTMAX_TYPE__ unsigned long long
