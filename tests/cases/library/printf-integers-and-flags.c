/* Flags, widths, precisions and sizes of the integer conversions. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

int main(void) {
  /* Through a variable, so that the library does the work and not a compiler's short cut. */
  const char *format = "[%d] [%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%8.3d] [%.0d]\n";
  int count;
  printf(format, INT_MIN, -42, 42, -42, 0, 7, -7, 7, 0);
  printf("[%u] [%o] [%#o] [%#.0o] [%x] [%#X] [%#x] [%#08x]\n", -1, 8, 8, 0, 255, 255, 0, 255);
  printf("[%hhd] [%hhu] [%hd] [%hu] [%zu] [%ld]\n", 200, -1, 40000, -1, sizeof(int), -5L);
  printf("[%lld] [%llu] [%llx] [%" PRIo64 "]\n",
         LLONG_MIN, ULLONG_MAX, 1ULL << 32, UINT64_C(1) << 63);
  printf("[%*d] [%*d] [%.*d] [%.*d]%n", 4, 1, -4, 2, 3, 3, -1, 4, &count);
  printf(" %d\n", count);
  return 0;
}

