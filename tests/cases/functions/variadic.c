#include <stdarg.h>
#include <stdio.h>

struct odd { char bytes[5]; };

static void print_list(const char *kinds, va_list list) {
  for (; *kinds; kinds++) {
    switch (*kinds) {
    case 'i': printf("%d ", va_arg(list, int)); break;
    case 'l': printf("%lld ", va_arg(list, long long)); break;
    case 'd': printf("%d ", (int)(va_arg(list, double) * 4)); break;
    case 'L': printf("%d ", (int)va_arg(list, long double)); break;
    case 's': printf("%s ", va_arg(list, char *)); break;
    case 'o': printf("%s ", va_arg(list, struct odd).bytes); break;
    }
  }
  putchar('\n');
}

static void print_twice(const char *kinds, ...) {
  va_list list, copy;
  va_start(list, kinds);
  va_copy(copy, list);
  print_list(kinds, list);
  print_list(kinds, copy);
  va_end(copy);
  va_end(list);
}

static int sum(int count, ...) {
  va_list list;
  int total = 0;
  va_start(list, count);
  while (count--) total += va_arg(list, int) + (count == 2 ? sum(1, 1000) : 0);
  va_end(list);
  return total;
}

int main(void) {
  struct odd odd = {"odd"};
  print_twice("ildoLsi", (char)-1, 1LL << 40, 1.25f, odd, 9.0L, "text", (unsigned short)65535);
  printf("%d %d\n", sum(0), sum(3, sum(2, 1, 2), 10, sum(1, 100)));
  return 0;
}
// germ: refuses a fraction or exponent
