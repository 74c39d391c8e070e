// not on sh, awk: it needs a kernel
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static void locks(void) {
  struct flock lock = {.l_type = F_WRLCK, .l_start = 3, .l_len = 4};
  int fd = open("locked", O_RDWR | O_CREAT, 0600), status;
  struct rusage usage;
  printf("lock %d %d", fcntl(fd, F_SETLK, &lock), flock(fd, LOCK_EX));
  printf(" %d", flock(open("locked", O_RDONLY), LOCK_SH | LOCK_NB));
  if (!fork()) {
    lock.l_start = lock.l_len = 0;
    fcntl(fd, F_GETLK, &lock);
    _exit(lock.l_pid == getppid() && lockf(fd, F_TEST, 0) ? lock.l_start * 10 + lock.l_len : 0);
  }
  wait4(-1, &status, 0, &usage);
  printf(" %d %d\n", WEXITSTATUS(status), usage.ru_minflt > 0 && usage.ru_utime.tv_sec == 0);
}

static void folders(void) {
  int folder = (mkdirat(AT_FDCWD, "in", 0700), open("in", O_RDONLY)), entries = 0;
  struct timespec times[2] = {{0, UTIME_OMIT}, {1000, 7}};
  struct stat status;
  char target[8] = "";
  DIR *listing;
  close(openat(folder, "a", O_CREAT | O_WRONLY, 0600));
  renameat(folder, "a", folder, "b");
  linkat(folder, "b", folder, "c", 0);
  symlinkat("b", folder, "d");
  readlinkat(folder, "d", target, sizeof target);
  fchmodat(folder, "d", 0640, 0);
  utimensat(folder, "c", times, 0);
  fstatat(folder, "d", &status, 0);
  printf("at %s %o %d %ld.%ld", target, status.st_mode, (int)status.st_nlink, (long)status.st_mtime,
         status.st_mtim.tv_nsec);
  unlinkat(folder, "c", 0);
  printf(" %d %d", faccessat(folder, "b", R_OK, AT_EACCESS), faccessat(folder, "c", F_OK, 0));
  for (listing = fdopendir(folder); readdir(listing);) entries++;
  printf(" %d\n", entries);
}

static void readiness(void) {
  struct iovec parts[] = {{"ab", 2}, {"cde", 3}};
  struct timeval none = {0, 0};
  struct pollfd asked = {0, POLLIN, 0};
  int ends[2], waiting;
  fd_set set;
  socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
  FD_ZERO(&set);
  FD_SET(asked.fd = ends[0], &set);
  printf("ready %d", select(ends[0] + 1, &set, NULL, NULL, &none));
  writev(ends[1], parts, 2);
  ioctl(ends[0], FIONREAD, &waiting);
  printf(" %d %d %d\n", FD_ISSET(ends[0], &set), poll(&asked, 1, -1), waiting);
}

static void terminal(void) {
  int master = posix_openpt(O_RDWR | O_NOCTTY), fd;
  struct termios settings;
  grantpt(master);
  unlockpt(master);
  fd = open(ptsname(master), O_RDWR | O_NOCTTY);
  tcgetattr(fd, &settings);
  printf("terminal %d %d", !strcmp(ttyname(fd), ptsname(master)), settings.c_cc[VEOF]);
  cfmakeraw(&settings);
  cfsetospeed(&settings, B9600);
  tcsetattr(fd, TCSANOW, &settings);
  tcgetattr(fd, &settings);
  printf(" %d %d\n", !(settings.c_lflag & ECHO), cfgetospeed(&settings) == B9600);
}

int main(void) {
  struct rlimit limit = {40, 50};
  struct passwd user, *found;
  struct utsname names;
  sigset_t set;
  char buffer[4];
  int number;
  locks();
  folders();
  readiness();
  terminal();
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  uname(&names);
  printf("limit %d %ld %s\n", (int)limit.rlim_max, sysconf(_SC_OPEN_MAX), names.sysname);
  printf("user %s %d", getpwuid(0)->pw_name, getpwuid_r(0, &user, buffer, sizeof buffer, &found) == ERANGE);
  printf(" %d %d\n", getgrnam("root")->gr_gid, !getpwnam("no such user"));
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  sigprocmask(SIG_BLOCK, &set, NULL);
  raise(SIGUSR1);
  sigwait(&set, &number);
  printf("%s, %s\n", strsignal(number), strerror(ECONNRESET));
  return 0;
}
// germ: refuses a designated initializer
