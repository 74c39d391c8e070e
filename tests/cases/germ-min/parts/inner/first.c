#include "deeper.c"

int from_inner(void) {
  return DEEPER + 1;
}
