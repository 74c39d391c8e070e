/* Random reads, writes and seeks through four descriptors of one file agree with a model. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef STEPS
#define STEPS 120
#define SEED 1
#endif

enum { ROOM = 6000, DESCRIPTORS = 4 };

static const int all_flags[] = {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_APPEND, O_RDWR | O_APPEND,
                                O_RDONLY, O_RDWR | O_TRUNC, O_WRONLY | O_TRUNC};
static unsigned char model[ROOM + 2000], bytes[16];
static int size, fds[DESCRIPTORS], flags[DESCRIPTORS], places[DESCRIPTORS];

static int below(int limit) {
  static unsigned state = SEED;
  state = state * 1664525 + 1013904223;
  return (state >> 12) % limit;
}

static int reopen(int i) {
  if (fds[i]) close(fds[i]);
  flags[i] = all_flags[below(8)];
  if (flags[i] & O_TRUNC) memset(model, 0, size), size = 0;
  places[i] = 0;
  return (fds[i] = open("file", flags[i] | O_CREAT, 0666)) > 0;
}

static int check_read(int i, int count) {
  int left = size > places[i] ? size - places[i] : 0, total = 0, got;
  if ((flags[i] & O_ACCMODE) == O_WRONLY) return read(fds[i], bytes, count) == -1;
  while (total < count && (got = read(fds[i], bytes + total, count - total)) > 0) total += got;
  places[i] += total;
  return total == (count < left ? count : left) && !memcmp(bytes, model + places[i] - total, total);
}

static int check_write(int i, int count) {
  if ((flags[i] & O_ACCMODE) == O_RDONLY) return write(fds[i], bytes, count) == -1;
  if (flags[i] & O_APPEND) places[i] = size;
  for (int at = 0; at < count; at++) model[places[i]++] = bytes[at] = below(4) ? below(256) : below(2) * '\n';
  if (size < places[i]) size = places[i];
  return write(fds[i], bytes, count) == count;
}

static int check_seek(int i) {
  int whence = below(3), base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? places[i] : size;
  int target = below(3) ? below(size % ROOM + 3) : below(8) ? base : below(ROOM);
  places[i] = target;
  return lseek(fds[i], target - base, whence) == target;
}

int main(void) {
  for (int i = 0; i < DESCRIPTORS; i++) reopen(i);
  for (int step = 0; step < STEPS; step++) {
    int i = below(DESCRIPTORS), kind = below(16), count = 1 + below(sizeof bytes);
    int is_right = kind < 1    ? reopen(i)
                   : kind < 7  ? check_read(i, count)
                   : kind < 11 ? check_write(i, count)
                               : check_seek(i);
    if (!is_right) {
      printf("step %d, of kind %d, is wrong with flags %o\n", step, kind, flags[i]);
      return 1;
    }
  }
  puts("all agree");
  return 0;
}
