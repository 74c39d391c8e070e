/* Prints SHA-256 sums (FIPS 180-4), or with -c checks a list of them.
   A check prints only what is wrong. */
#define TOOL_NAME "sha256sum"
#define TOOL_USAGE "FILE... | -c LIST"
#include "tool.h"

#include <inttypes.h>

enum { BLOCK_SIZE = 64, ROUNDS = 64, DIGITS = 64 };

#define ROTATE(word, count) ((word) >> (count) | (word) << (32 - (count)))

/* The first 32 bits after the point of the square roots of the first 8 primes. */
static const uint32_t first_state[8] = {
  0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

/* The same of the cube roots of the first 64 primes. */
static const uint32_t round_constants[ROUNDS] = {
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
  0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
  0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
  0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
  0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
  0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
  0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
  0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static void add_block(uint32_t *state, const unsigned char *block) {
  uint32_t schedule[ROUNDS];
  for (int i = 0; i < 16; i++, block += 4)
    schedule[i] = (uint32_t)block[0] << 24 | block[1] << 16 | block[2] << 8 | block[3];
  for (int i = 16; i < ROUNDS; i++) {
    uint32_t early = schedule[i - 15], late = schedule[i - 2];
    schedule[i] = schedule[i - 16] + (ROTATE(early, 7) ^ ROTATE(early, 18) ^ early >> 3) +
                  schedule[i - 7] + (ROTATE(late, 17) ^ ROTATE(late, 19) ^ late >> 10);
  }
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
  uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
  for (int i = 0; i < ROUNDS; i++) {
    uint32_t choice = (e & f) ^ (~e & g), majority = (a & b) ^ (a & c) ^ (b & c);
    uint32_t first = h + (ROTATE(e, 6) ^ ROTATE(e, 11) ^ ROTATE(e, 25)) + choice +
                     round_constants[i] + schedule[i];
    uint32_t second = (ROTATE(a, 2) ^ ROTATE(a, 13) ^ ROTATE(a, 22)) + majority;
    h = g, g = f, f = e, e = d + first;
    d = c, c = b, b = a, a = first + second;
  }
  uint32_t result[8] = {a, b, c, d, e, f, g, h};
  for (int i = 0; i < 8; i++) state[i] += result[i];
}

/* Stores the sum in hexadecimal. Returns 0, having said why, if the file cannot be read. */
static int sum_file(const char *path, char *digits) {
  unsigned char block[BLOCK_SIZE];
  uint32_t state[8];
  uint64_t bits = 0;
  size_t count = 0;
  FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
  memcpy(state, first_state, sizeof state);
  while (file && (count = fread(block, 1, BLOCK_SIZE, file)) == BLOCK_SIZE) {
    add_block(state, block);
    bits += 8 * BLOCK_SIZE;
  }
  int is_read = file && !ferror(file);
  if (!is_read) fprintf(stderr, TOOL_NAME ": cannot read %s: %s\n", path, strerror(errno));
  if (file && file != stdin) fclose(file);

  /* The padding is a one bit, zeros, and the length in the last 8 bytes of a block. */
  bits += 8 * count;
  block[count++] = 0x80;
  memset(block + count, 0, BLOCK_SIZE - count);
  if (count > BLOCK_SIZE - 8) {
    add_block(state, block);
    memset(block, 0, BLOCK_SIZE);
  }
  for (int i = 0; i < 8; i++) block[BLOCK_SIZE - 1 - i] = bits >> 8 * i;
  add_block(state, block);
  for (int i = 0; i < 8; i++) sprintf(digits + 8 * i, "%08x", (unsigned)state[i]);
  return is_read;
}

static int print_sum(const char *path) {
  char digits[DIGITS + 1];
  return sum_file(path, digits) && printf("%s  %s\n", digits, path) > 0;
}

/* A line is the digits, a space, a space or star, and the path. */
static int check_line(const char *line, const char *list_path, int number) {
  char digits[DIGITS + 1];
  const char *gap = line + strspn(line, "0123456789abcdef");
  if (gap != line + DIGITS || gap[0] != ' ' || (gap[1] != ' ' && gap[1] != '*'))
    fail("%s:%d: expected a sum and a path", list_path, number);
  if (!sum_file(gap + 2, digits)) return 0;
  if (!memcmp(digits, line, DIGITS)) return 1;
  fprintf(stderr, TOOL_NAME ": %s: FAILED: its sum is %s\n", gap + 2, digits);
  return 0;
}

static int check_list(const char *path) {
  struct Text list = without_mark(read_file(path));
  int checked = 0, right = 0;
  char *line = list.bytes;
  for (int number = 1; line < list.bytes + list.size; number++) {
    char *end = line + strcspn(line, "\n");
    *end = 0;
    if (end > line && end[-1] == '\r') end[-1] = 0;
    if (*line && *line != '#') {
      checked++;
      right += check_line(line, path, number);
    }
    line = end + 1;
  }
  if (!checked) fail("%s lists no sums", path);
  return right == checked;
}

int main(int argc, char **argv) {
  int all_well = 1;
  if (argc == 3 && !strcmp(argv[1], "-c")) return !check_list(argv[2]);
  if (argc < 2 || (argv[1][0] == '-' && argv[1][1])) fail_usage();
  for (int i = 1; i < argc; i++) all_well &= print_sum(argv[i]);
  if (fflush(stdout)) fail("cannot write the sums: %s", strerror(errno));
  return !all_well;
}
