/* The hooks. Each is weak: a program replaces one by defining it. */
#ifndef _SPROUT_RUNTIME_H
#define _SPROUT_RUNTIME_H

#include <sprout/types.h>

/* Returns `size` bytes aligned to two words (8 bytes, or 16 on x86-64), or NULL. */
void *sprout_allocate(size_t size);
/* Takes back a block that sprout_allocate returned; never given NULL. */
void sprout_deallocate(void *block);
/* Receives all output. Returns the bytes written, or -1. */
int sprout_write(int fd, const void *bytes, size_t count);
/* Ends the program, after exit has run its handlers and flushed the streams. */
void sprout_exit(int status);
/* Ends the program for abort and for a failed assertion. */
void sprout_abort(void);

/* What the hooks do when they are not replaced. A replacement may call these. */
void *sprout_default_allocate(size_t size);
void sprout_default_deallocate(void *block);
int sprout_default_write(int fd, const void *bytes, size_t count);
void sprout_default_exit(int status);
void sprout_default_abort(void);

#endif
