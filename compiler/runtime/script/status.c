/* The system calls whose answers the host gives as text, and those that set a file's times. */
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <utime.h>
#include "host.h"

/* Where the host's answer goes on. */
static const char *cursor;
static int has_overflowed;

/* Gives 0 if no digits come next. */
static unsigned read_number(void) {
  unsigned number = 0;
  int is_negative;
  while (*cursor == ' ' || *cursor == '\n') cursor++;
  cursor += is_negative = *cursor == '-';
  for (has_overflowed = 0; *cursor >= '0' && *cursor <= '9'; cursor++) {
    has_overflowed |= number > 214748364;
    number = number * 10 + (*cursor - '0');
  }
  return is_negative ? -number : number;
}

/* Reads what ls prints, such as " drwxr-sr-t". */
static mode_t read_mode(void) {
  static const char kinds[] = " pc d b - l s"; /* in the order of S_IFMT */
  const char *kind = strchr(kinds, cursor[1]);
  mode_t mode = kind ? (kind - kinds) * S_IFIFO : 0;
  int i;
  for (cursor += 2, i = 0; i < 9; i++) {
    int letter = *cursor++;
    if (letter >= 'a') mode |= S_IRUSR >> i;
    if (letter >= 'A' && letter != "rwx"[i % 3]) mode |= S_ISUID >> i / 3;
  }
  while (*cursor && *cursor != ' ') cursor++;
  return mode;
}

int __script_status(int fd, const char *path, int follows, struct stat *status) {
  int result = __host_status(fd, path, follows, HOST_REPLY);
  if (result < 0) return result;
  memset(status, 0, sizeof *status);
  cursor = HOST_REPLY;
  status->st_atime = read_number();
  status->st_mtime = read_number();
  status->st_ctime = read_number();
  status->st_dev = read_number();
  cursor = strchr(cursor, ';') + 1;
  status->st_ino = read_number();
  status->st_mode = read_mode();
  status->st_nlink = read_number();
  status->st_uid = read_number();
  status->st_gid = read_number();
  status->st_blksize = 4096;
  if (S_ISCHR(status->st_mode) || S_ISBLK(status->st_mode)) return 0;
  status->st_size = read_number();
  status->st_blocks = (status->st_size + 511U) / 512;
  return has_overflowed ? -EOVERFLOW : 0;
}

int __script_readlink(const char *path, char *target, size_t room) {
  int length = room ? __host_readlink(path, HOST_REPLY) : -EINVAL;
  if (length < 0) return length;
  if ((size_t)length > room) length = room;
  memcpy(target, HOST_REPLY, length);
  return length;
}

int __script_getcwd(char *path, size_t room) {
  int length = __host_resolve(".", HOST_REPLY);
  if (length < 0) return length;
  if ((size_t)length >= room) return -ERANGE;
  memcpy(path, HOST_REPLY, length + 1);
  return length + 1;
}

static int set_time(const char *path, int is_modification, time_t seconds) {
  struct tm utc;
  gmtime_r(&seconds, &utc);
  return __host_set_time(path, is_modification,
                         (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday,
                         1000000 + utc.tm_hour * 10000 + utc.tm_min * 100 + utc.tm_sec);
}

int __script_utime(const char *path, const struct utimbuf *times) {
  int now = times ? 0 : __host_time();
  int result = now < 0 ? now : set_time(path, 0, times ? times->actime : now);
  return result ? result : set_time(path, 1, times ? times->modtime : now);
}

int __script_utimes(const char *path, const struct timeval *times) {
  struct utimbuf seconds;
  if (!times) return __script_utime(path, NULL);
  seconds.actime = times[0].tv_sec;
  seconds.modtime = times[1].tv_sec;
  return __script_utime(path, &seconds);
}
