/* Pseudo-random numbers: the additive generator r[i] = r[i - 3] + r[i - 31], seeded as in
   glibc, so that a program sees the same numbers with either library. */
#include <stdlib.h>

enum { LONG_LAG = 31, SHORT_LAG = 3 };

static unsigned history[LONG_LAG];
static int newest, is_seeded;

static int next_number(void) {
  int earlier = newest < SHORT_LAG ? newest + LONG_LAG - SHORT_LAG : newest - SHORT_LAG;
  unsigned sum = history[newest] += history[earlier];
  if (++newest == LONG_LAG) newest = 0;
  return sum >> 1;
}

static void seed_history(unsigned seed) {
  int value = seed ? seed : 1, i;
  for (i = 0; i < LONG_LAG; i++) {
    history[i] = value;
    /* Times 16807 modulo 2^31 - 1, without overflow. */
    value = 16807 * (value % 127773) - 2836 * (value / 127773);
    if (value < 0) value += 2147483647;
  }
  newest = SHORT_LAG;
  is_seeded = 1;
  for (i = 0; i < 10 * LONG_LAG; i++) next_number();
}

static int draw(void) {
  if (!is_seeded) seed_history(1);
  return next_number();
}

int rand(void) { return draw(); }

void srand(unsigned seed) { seed_history(seed); }

long random(void) { return draw(); }

void srandom(unsigned seed) { seed_history(seed); }

/* The 48-bit generator, whose constants POSIX fixes. */
static unsigned long long state48;

static unsigned long long next48(void) {
  return state48 = (state48 * 0x5deece66dULL + 11) & 0xffffffffffffULL;
}

void srand48(long seed) { state48 = (unsigned long long)(unsigned)seed << 16 | 0x330e; }

long lrand48(void) { return next48() >> 17; }

double drand48(void) { return next48() / 281474976710656.0; }
