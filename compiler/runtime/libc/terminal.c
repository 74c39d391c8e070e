/* Terminals and pseudo-terminals. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include "kernel.h"

static int ask_terminal(int fd, unsigned long request, long argument) {
  return SYSTEM_CALL(SYS_ioctl, fd, request, argument, 0);
}

static int ask_for_number(int fd, unsigned long request) {
  int number;
  return ask_terminal(fd, request, (long)&number) ? -1 : number;
}

int tcgetattr(int fd, struct termios *settings) { return ask_terminal(fd, TCGETS, (long)settings); }

int tcsetattr(int fd, int when, const struct termios *settings) {
  if (when < TCSANOW || when > TCSAFLUSH) return __fail(EINVAL);
  return ask_terminal(fd, TCSETS + when, (long)settings);
}

int tcdrain(int fd) { return ask_terminal(fd, TCSBRK, 1); }

int tcflow(int fd, int action) { return ask_terminal(fd, TCXONC, action); }

int tcflush(int fd, int queue) { return ask_terminal(fd, TCFLSH, queue); }

int tcsendbreak(int fd, int duration) {
  (void)duration;
  return ask_terminal(fd, TCSBRK, 0);
}

pid_t tcgetsid(int fd) { return ask_for_number(fd, TIOCGSID); }

pid_t tcgetpgrp(int fd) { return ask_for_number(fd, TIOCGPGRP); }

int tcsetpgrp(int fd, pid_t group) { return ask_terminal(fd, TIOCSPGRP, (long)&group); }

/* There is one speed for both directions. */
speed_t cfgetospeed(const struct termios *settings) { return settings->c_cflag & CBAUD; }

speed_t cfgetispeed(const struct termios *settings) { return cfgetospeed(settings); }

int cfsetospeed(struct termios *settings, speed_t speed) {
  if (speed & ~CBAUD) return __fail(EINVAL);
  settings->c_cflag = (settings->c_cflag & ~CBAUD) | speed;
  return 0;
}

int cfsetispeed(struct termios *settings, speed_t speed) {
  return speed ? cfsetospeed(settings, speed) : 0;
}

void cfmakeraw(struct termios *settings) {
  settings->c_iflag &= ~(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
  settings->c_oflag &= ~OPOST;
  settings->c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
  settings->c_cflag = (settings->c_cflag & ~(CSIZE | PARENB)) | CS8;
  settings->c_cc[VMIN] = 1;
  settings->c_cc[VTIME] = 0;
}

int ttyname_r(int fd, char *name, size_t room) {
  struct termios settings;
  char entry[32];
  long length;
  if (tcgetattr(fd, &settings)) return errno;
  if (!room) return errno = ERANGE;
  sprintf(entry, "/proc/self/fd/%d", fd);
  length = SYSTEM_CALL(SYS_readlink, entry, name, room, 0);
  if (length < 0) return errno;
  if ((size_t)length == room) return errno = ERANGE;
  return name[length] = 0;
}

char *ttyname(int fd) {
  static char name[TTY_NAME_MAX];
  return ttyname_r(fd, name, sizeof name) ? NULL : name;
}

char *ctermid(char *name) { return name ? strcpy(name, "/dev/tty") : "/dev/tty"; }

int posix_openpt(int flags) { return __check(__sys_open("/dev/ptmx", flags, 0)); }

/* The kernel has already given the terminal to its user. */
int grantpt(int fd) { return ask_for_number(fd, TIOCGPTN) < 0 ? -1 : 0; }

int unlockpt(int fd) {
  int is_locked = 0;
  return ask_terminal(fd, TIOCSPTLCK, (long)&is_locked);
}

char *ptsname(int fd) {
  static char name[TTY_NAME_MAX];
  int number = ask_for_number(fd, TIOCGPTN);
  if (number < 0) return NULL;
  sprintf(name, "/dev/pts/%d", number);
  return name;
}
