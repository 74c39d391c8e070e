#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void say(const char *format, ...) __attribute__((format(printf, 1, 2), nonnull(1), cold));
__attribute__((noreturn)) static void stop(void) { exit(0); }
static __inline__ __attribute__((always_inline, const, warn_unused_result)) int twice(int n) { return 2 * n; }
static int __attribute__((unused, used, visibility("hidden"))) spare;
__extension__ typedef __signed__ long long __attribute__((__may_alias__)) wide;

static void __attribute__((noinline)) say(const char *__restrict format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int main(int count __attribute__((unused)), char *__attribute__((unused)) *arguments) {
  switch (__builtin_expect(twice(1), 2)) {
  case 2: say("%zu\n", sizeof(wide)); __attribute__((fallthrough));
  default: stop();
  }
}
// germ: refuses __inline__
