/* gzip (RFC 1952) and its DEFLATE data (RFC 1951). */
#define GZIP_MAGIC "\037\213\010"

/* Numbers start at their lowest bit. */
static unsigned gzip_bits(int count) {
  unsigned value = 0;
  for (int i = 0; i < count; i++) {
    if (!bits_left) {
      bit_buffer = next_byte();
      bits_left = 8;
    }
    value |= (bit_buffer >> (8 - bits_left--) & 1) << i;
  }
  return value;
}

static void copy_stored_block(void) {
  bits_left = 0;
  unsigned size = gzip_bits(16);
  if (gzip_bits(16) != (size ^ 0xffff)) reject("a stored block has a wrong size");
  while (size--) put_byte(next_byte());
}

/* Lengths and distances come in groups of `group` symbols, each twice as wide as the one before. */
static unsigned read_amount(int symbol, int group) {
  if (symbol < group) return symbol;
  int extra_bits = symbol / group - 1;
  return ((group + symbol % group) << extra_bits) + gzip_bits(extra_bits);
}

static void inflate_block(const unsigned char *lengths, int literal_count, int distance_count) {
  struct Code literals, distances;
  make_code(&literals, lengths, literal_count);
  make_code(&distances, lengths + literal_count, distance_count);
  for (int symbol; (symbol = read_symbol(&literals, gzip_bits)) != 256;) {
    if (symbol < 256) {
      put_byte(symbol);
      continue;
    }
    unsigned length = symbol == 285 ? 258 : 3 + read_amount(symbol - 257, 4);
    unsigned distance = 1 + read_amount(read_symbol(&distances, gzip_bits), 2);
    if (distance > output.size) reject("the data refers to bytes before its start");
    while (length--) put_byte(output.bytes[output.size - distance]);
  }
}

static void inflate_fixed_block(void) {
  unsigned char lengths[288 + 30];
  memset(lengths, 8, 288);
  memset(lengths + 144, 9, 256 - 144);
  memset(lengths + 256, 7, 280 - 256);
  memset(lengths + 288, 5, 30);
  inflate_block(lengths, 288, 30);
}

static void inflate_dynamic_block(void) {
  static const char order[19] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
  unsigned char lengths[288 + 32] = {0};
  struct Code code;
  int literal_count = 257 + gzip_bits(5);
  int distance_count = 1 + gzip_bits(5);
  int length_count = 4 + gzip_bits(4);
  for (int i = 0; i < length_count; i++) lengths[(int)order[i]] = gzip_bits(3);
  make_code(&code, lengths, 19);

  for (int done = 0, total = literal_count + distance_count; done < total;) {
    int length = read_symbol(&code, gzip_bits), repeats = 1;
    if (length == 16 && !done) reject("a block repeats a length before the first");
    if (length >= 16) {
      repeats = length == 16 ? 3 + gzip_bits(2) : length == 17 ? 3 + gzip_bits(3) : 11 + gzip_bits(7);
      length = length == 16 ? lengths[done - 1] : 0;
    }
    if (done + repeats > total) reject("a block has too many lengths");
    while (repeats--) lengths[done++] = length;
  }
  inflate_block(lengths, literal_count, distance_count);
}

static unsigned gzip_checksum(size_t start) {
  unsigned table[256], sum = ~0u;
  for (int byte = 0; byte < 256; byte++) {
    table[byte] = byte;
    for (int bit = 0; bit < 8; bit++)
      table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320 : 0);
  }
  for (size_t i = start; i < output.size; i++) sum = sum >> 8 ^ table[(sum ^ output.bytes[i]) & 255];
  return ~sum;
}

static void skip_gzip_header(void) {
  enum { HEADER_SUM = 2, EXTRA = 4, NAME = 8, COMMENT = 16 };
  gzip_bits(24);
  int flags = next_byte();
  for (int i = 0; i < 6; i++) next_byte();
  for (int size = flags & EXTRA ? gzip_bits(16) : 0; size; size--) next_byte();
  while (flags & NAME && next_byte()) continue;
  while (flags & COMMENT && next_byte()) continue;
  if (flags & HEADER_SUM) gzip_bits(16);
}

static void read_gzip_member(void) {
  size_t start = output.size;
  skip_gzip_header();
  for (int is_last = 0; !is_last;) {
    is_last = gzip_bits(1);
    switch (gzip_bits(2)) {
      case 0: copy_stored_block(); break;
      case 1: inflate_fixed_block(); break;
      case 2: inflate_dynamic_block(); break;
      default: reject("a block has an unknown type");
    }
  }
  bits_left = 0;
  if (gzip_bits(32) != gzip_checksum(start) || gzip_bits(32) != output.size - start)
    reject("the checksum is wrong");
}
