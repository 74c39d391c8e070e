/* `run_zlib LEVEL FILE` compresses a file to standard output, and `run_zlib -d FILE` expands one. */
#include <stdio.h>
#include <stdlib.h>

#include "zlib.h"

int main(int count, char **arguments) {
  static unsigned char input[4096], output[4096];
  static z_stream stream;
  FILE *file = count == 3 ? fopen(arguments[2], "rb") : NULL;
  if (!file) return 2;
  int expanding = arguments[1][0] == '-';
  int status = expanding ? inflateInit(&stream) : deflateInit(&stream, atoi(arguments[1]));
  while (status == Z_OK) {
    if (stream.avail_in == 0) {
      stream.next_in = input;
      stream.avail_in = fread(input, 1, sizeof input, file);
    }
    stream.next_out = output;
    stream.avail_out = sizeof output;
    status = expanding ? inflate(&stream, Z_NO_FLUSH) : deflate(&stream, feof(file) ? Z_FINISH : Z_NO_FLUSH);
    fwrite(output, 1, sizeof output - stream.avail_out, stdout);
  }
  return status != Z_STREAM_END;
}
