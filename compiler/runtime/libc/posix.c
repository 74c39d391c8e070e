/* The POSIX calls on files that need a kernel and that the core leaves out. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include "kernel.h"

int dup(int fd) { return SYSTEM_CALL(SYS_dup, fd, 0, 0, 0); }

int dup2(int fd, int copy) { return SYSTEM_CALL(SYS_dup2, fd, copy, 0, 0); }

int pipe(int *ends) { return SYSTEM_CALL(SYS_pipe, ends, 0, 0, 0); }

int fsync(int fd) { return SYSTEM_CALL(SYS_fsync, fd, 0, 0, 0); }

int fdatasync(int fd) { return SYSTEM_CALL(SYS_fdatasync, fd, 0, 0, 0); }

void sync(void) { SYSTEM_CALL(SYS_sync, 0, 0, 0, 0); }

int ftruncate(int fd, off_t size) {
  return SYSTEM_CALL(SYS_ftruncate64, fd, size, HIGH_HALF(size), 0);
}

int truncate(const char *path, off_t size) {
  return SYSTEM_CALL(SYS_truncate64, path, size, HIGH_HALF(size), 0);
}

int fchdir(int fd) { return SYSTEM_CALL(SYS_fchdir, fd, 0, 0, 0); }

int chroot(const char *path) { return SYSTEM_CALL(SYS_chroot, path, 0, 0, 0); }

int lchown(const char *path, uid_t user, gid_t group) {
  return SYSTEM_CALL(SYS_lchown32, path, user, group, 0);
}

int mknod(const char *path, mode_t mode, dev_t device) {
  return SYSTEM_CALL(SYS_mknod, path, mode, device, 0);
}

int link(const char *path, const char *new_path) {
  return SYSTEM_CALL(SYS_link, path, new_path, 0, 0);
}

int symlink(const char *target, const char *path) {
  return SYSTEM_CALL(SYS_symlink, target, path, 0, 0);
}

ssize_t readlink(const char *path, char *target, size_t room) {
  return SYSTEM_CALL(SYS_readlink, path, target, room, 0);
}

int chown(const char *path, uid_t user, gid_t group) {
  return SYSTEM_CALL(SYS_chown32, path, user, group, 0);
}

int fchown(int fd, uid_t user, gid_t group) {
  return SYSTEM_CALL(SYS_fchown32, fd, user, group, 0);
}

int fchmod(int fd, mode_t mode) { return SYSTEM_CALL(SYS_fchmod, fd, mode, 0, 0); }

int mkfifo(const char *path, mode_t mode) {
  return SYSTEM_CALL(SYS_mknod, path, mode | S_IFIFO, 0, 0);
}

int rmdir(const char *path) { return SYSTEM_CALL(SYS_rmdir, path, 0, 0, 0); }

mode_t umask(mode_t mask) { return SYSTEM_CALL(SYS_umask, mask, 0, 0, 0); }

ssize_t pread(int fd, void *bytes, size_t count, off_t offset) {
  return SYSTEM_CALL6(SYS_pread64, fd, bytes, count, offset, HIGH_HALF(offset), 0);
}

ssize_t pwrite(int fd, const void *bytes, size_t count, off_t offset) {
  return SYSTEM_CALL6(SYS_pwrite64, fd, bytes, count, offset, HIGH_HALF(offset), 0);
}

/* Walks `rest` from the absolute path in `resolved`, in which the root is the empty string. */
static int resolve_path(char *resolved, const char *rest, int *links_left) {
  char target[PATH_MAX];
  if (*rest == '/') *resolved = 0;
  while (*(rest += strspn(rest, "/"))) {
    size_t start = strlen(resolved), length = strcspn(rest, "/");
    int found;
    if (start + length + 3 > PATH_MAX) return -ENAMETOOLONG;
    strncat(strcat(resolved, "/"), rest, length);
    rest += length;
    found = __sys_call(SYS_readlink, (long)resolved, (long)target, sizeof target - 1, 0);
    if (found < 0 && found != -EINVAL) return found;
    if (found >= 0) {
      resolved[start] = target[found] = 0;
      found = --*links_left < 0 ? -ELOOP : resolve_path(resolved, target, links_left);
      if (found) return found;
    } else if (length <= 2 && !strncmp(rest - length, "..", length)) {
      resolved[start] = 0;
      if (length == 2 && start) *strrchr(resolved, '/') = 0;
    }
  }
  return 0;
}

char *realpath(const char *path, char *result) {
  char resolved[PATH_MAX] = "";
  int links_left = 40;
  if (path ? SYSTEM_CALL(SYS_access, path, F_OK, 0, 0) : __fail(EINVAL)) return NULL;
  if (*path != '/' && SYSTEM_CALL(SYS_getcwd, resolved, PATH_MAX, 0, 0) < 0)
    return NULL;
  if (!strcmp(resolved, "/")) *resolved = 0;
  if (__check(resolve_path(resolved, path, &links_left))) return NULL;
  if (!result) result = malloc(strlen(resolved) + 2);
  return result ? strcpy(result, *resolved ? resolved : "/") : NULL;
}
