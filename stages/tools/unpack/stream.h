/* The input of a decompressor, and its growing output. */
enum { SIZE_LIMIT = 1 << 29 };

static const char *archive_path;
static struct Text input, output;
static size_t input_position, output_room;

static void reject(const char *reason) {
  fail("%s: %s", archive_path, reason);
}

static unsigned next_byte(void) {
  if (input_position == input.size) reject("the file is cut off");
  return (unsigned char)input.bytes[input_position++];
}

static int input_continues_with(const char *magic) {
  size_t length = strlen(magic);
  return input.size - input_position >= length &&
         !memcmp(input.bytes + input_position, magic, length);
}

static void put_byte(int byte) {
  if (output.size == output_room) {
    if (output_room == SIZE_LIMIT) reject("it unpacks to more than 512 MiB");
    output_room = output_room ? 2 * output_room : 1 << 16;
    output.bytes = resized(output.bytes, output_room);
  }
  output.bytes[output.size++] = byte;
}

/* A canonical Huffman code, as both formats use it: how many codes there are of each length, and
   the symbols in the order of their codes. */
enum { LONGEST_CODE = 20, MOST_SYMBOLS = 288 };

struct Code {
  int counts[LONGEST_CODE + 1];
  int symbols[MOST_SYMBOLS];
};

static void make_code(struct Code *code, const unsigned char *lengths, int symbol_count) {
  int used = 0;
  for (int length = 1; length <= LONGEST_CODE; length++) {
    int before = used;
    for (int symbol = 0; symbol < symbol_count; symbol++)
      if (lengths[symbol] == length) code->symbols[used++] = symbol;
    code->counts[length] = used - before;
  }
}

/* `rank` is the place of the bits so far among the codes of their length, and those that go on. */
static int read_symbol(const struct Code *code, unsigned (*read_bits)(int)) {
  int shorter = 0, rank = 0;
  for (int length = 1; length <= LONGEST_CODE; length++) {
    rank = 2 * rank + read_bits(1);
    if (rank < code->counts[length]) return code->symbols[shorter + rank];
    rank -= code->counts[length];
    shorter += code->counts[length];
  }
  reject("the data holds an unknown code");
  return 0;
}

/* The bits of the last byte that have not been used yet. */
static unsigned bit_buffer;
static int bits_left;
