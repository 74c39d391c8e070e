/* Lets unpatched TCC make an x86-64 program that needs no dynamic loader.

   Its static programs crash, as nothing fills in their GOT. So the program is linked as a shared
   object instead. The kernel starts that at its first instruction, which is why this file must be
   linked first, and this file does the loader's work. Until then, no global name can be used. */

struct segment { int type, flags; long offset, address, physical, file_size, size, alignment; };
struct relocation { long offset; unsigned type, symbol; long addend; };
struct symbol { int name; short kind, section; long value, size; };

enum { AT_PHDR = 3, ELF_HEADER_SIZE = 64, PT_DYNAMIC = 2 };
enum { DT_SYMTAB = 6, DT_RELA = 7, DT_RELASZ = 8 };
enum { R_X86_64_NONE = 0, R_X86_64_64 = 1, R_X86_64_RELATIVE = 8 };

void _start(void);
static void *relocate(long *stack);

__asm__("movq %rsp, %rdi; call relocate; jmp *%rax");

/* The kernel's auxiliary vector and the dynamic section are both pairs of a tag and a value. */
static long value_of(long *pairs, long tag) {
  while (pairs[0] != tag) pairs += 2;
  return pairs[1];
}

/* Returns where the program starts. */
static void *relocate(long *stack) {
  long *environment = stack + *stack + 2, *dynamic;
  struct segment *segment;
  struct relocation *next, *end;
  struct symbol *symbols;
  char *base;

  while (*environment) environment++;
  segment = (struct segment *)value_of(environment + 1, AT_PHDR);
  base = (char *)segment - ELF_HEADER_SIZE;
  while (segment->type != PT_DYNAMIC) segment++;
  dynamic = (long *)(base + segment->address);
  symbols = (struct symbol *)(base + value_of(dynamic, DT_SYMTAB));
  next = (struct relocation *)(base + value_of(dynamic, DT_RELA));
  for (end = next + value_of(dynamic, DT_RELASZ) / sizeof *next; next < end; next++) {
    long addend = next->type == R_X86_64_64 || next->type == R_X86_64_RELATIVE ? next->addend : 0;
    if (next->type != R_X86_64_NONE)
      *(char **)(base + next->offset) = base + symbols[next->symbol].value + addend;
  }
  return _start;
}
