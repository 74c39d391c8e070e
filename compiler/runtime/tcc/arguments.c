/* Variable arguments for TCC on x86-64. TCC's own lib/va_list.c calls the C library, which is not
   searched again after these helpers. */
#include <stdarg.h>

enum { INTEGER, FLOATING, IN_MEMORY };
enum { INTEGERS_END = 6 * 8, FLOATS_END = INTEGERS_END + 8 * 16 };

/* Below its frame pointer, a function has saved three offsets, and below those the registers. */
void __va_start(va_list list, void *frame) {
  unsigned *offsets = (unsigned *)frame - 4;
  list->__offsets[INTEGER] = offsets[INTEGER];
  list->__offsets[FLOATING] = offsets[FLOATING];
  list->__on_stack = (char *)frame + offsets[IN_MEMORY];
  list->__from_registers = (char *)offsets - FLOATS_END;
}

void *__va_arg(va_list list, int kind, int size, int alignment) {
  char *found;
  size = (size + 7) & -8;
  if (kind != IN_MEMORY) {
    unsigned offset = list->__offsets[kind], end = offset + (kind == INTEGER ? size : 16);
    if (end <= (kind == INTEGER ? INTEGERS_END : FLOATS_END)) {
      list->__offsets[kind] = end;
      return list->__from_registers + offset;
    }
  }
  found = (char *)(((long)list->__on_stack + alignment - 1) & -alignment);
  list->__on_stack = found + size;
  return found;
}
