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

int rand_r(unsigned *seed) {
  int result = 0, part;
  for (part = 0; part < 3; part++) {
    *seed = *seed * 1103515245 + 12345;
    result = result << 10 ^ (*seed >> 16 & (part ? 1023 : 2047));
  }
  return result;
}

/* The 48-bit generator, whose constants POSIX fixes. A state starts with its lowest part. */
static unsigned short state48[3];

static unsigned long long next48(unsigned short *state) {
  unsigned long long value =
      (unsigned long long)state[2] << 32 | (unsigned)state[1] << 16 | state[0];
  value = (value * 0x5deece66dULL + 11) & 0xffffffffffffULL;
  state[0] = value;
  state[1] = value >> 16;
  state[2] = value >> 32;
  return value;
}

void srand48(long seed) {
  state48[0] = 0x330e;
  state48[1] = seed;
  state48[2] = seed >> 16;
}

unsigned short *seed48(unsigned short *seed) {
  static unsigned short earlier[3];
  int i;
  for (i = 0; i < 3; i++) {
    unsigned short part = seed[i];
    earlier[i] = state48[i];
    state48[i] = part;
  }
  return earlier;
}

double erand48(unsigned short *state) { return next48(state) / 281474976710656.0; }

long nrand48(unsigned short *state) { return next48(state) >> 17; }

long jrand48(unsigned short *state) { return (int)(next48(state) >> 16); }

double drand48(void) { return erand48(state48); }

long lrand48(void) { return nrand48(state48); }

long mrand48(void) { return jrand48(state48); }
