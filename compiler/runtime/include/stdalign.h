/* Alignment. */
#ifndef _STDALIGN_H
#define _STDALIGN_H

#ifdef __TINYC__
#define alignas(bytes) __attribute__((aligned(bytes)))
#define alignof __alignof__
#else
#define alignas _Alignas
#define alignof _Alignof
#endif
#define __alignas_is_defined 1
#define __alignof_is_defined 1

#endif
