/* Facts about the system, and its limits. */
#include <limits.h>
#include <paths.h>
#include <sprout/bits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>
#include "kernel.h"

#ifdef __sprout_script__
static long current_limit(int resource) { return resource == RLIMIT_NOFILE ? FOPEN_MAX : -1; }

static int count_processors(void) { return 1; }
#else
static long current_limit(int resource) {
  struct rlimit limit;
  if (SYSTEM_CALL(SYS_prlimit64, 0, resource, 0, &limit) || limit.rlim_cur > LONG_MAX) return -1;
  return limit.rlim_cur;
}

static int count_processors(void) {
  unsigned usable[256];
  int words = SYSTEM_CALL(SYS_sched_getaffinity, 0, sizeof usable, usable, 0) / 4, count = 0;
  while (words) count += __popcount32(usable[--words]);
  return count ? count : 1;
}
#endif

int getpagesize(void) { return 4096; }

int getdtablesize(void) { return current_limit(RLIMIT_NOFILE); }

long sysconf(int name) {
  switch (name) {
    case _SC_ARG_MAX: return 131072;
    case _SC_CHILD_MAX: return current_limit(RLIMIT_NPROC);
    case _SC_CLK_TCK: return 100;
    case _SC_GETGR_R_SIZE_MAX: case _SC_GETPW_R_SIZE_MAX: return 1024;
    case _SC_HOST_NAME_MAX: return HOST_NAME_MAX;
    case _SC_IOV_MAX: return IOV_MAX;
    case _SC_JOB_CONTROL: case _SC_SAVED_IDS: return 1;
    case _SC_LINE_MAX: return LINE_MAX;
    case _SC_LOGIN_NAME_MAX: return LOGIN_NAME_MAX;
    case _SC_NGROUPS_MAX: return NGROUPS_MAX;
    case _SC_NPROCESSORS_CONF: case _SC_NPROCESSORS_ONLN: return count_processors();
    case _SC_OPEN_MAX: return current_limit(RLIMIT_NOFILE);
    case _SC_PAGESIZE: return 4096;
    case _SC_RE_DUP_MAX: return RE_DUP_MAX;
    case _SC_SYMLOOP_MAX: return 40;
    case _SC_TTY_NAME_MAX: return TTY_NAME_MAX;
    case _SC_VERSION: return _POSIX_VERSION;
  }
  return __fail(EINVAL);
}

/* The same for every file. */
static long file_limit(int name) {
  switch (name) {
    case _PC_CHOWN_RESTRICTED: case _PC_NO_TRUNC: return 1;
    case _PC_LINK_MAX: return 127;
    case _PC_MAX_CANON: case _PC_MAX_INPUT: return MAX_INPUT;
    case _PC_NAME_MAX: return NAME_MAX;
    case _PC_PATH_MAX: return PATH_MAX;
    case _PC_PIPE_BUF: return PIPE_BUF;
    case _PC_VDISABLE: return _POSIX_VDISABLE;
  }
  return __fail(EINVAL);
}

long pathconf(const char *path, int name) {
  return SYSTEM_CALL(SYS_access, path, F_OK, 0, 0) ? -1 : file_limit(name);
}

long fpathconf(int fd, int name) {
  return __check(__sys_file_flags(fd)) < 0 ? -1 : file_limit(name);
}

size_t confstr(int name, char *text, size_t room) {
  if (name != _CS_PATH) return __fail(EINVAL) + 1;
  if (room) strncat(strcpy(text, ""), _PATH_DEFPATH, room - 1);
  return sizeof _PATH_DEFPATH;
}

int uname(struct utsname *names) { return SYSTEM_CALL(SYS_uname, names, 0, 0, 0); }

int gethostname(char *name, size_t room) {
  struct utsname names;
  if (SYSTEM_CALL(SYS_uname, &names, 0, 0, 0)) return -1;
  strncpy(name, names.nodename, strlen(names.nodename) < room ? strlen(names.nodename) + 1 : room);
  return strlen(names.nodename) < room ? 0 : __fail(ENAMETOOLONG);
}

int getloadavg(double *loads, int count) {
  FILE *file = fopen("/proc/loadavg", "re");
  int taken = 0;
  if (!file) return -1;
  while (taken < count && taken < 3 && fscanf(file, "%lf", loads + taken) == 1) taken++;
  fclose(file);
  return taken;
}

int getentropy(void *bytes, size_t count) {
  if (count > 256) return __fail(EIO);
  return SYSTEM_CALL(SYS_getrandom, bytes, count, 0, 0) < 0 ? -1 : 0;
}
