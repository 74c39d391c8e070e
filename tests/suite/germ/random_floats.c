/* Prints a hash of each floating operator's results on seeded random operands. */
#include <stdio.h>
#include <string.h>

static unsigned state = 1, hashes[32];
static int next_hash;

static unsigned random_word(void) {
  state ^= state << 13;
  state ^= state >> 17;
  return state ^= state << 5;
}

static int random_int(void) {
  int shift = random_word() % 32;
  return (int)random_word() >> shift;
}

static void note(const void *value, int size) {
  const unsigned char *bytes = value;
  for (int i = 0; i < size; i++) hashes[next_hash] = hashes[next_hash] * 31 + bytes[i];
  next_hash++;
}

/* C does not say which NaN a result is. */
#define NOTE(type, expression) \
  do { \
    type result = expression; \
    if (result != result) result = 7; \
    note(&result, sizeof result > 8 ? 10 : sizeof result); \
  } while (0)

/* Zeros, integers and quotients; repeated squares reach infinity and the subnormals. */
#define TRY(type) \
  static type random_##type(void) { \
    type value = random_int(); \
    if (random_word() % 2) value /= random_int(); \
    while (random_word() % 3) value *= value; \
    return random_word() % 2 ? -value : value; \
  } \
  static void try_##type(void) { \
    type a = random_##type(), b = random_##type(); \
    long long whole = random_int(); \
    whole *= random_int(); \
    int fits = a > -2000000000 && a < 2000000000; \
    NOTE(type, a + b); \
    NOTE(type, a - b); \
    NOTE(type, a * b); \
    NOTE(type, a / b); \
    NOTE(int, (a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (a > b) + 16 * !a); \
    NOTE(float, a); \
    NOTE(double, a); \
    NOTE(extended, a); \
    NOTE(type, whole); \
    NOTE(type, (unsigned long long)whole); \
    NOTE(type, (unsigned)whole); \
    NOTE(int, fits ? a : 0); \
    NOTE(unsigned, fits && a >= 0 ? a * 2 : 0); \
    NOTE(long long, fits ? a * 4000000000U : 0); \
    NOTE(unsigned long long, fits && a >= 0 ? a * 8000000000LL : 0); \
  }

typedef long double extended;
TRY(float)
TRY(double)
TRY(extended)

static void report(const char *name, void (*try_once)(void)) {
  memset(hashes, 0, sizeof hashes);
  for (int i = 0; i < 5000; i++) {
    next_hash = 0;
    try_once();
  }
  for (int i = 0; i < next_hash; i++) printf("%s %d: %08x\n", name, i, hashes[i]);
}

int main(void) {
  report("float", try_float);
  report("double", try_double);
  report("long double", try_extended);
  return 0;
}
