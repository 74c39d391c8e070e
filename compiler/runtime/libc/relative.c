/* The calls on a path that starts at an open folder. A script can start only at the working one. */
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include "kernel.h"

/* Makes the call `at`; or a script the call `plain`, if `is_plain` says that it means the same. */
#ifdef __sprout_script__
#define EITHER(is_plain, plain, at) ((is_plain) ? (plain) : __fail(ENOTSUP))
#else
#define EITHER(is_plain, plain, at) (at)
#endif
#define IS_PLAIN(folder, path) ((folder) == AT_FDCWD || *(path) == '/')

int openat(int folder, const char *path, int flags, ...) {
  va_list arguments;
  int mode;
  va_start(arguments, flags);
  mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
  va_end(arguments);
  return EITHER(IS_PLAIN(folder, path), __check(__sys_open(path, flags, mode)),
                SYSTEM_CALL(SYS_openat, folder, path, flags | O_LARGEFILE, mode));
}

int faccessat(int folder, const char *path, int mode, int flags) {
  /* Only a newer call takes flags, and this one seldom makes a difference. */
  if (flags == AT_EACCESS && getuid() == geteuid() && getgid() == getegid()) flags = 0;
  return EITHER(IS_PLAIN(folder, path) && !flags, SYSTEM_CALL(SYS_access, path, mode, 0, 0),
                SYSTEM_CALL(flags ? SYS_faccessat2 : SYS_faccessat, folder, path, mode, flags));
}

int fchmodat(int folder, const char *path, mode_t mode, int flags) {
  struct stat status;
  if (flags & ~AT_SYMLINK_NOFOLLOW) return __fail(EINVAL);
  if (flags && __check(__sys_status(folder, path, flags, &status))) return -1;
  if (flags && S_ISLNK(status.st_mode)) return __fail(ENOTSUP);
  return EITHER(IS_PLAIN(folder, path), SYSTEM_CALL(SYS_chmod, path, mode, 0, 0),
                SYSTEM_CALL(SYS_fchmodat, folder, path, mode, 0));
}

int fchownat(int folder, const char *path, uid_t user, gid_t group, int flags) {
  return EITHER(IS_PLAIN(folder, path) && !flags, SYSTEM_CALL(SYS_chown32, path, user, group, 0),
                SYSTEM_CALL6(SYS_fchownat, folder, path, user, group, flags, 0));
}

int mkdirat(int folder, const char *path, mode_t mode) {
  return EITHER(IS_PLAIN(folder, path), SYSTEM_CALL(SYS_mkdir, path, mode, 0, 0),
                SYSTEM_CALL(SYS_mkdirat, folder, path, mode, 0));
}

int mknodat(int folder, const char *path, mode_t mode, dev_t device) {
  return SYSTEM_CALL(SYS_mknodat, folder, path, mode, device);
}

int mkfifoat(int folder, const char *path, mode_t mode) {
  return SYSTEM_CALL(SYS_mknodat, folder, path, mode | S_IFIFO, 0);
}

int linkat(int folder, const char *path, int new_folder, const char *new_path, int flags) {
  return EITHER(IS_PLAIN(folder, path) && IS_PLAIN(new_folder, new_path) && !flags,
                SYSTEM_CALL(SYS_link, path, new_path, 0, 0),
                SYSTEM_CALL6(SYS_linkat, folder, path, new_folder, new_path, flags, 0));
}

int symlinkat(const char *target, int folder, const char *path) {
  return EITHER(IS_PLAIN(folder, path), SYSTEM_CALL(SYS_symlink, target, path, 0, 0),
                SYSTEM_CALL(SYS_symlinkat, target, folder, path, 0));
}

ssize_t readlinkat(int folder, const char *path, char *target, size_t room) {
  return EITHER(IS_PLAIN(folder, path), SYSTEM_CALL(SYS_readlink, path, target, room, 0),
                SYSTEM_CALL(SYS_readlinkat, folder, path, target, room));
}

int renameat(int folder, const char *path, int new_folder, const char *new_path) {
  return EITHER(IS_PLAIN(folder, path) && IS_PLAIN(new_folder, new_path), rename(path, new_path),
                SYSTEM_CALL(SYS_renameat, folder, path, new_folder, new_path));
}

int unlinkat(int folder, const char *path, int flags) {
  return EITHER(IS_PLAIN(folder, path),
                flags ? SYSTEM_CALL(SYS_rmdir, path, 0, 0, 0) : __check(__sys_unlink(path)),
                SYSTEM_CALL(SYS_unlinkat, folder, path, flags, 0));
}
