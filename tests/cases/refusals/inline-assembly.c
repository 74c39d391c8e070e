void pause(void) {
  __asm__ volatile("nop"); // error: sprout has no inline assembly
}

asm(".text"); // error: sprout has no inline assembly

int unknown(int x) {
  __asm__("" : "=r"(x)); // error: sprout has no inline assembly
  register int fixed __asm__("eax"); // error: named register
  return x;
}
