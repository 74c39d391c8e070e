/* Writes the image as a static ELF executable of two segments: the headers
   and code, then the variables. Execution starts right after the headers. */

enum { CODE_ADDRESS = 0x8048000, DATA_ADDRESS = 0x9000000, MEMORY_LIMIT = 0x20000000 };
enum { FILE_HEADER_SIZE = 52, SEGMENT_HEADER_SIZE = 32, SEGMENT_COUNT = 3, HEADERS_SIZE = 148 };
enum { ELF_MAGIC = 0x464c457f, LITTLE_ENDIAN_32_BITS = 0x10101, ELF_VERSION = 1 };
enum { EXECUTABLE_FILE = 2, MACHINE_I386 = 3, UPPER_HALF = 0x10000 };
enum { LOADED = 1, STACK_ACCESS = 0x6474e551 };
enum { READ_EXECUTE = 5, READ_WRITE = 6, PAGE_SIZE = 4096 };

void describe_segment(int kind, int start, int file_size, int address, int size, int access) {
  emit_word(kind);
  emit_word(start);
  emit_word(address);
  emit_word(0); /* no physical address */
  emit_word(file_size);
  emit_word(size);
  emit_word(access);
  emit_word(PAGE_SIZE);
}

/* The last `data_size` bytes of the image are the first values of the
   variables, which take `memory_size` bytes in all. */
void write_executable(int data_size, int memory_size) {
  int image_size = code_size;
  int code_end = image_size - data_size;
  int data_start = code_end & -PAGE_SIZE; /* the same, unless there is no data */
  code_size = 0;
  emit_word(ELF_MAGIC);
  emit_word(LITTLE_ENDIAN_32_BITS);
  emit_word(0); /* padding */
  emit_word(0);
  emit_word(EXECUTABLE_FILE + MACHINE_I386 * UPPER_HALF);
  emit_word(ELF_VERSION);
  emit_word(CODE_ADDRESS + HEADERS_SIZE);
  emit_word(FILE_HEADER_SIZE); /* where the segments are described */
  emit_word(0);                /* no sections */
  emit_word(0);                /* no flags */
  emit_word(FILE_HEADER_SIZE + SEGMENT_HEADER_SIZE * UPPER_HALF);
  emit_word(SEGMENT_COUNT);
  emit_word(0); /* no sections */
  describe_segment(LOADED, 0, code_end, CODE_ADDRESS, code_end, READ_EXECUTE);
  describe_segment(LOADED, data_start, data_size, DATA_ADDRESS, memory_size, READ_WRITE);
  /* Without this, Linux lets all readable memory be executed. */
  describe_segment(STACK_ACCESS, 0, 0, 0, 0, READ_WRITE);

  int file = open(output_path, CREATE_OR_REPLACE, EXECUTABLE_MODE);
  if (file >= 0) {
    int written = write(file, code, image_size);
    if (close(file) == 0 && written == image_size) return;
    open(output_path, CREATE_OR_REPLACE, EXECUTABLE_MODE); /* leave no half */
  }
  fail_about("cannot write ", output_path);
}
