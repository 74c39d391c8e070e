/* A starting point for the fuzzer: statements and expressions. */
struct point { int x; char y; long long z; };
volatile int input = 3;

static struct point moved(struct point from, unsigned char by) { from.x += by; from.z <<= 2; return from; }

static long sum(int count, ...) {
  char *rest;
  long total = 0;
  __builtin_va_start(rest, count);
  while (count--) total += __builtin_va_arg(rest, double);
  __builtin_va_end(rest);
  return total;
}

static unsigned walk(unsigned n) { return n < 2 ? n : walk(n - 1) ^ walk(n / 2); }

int _start(void) {
  struct point a = { 1, 2, 3 }, *p = &a;
  short list[4] = { 0 }, *end = list + 4;
  float ratio = input / 2.0;
  for (int i = 0; i < input && !list[i]; i++) {
    switch (i % 5) {
    case 0 ... 1: list[i] = ~i;
    case 3: do { if (--end == list) goto out; case 4: continue; } while (end - list > 2 || ratio);
      break;
    default: *p = i & 1 ? moved(a, -i) : moved(moved(*p, 1), 2);
    }
again:
    if (p->z >= 7u) a.y *= ratio; else if (a.x >> 1 != 0) a.x = (input++, sum(2, ratio, 1.0));
  }
  if (({ int t = walk(input); t | 8; }) == 9) goto again;
out:
  return (char)a.z ?: "text"[a.y] + sizeof(short[3]);
}
