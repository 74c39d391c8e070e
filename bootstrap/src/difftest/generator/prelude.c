#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An index that moves a pointer once around a 32-bit address space. */
#define AROUND(size) (sizeof(void *) == 4 ? (int)(0xffffffffu / (size) + 1) : 0)

static int zero; /* Set from argc, so that no compiler knows it. */
static jmp_buf *handler;

static void *same(void *p) { return p; }
static void *(*same_by_pointer)(void *) = same;
static void *advance(void *p, int bytes) { return (char *)p + bytes; }

static void *same_by_bytes(void *p) {
  void *copy;
  unsigned i;
  for (i = 0; i < sizeof p; i++) ((char *)&copy)[i] = ((char *)&p)[i];
  return copy;
}

static void *same_by_union(void *p) {
  union { void *pointer; uintptr_t number; } u;
  u.number = (uintptr_t)p;
  return u.pointer;
}

static void *last(int count, ...) {
  va_list list;
  void *p = 0;
  va_start(list, count);
  while (count--) p = va_arg(list, void *);
  va_end(list);
  return p;
}
