/* The system calls whose answers the host gives as text, and those that set a file's times. */
#include <string.h>
#include <sys/stat.h>
#include "../libc/kernel.h"
#include "host.h"

/* Where the host's answer goes on. */
static const char *cursor;

/* Gives 0 if no digits come next. */
static long long read_number(void) {
  long long number = 0;
  int is_negative;
  while (*cursor == ' ' || *cursor == '\n') cursor++;
  cursor += is_negative = *cursor == '-';
  for (; *cursor >= '0' && *cursor <= '9'; cursor++) number = number * 10 + (*cursor - '0');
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

int __sys_status(int folder, const char *path, int flags, struct stat *status) {
  int is_descriptor = flags & AT_EMPTY_PATH && !*path, result = -ENOTSUP;
  if (is_descriptor || folder == AT_FDCWD || *path == '/')
    result = __host_status(is_descriptor ? folder : -1, is_descriptor ? NULL : path,
                           !(flags & AT_SYMLINK_NOFOLLOW), HOST_REPLY);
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
  status->st_blocks = (status->st_size + 511) >> 9;
  return 0;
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

static int set_time(const char *path, int is_modification, const struct timespec *time) {
  struct timespec now;
  struct tm utc;
  if (time && time->tv_nsec == UTIME_OMIT) return 0;
  if (!time || time->tv_nsec == UTIME_NOW) {
    int result = __sys_time(&now);
    if (result) return result;
    time = &now;
  }
  if (!gmtime_r(&time->tv_sec, &utc) || utc.tm_year > 9999 - 1900) return -EINVAL;
  return __host_set_time(path, is_modification,
                         (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday,
                         1000000 + utc.tm_hour * 10000 + utc.tm_min * 100 + utc.tm_sec);
}

int __sys_set_times(int folder, const char *path, int flags, const struct timespec *times) {
  int result;
  if (!path || flags || (folder != AT_FDCWD && *path != '/')) return -ENOTSUP;
  result = set_time(path, 0, times);
  return result ? result : set_time(path, 1, times ? times + 1 : NULL);
}
