/* What the library's files share, apart from streams (stream.h) and text conversion. */
#ifndef _LIBC_INTERNAL_H
#define _LIBC_INTERNAL_H

#include <errno.h>
#include <sprout/runtime.h>
#include <sprout/system.h>
#ifdef __sprout_script__
#include "../script/calls.h"
#endif

/* Sets errno and returns -1. */
int __fail(int error);

/* The name of an error, or NULL. The second knows those that the core does not meet. */
const char *__error_text(int error);
/* As strerror, with room of the caller's for the text of an unknown error. */
const char *__describe_error(int error, char *room);
#define UNKNOWN_ERROR_ROOM sizeof "Unknown error -2147483648"
const char *__rare_error_text(int error);

/* exit reaches these through pointers that are set on first use, so that a program without
   handlers or streams holds no code for them. */
extern void (*__run_exit_handlers)(void);
extern void (*__flush_streams)(void);
/* Set after the last flush. What sprout_exit then prints must not wait in a buffer. */
extern int __streams_are_finished;

/* Makes `environ` ready for use. Only a script has anything to do. */
void __load_environment(void);

/* The allocator, heap.c, supplies sprout_default_allocate, sprout_default_deallocate and these. */
/* Makes a block hold `size` bytes if that needs no move. Returns how many bytes it now holds. */
size_t __heap_resize(void *block, size_t size);
/* Zeroes the first `size` bytes of the block that was allocated last. */
void __heap_clear(void *block, size_t size);

/* The bytes that malloc keeps in front of each block to note its size: 0 with the default
   allocator, which knows sizes itself, and two words with a program's own. */
#ifdef __sprout_script__
/* A constant, as the compiler replaces this function in a program with its own allocator. */
int __allocate_is_hooked(void);
#define __block_header (__allocate_is_hooked() ? 8U : 0U)
#else
extern size_t __block_header;
#endif
/* Set once aligned_alloc has returned a pointer into the middle of a block. For such a pointer it
   gives the size, and frees the block if asked to; for any other it gives 0. */
extern size_t (*__find_aligned)(void *pointer, int and_free);

#endif
