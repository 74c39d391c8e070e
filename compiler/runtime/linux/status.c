/* The status of files on Linux. statx has one layout and 64-bit times on every processor. */
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include "../libc/kernel.h"

struct kernel_time { long long seconds; int nanoseconds, padding; };

struct kernel_status {
  unsigned mask, block_size, attributes[2], links, user, group;
  unsigned short mode, padding;
  unsigned long long inode, size, blocks, known_attributes;
  struct kernel_time accessed, born, changed, modified;
  unsigned special_major, special_minor, device_major, device_minor, rest[28];
};

static void copy_time(struct timespec *to, const struct kernel_time *from) {
  to->tv_sec = from->seconds;
  to->tv_nsec = from->nanoseconds;
}

int __sys_status(int folder, const char *path, int flags, struct stat *status) {
  enum { NO_AUTOMOUNT = 0x800, BASIC_FIELDS = 0x7ff };
  struct kernel_status found;
  int result =
      __syscall(SYS_statx, folder, (long)path, flags | NO_AUTOMOUNT, BASIC_FIELDS, (long)&found, 0);
  if (result) return result;
  status->st_dev = makedev(found.device_major, found.device_minor);
  status->st_rdev = makedev(found.special_major, found.special_minor);
  status->st_ino = found.inode;
  status->st_mode = found.mode;
  status->st_nlink = found.links;
  status->st_uid = found.user;
  status->st_gid = found.group;
  status->st_size = found.size;
  status->st_blksize = found.block_size;
  status->st_blocks = found.blocks;
  copy_time(&status->st_atim, &found.accessed);
  copy_time(&status->st_mtim, &found.modified);
  copy_time(&status->st_ctim, &found.changed);
  return 0;
}

int __sys_set_times(int folder, const char *path, int flags, const struct timespec *times) {
  return __sys_call(SYS_utimensat_time64, folder, (long)path, (long)times, flags);
}
