/* bzip2: runs of bytes, the Burrows-Wheeler transform, move-to-front and Huffman codes, undone in
   the opposite order. */
#define BZIP2_MAGIC "BZh"

enum { BLOCK_LIMIT = 900000, MOST_CODES = 6, SYMBOLS_PER_SELECTOR = 50 };

static unsigned char block[BLOCK_LIMIT];
static int block_size;

/* Numbers start at their highest bit. */
static unsigned bzip2_bits(int count) {
  unsigned value = 0;
  while (count--) {
    if (!bits_left) {
      bit_buffer = next_byte();
      bits_left = 8;
    }
    value = value << 1 | (bit_buffer >> --bits_left & 1);
  }
  return value;
}

static int move_to_front(unsigned char *list, int index) {
  int item = list[index];
  for (; index; index--) list[index] = list[index - 1];
  return list[0] = item;
}

/* Lists the byte values that occur in the block, and returns their number. */
static int read_alphabet(unsigned char *alphabet) {
  int count = 0, rows = bzip2_bits(16);
  for (int byte = 0; byte < 256; byte++)
    if (rows & 0x8000 >> byte / 16 && bzip2_bits(1)) alphabet[count++] = byte;
  if (!count) reject("a block has no symbols");
  return count;
}

/* A selector says which code the next 50 symbols use. Returns how many there are. */
static int read_selectors(unsigned char *selectors, int code_count) {
  unsigned char recent[MOST_CODES] = {0, 1, 2, 3, 4, 5};
  int count = bzip2_bits(15);
  for (int i = 0; i < count; i++) {
    int index = 0;
    while (index < code_count && bzip2_bits(1)) index++;
    if (index == code_count) reject("a block selects an unknown code");
    selectors[i] = move_to_front(recent, index);
  }
  return count;
}

static void read_bzip2_code(struct Code *code, int symbol_count) {
  unsigned char lengths[MOST_SYMBOLS];
  int length = bzip2_bits(5);
  for (int symbol = 0; symbol < symbol_count; symbol++) {
    while (bzip2_bits(1)) length += bzip2_bits(1) ? -1 : 1;
    if (length < 1 || length > LONGEST_CODE) reject("a code has a wrong length");
    lengths[symbol] = length;
  }
  make_code(code, lengths, symbol_count);
}

static void append_to_block(int byte, int count) {
  if (count > BLOCK_LIMIT - block_size) reject("a block is too long");
  while (count--) block[block_size++] = byte;
}

static void read_block_symbols(void) {
  static unsigned char selectors[1 << 15];
  static struct Code codes[MOST_CODES];
  unsigned char alphabet[256];
  int end_symbol = read_alphabet(alphabet) + 1;
  int code_count = bzip2_bits(3);
  if (code_count < 2 || code_count > MOST_CODES) reject("a block has a wrong number of codes");
  int selector_count = read_selectors(selectors, code_count);
  for (int i = 0; i < code_count; i++) read_bzip2_code(&codes[i], end_symbol + 1);

  /* Symbols 0 and 1 are the digits 1 and 2 of a binary count of repeats, lowest first. */
  block_size = 0;
  for (int done = 0, weight = 1;; done++) {
    if (done / SYMBOLS_PER_SELECTOR == selector_count) reject("a block has too few selectors");
    int symbol = read_symbol(&codes[selectors[done / SYMBOLS_PER_SELECTOR]], bzip2_bits);
    if (symbol == end_symbol) return;
    if (symbol < 2) append_to_block(alphabet[0], weight << symbol);
    else append_to_block(move_to_front(alphabet, symbol - 1), 1);
    weight = symbol < 2 ? 2 * weight : 1;
  }
}

/* The block is the last column of the text's sorted rotations, and the text is in row `row`.
   In the text, a count of further copies follows each four equal bytes. */
static void put_block(int row) {
  static int next_row[BLOCK_LIMIT];
  int starts[257] = {0};
  if (row >= block_size) reject("a block starts outside itself");
  for (int i = 0; i < block_size; i++) starts[block[i] + 1]++;
  for (int byte = 0; byte < 256; byte++) starts[byte + 1] += starts[byte];
  for (int i = 0; i < block_size; i++) next_row[starts[block[i]]++] = i;

  for (int i = 0, last = 0, run = 0; i < block_size; i++) {
    row = next_row[row];
    int byte = block[row];
    if (run == 4) {
      while (byte--) put_byte(last);
      run = 0;
    } else {
      run = byte == last ? run + 1 : 1;
      put_byte(last = byte);
    }
  }
}

static unsigned bzip2_checksum(size_t start) {
  unsigned table[256], sum = ~0u;
  for (unsigned byte = 0; byte < 256; byte++) {
    table[byte] = byte << 24;
    for (int bit = 0; bit < 8; bit++)
      table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? 0x04c11db7 : 0);
  }
  for (size_t i = start; i < output.size; i++)
    sum = sum << 8 ^ table[(sum >> 24 ^ output.bytes[i]) & 255];
  return ~sum;
}

static void read_bzip2_stream(void) {
  unsigned stream_sum = 0;
  bzip2_bits(32);
  for (;;) {
    unsigned mark = bzip2_bits(24);
    unsigned rest_of_mark = bzip2_bits(24);
    unsigned sum = bzip2_bits(32);
    if (mark == 0x177245 && rest_of_mark == 0x385090) {
      if (sum != stream_sum) reject("the checksum is wrong");
      bits_left = 0;
      return;
    }
    if (mark != 0x314159 || rest_of_mark != 0x265359) reject("a block has a wrong header");
    if (bzip2_bits(1)) reject("randomised blocks are not supported");
    size_t start = output.size;
    int row = bzip2_bits(24);
    read_block_symbols();
    put_block(row);
    if (sum != bzip2_checksum(start)) reject("the checksum is wrong");
    stream_sum = (stream_sum << 1 | stream_sum >> 31) ^ sum;
  }
}
