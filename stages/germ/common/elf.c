/* Writes the image as a static ELF executable of two segments: the headers
   and code, then the variables. Execution starts right after the headers. */

enum { HEADERS_SIZE = 116, CODE_ADDRESS = 0x8048000, DATA_ADDRESS = 0x9000000 };
enum { READ_EXECUTE = 5, READ_WRITE = 6, PAGE_SIZE = 4096 };
enum { MEMORY_LIMIT = 0x20000000 };

void describe_segment(char *at, int start, int end, int address, int size, int access) {
  store_word(at, 1); /* loadable */
  store_word(at + 4, start);
  store_word(at + 8, address);
  store_word(at + 16, end - start);
  store_word(at + 20, size);
  store_word(at + 24, access);
  store_word(at + 28, PAGE_SIZE);
}

/* The last `data_size` bytes of the image are the first values of the
   variables, which take `memory_size` bytes in all. */
void write_executable(int data_size, int memory_size) {
  int code_end = code_size - data_size;
  int page = code_end & -PAGE_SIZE; /* the same, unless there is no data */
  store_word(code, 0x464c457f);   /* \177ELF */
  store_word(code + 4, 0x10101);  /* 32 bits, little-endian, version 1 */
  store_word(code + 16, 0x30002); /* executable, i386 */
  store_word(code + 20, 1);       /* version 1 */
  store_word(code + 24, CODE_ADDRESS + HEADERS_SIZE);
  store_word(code + 28, 52);       /* where the segments are described */
  store_word(code + 40, 0x200034); /* sizes of this header and of theirs */
  store_word(code + 44, 2);        /* how many there are */
  describe_segment(code + 52, 0, code_end, CODE_ADDRESS, code_end, READ_EXECUTE);
  describe_segment(code + 84, page, page + data_size, DATA_ADDRESS, memory_size, READ_WRITE);

  int file = open(output_path, CREATE_OR_REPLACE, 0755);
  if (file < 0 || write(file, code, code_size) != code_size || close(file) < 0) {
    if (file >= 0) open(output_path, CREATE_OR_REPLACE, 0755); /* leave no half */
    fail_about("cannot write ", output_path);
  }
}
