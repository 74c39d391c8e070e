void pause(void) {
  __asm__ volatile("nop"); // error: sprout has no inline assembly
}

asm(".text"); // error: sprout has no inline assembly
