/* A decompressor: expands one DEFLATE block with dynamic codes, and takes its Adler-32 sum. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Code {
  int *counts;  /* how many codes have each length */
  int *symbols; /* in the order of their codes */
} Code;

char packed[1024];
char text[2048];
int lengths[320];
int starts[16];
int position, bits, bit_count;

int base64_digit(int c) {
  if (c >= 'a') return c - 'a' + 26;
  if (c >= 'A') return c - 'A';
  if (c >= '0') return c - '0' + 52;
  return c == '+' ? 62 : 63;
}

void decode_base64(char *to, char *from) {
  int i, group;
  while (*from) {
    group = 0;
    for (i = 0; i < 4; i++) group = (group << 6) | base64_digit(from[i]);
    for (i = 0; i < 3; i++) to[i] = (group >> (16 - 8 * i)) & 255;
    from += 4;
    to += 3;
  }
}

int take(int count) {
  int value;
  while (bit_count < count) {
    bits |= (packed[position] & 255) << bit_count;
    position++;
    bit_count += 8;
  }
  value = bits & ((1 << count) - 1);
  bits >>= count;
  bit_count -= count;
  return value;
}

Code *new_code(void) {
  Code *code = malloc(sizeof(Code));
  code->counts = malloc(16 * sizeof(int));
  code->symbols = malloc(288 * sizeof(int));
  return code;
}

void build(Code *code, int *widths, int count) {
  int i;
  for (i = 0; i < 16; i++) code->counts[i] = 0;
  for (i = 0; i < count; i++) code->counts[widths[i]] += 1;
  starts[1] = 0;
  for (i = 1; i < 15; i++) starts[i + 1] = starts[i] + code->counts[i];
  for (i = 0; i < count; i++) {
    if (widths[i]) {
      code->symbols[starts[widths[i]]] = i;
      starts[widths[i]] += 1;
    }
  }
}

int next_symbol(Code *code) {
  int width = 1;
  int skipped = 0;
  int rank = take(1);
  while (rank >= code->counts[width]) {
    skipped += code->counts[width];
    rank = 2 * (rank - code->counts[width]) + take(1);
    width++;
  }
  return code->symbols[skipped + rank];
}

void read_codes(Code *literals, Code *distances) {
  int i, symbol, run;
  char *order = "qrsaihjgkflemdncobp";
  int literal_count = take(5) + 257;
  int total = literal_count + take(5) + 1;
  int given = take(4) + 4;
  for (i = 0; i < 19; i++) lengths[i] = 0;
  for (i = 0; i < given; i++) lengths[order[i] - 'a'] = take(3);
  build(literals, lengths, 19);
  i = 0;
  while (i < total) {
    symbol = next_symbol(literals);
    run = 1;
    if (symbol == 16) run = 3 + take(2);
    if (symbol == 17) run = 3 + take(3);
    if (symbol == 18) run = 11 + take(7);
    if (symbol == 16) symbol = lengths[i - 1];
    else if (symbol > 16) symbol = 0;
    for (; run > 0; run--) {
      lengths[i] = symbol;
      i++;
    }
  }
  build(literals, lengths, literal_count);
  build(distances, lengths + literal_count, total - literal_count);
}

/* Lengths and distances come in groups of `group` symbols, each with one more extra bit. */
int widen(int symbol, int group) {
  int extra = symbol / group - 1;
  if (extra <= 0) return symbol;
  return ((group + symbol % group) << extra) + take(extra);
}

int inflate(Code *literals, Code *distances) {
  int symbol, run, distance;
  int size = 0;
  position = 0;
  bits = 0;
  bit_count = 0;
  take(3);
  read_codes(literals, distances);
  while ((symbol = next_symbol(literals)) != 256) {
    if (symbol < 256) {
      text[size] = symbol;
      size++;
    } else {
      if (symbol == 285) run = 258;
      else run = 3 + widen(symbol - 257, 4);
      distance = 1 + widen(next_symbol(distances), 2);
      for (; run > 0; run--) {
        text[size] = text[size - distance];
        size++;
      }
    }
  }
  return size;
}

int main(void) {
  int round, size, i;
  int low = 1;
  int high = 0;
  Code *literals = new_code();
  Code *distances = new_code();
  /* The text of LICENSE-MIT. */
  decode_base64(packed,
    "VVLBbuIwEL37K0acWinq3vdmEtNYG+zIMWU5hsQhXoUYxaaof79jQ7tdCSma8Zv33rxhyzVUtjOzN4Tk7vKx2NMY4Kl7Bj0a"
    "aC6LuwbozbuZ3MUsnpDaLGfrvXUzWA+jWczxA05LOwfTZzAsxoAboBvb5WQyCA7a+YPEURxwx9Da2c4naKFDsYgMI9J4N4Rb"
    "uxgE99B67zrbIh/pXXc9mzm0IeoNdjIengIaWzWPidVzEulNO4Gdkc2Qzye42TBG+4vxYbFd5MgQ1E3XPnp4PJPJnu1DIVKn"
    "BHwkvXrcIPrM4Ox6O8SviWuRy/U4WT9m0NtIfbwGRPrYTFFmcY8fbgFvpikyWPTtBhLpP90lTFS5xEAD3CNKurfRneE7lmBE"
    "w3WZUdKkmd5hZEnxj+lC7ET44KbJ3XA10rm5t3Ej/5OQeMj26N5N2uV+4NkFtHq3EA9w+XfV+xPxY4vej+YRGOpivO23dZYo"
    "7wMe3mL2F7ckPZJO+s/6C+qXDBq50XuqGPAGaiXfeMEKWNEG61UGe65LudOACEWFPoDcECoO8IuLIgP2u1asaUAq4Nu64gx7"
    "XOTVruDiFdY4JyT+i/mWa1YQLSEKPqg4w7kNbJnKSyzpmldcHzLYcC0i5wZJKamp0jzfVVRBvVO1bBhQUSCt4GKjUIVtmdAv"
    "qIo9YG9YkKakVZWk6A7dq+Qvl/VB8ddSQymrgmFzzdAZXVfsLiUOJK8o32ZQ0C19ZWlKIotKsIe7fclSC/Uo/nLNpSC4Ri6F"
    "VlhmoKXSX6N73rAMqOJNDGSjJNLHOHFCKoIkOCdYYklRw38XQZZY7xr2RUgKRivkaqKD7+AX8hcA");
  for (round = 0; round < 3 * SCALE; round++) {
    size = inflate(literals, distances);
    for (i = 0; i < size; i++) {
      low = (low + text[i]) % 65521;
      high = (high + low) % 65521;
    }
  }
  printf("%d %d %d\n", size, high, low);
  return 0;
}
