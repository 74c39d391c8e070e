// flags: --frames-in-memory
// not on i386, gcc, nasm, germ: the option is for scripts
/* A recursive function is resumed after each call, wherever that stands. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

jmp_buf *handler;

int walk(int n);
int (*next)(int) = walk;

int total(int count, ...) {
  va_list list;
  int sum = 0;
  va_start(list, count);
  while (count--) sum += va_arg(list, int);
  va_end(list);
  return sum > 20 ? total(2, sum / 10, sum % 10) + 100 : sum;
}

int walk(int n) {
  int local[2] = {n, 0};
  if (n < 1) return 1;
  for (int i = 0; i < 2; i++) switch ((n + i) % 3) {
    case 0: local[1] += next(n - 1);
    case 1:
      if (n > 2 && walk(n - 3) > 2) goto done;
      break;
    default: local[1] += total(3, n, walk(n - 2), 17);
    }
  local[1]++;
done:
  return local[0] + local[1];
}

int guarded(int n) {
  jmp_buf here, *outer = handler;
  if (n == 0) longjmp(*handler, 1);
  if (n % 500) return guarded(n - 1) + 1;
  handler = &here;
  if (setjmp(here)) {
    handler = outer;
    return n;
  }
  return guarded(n - 1) + 1;
}

int main(void) { printf("%d %d\n", walk(8), guarded(1500)); }
