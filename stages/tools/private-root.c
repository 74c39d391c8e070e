/* Runs a program with a folder as its root. The folder gets a /dev/null that the program can write
   to, but cannot remove or change for the rest of the machine.

   This keeps the host's files out of a build and a careless build away from the host. It is no
   defence against a hostile program. */
#define TOOL_NAME "private-root"
#define TOOL_USAGE "FOLDER PROGRAM [ARGUMENT...]"
#include "tool.h"
#include <signal.h>
#include <sprout/system.h>
#include <sys/wait.h>

/* The i386 Linux system calls and flags that the C library has no names for. */
enum { MKNOD = 14, MOUNT = 21, CHROOT = 61, PRCTL = 172, STATFS64 = 268, UNSHARE = 310 };
enum { NEW_MOUNTS = 0x20000, NEW_USERS = 0x10000000, NEW_PROCESSES = 0x20000000 };
enum { READ_ONLY = 1, NO_SETUID = 2, NO_EXEC = 8, REMOUNT = 32, BIND = 0x1000 };
enum { RECURSIVE = 0x4000, PRIVATE = 0x40000 };
enum { SET_PARENT_DEATH_SIGNAL = 1, NULL_DEVICE = 1 << 8 | 3 };
enum { STATFS64_WORDS = 21, STATFS64_FLAGS = 16 };

static int call(int number, const void *a, int b, int c, int d) {
  return __check(__sys_call(number, (int)a, b, c, d));
}

static int unshare(int flags) {
  return call(UNSHARE, (void *)flags, 0, 0, 0);
}

static int mount(const char *from, const char *to, int flags) {
  return call(MOUNT, from, (int)to, 0, flags);
}

static void refuse(const char *what) {
  fail("cannot %s: %s\n"
       "The kernel allows this user no private root here. Run the build as root, or allow user\n"
       "namespaces: sysctl user.max_user_namespaces=1000, and where they exist,\n"
       "kernel.unprivileged_userns_clone=1 and kernel.apparmor_restrict_unprivileged_userns=0.\n"
       "Inside a chroot, only root can build, on a file system that allows devices.",
       what, strerror(errno));
}

/* Root can make a device of its own, which works unless the file system forbids devices. */
static int make_null(void) {
  if (call(MKNOD, "dev/null", S_IFCHR | 0666, NULL_DEVICE, 0)) return 0;
  int file = open("dev/null", O_WRONLY);
  if (file >= 0) return !close(file);
  unlink("dev/null");
  return 0;
}

/* Others borrow the machine's. A mount point cannot be removed, and a read-only one keeps its mode.
   The kernel insists that a new mount keeps the restrictions of the old. */
static void borrow_null(void) {
  int status[STATFS64_WORDS];
  close(open("dev/null", O_WRONLY | O_CREAT, 0666));
  if (mount(NULL, "/", RECURSIVE | PRIVATE) || mount("/dev/null", "dev/null", BIND) ||
      call(STATFS64, "dev/null", sizeof status, (int)status, 0))
    refuse("mount /dev/null");
  int kept = status[STATFS64_FLAGS] & (NO_SETUID | NO_EXEC);
  if (mount(NULL, "dev/null", REMOUNT | BIND | READ_ONLY | kept)) refuse("protect /dev/null");
}

/* Returns in a child, which is the first process of the new namespace: all others end with it. */
static void continue_in_child(void) {
  int status;
  pid_t child = fork();
  if (child < 0) fail("cannot start a process: %s", strerror(errno));
  if (!child) {
    call(PRCTL, (void *)SET_PARENT_DEATH_SIGNAL, SIGKILL, 0, 0);
    return;
  }
  if (waitpid(child, &status, 0) < 0) fail("cannot wait: %s", strerror(errno));
  exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

/* In a new user namespace a process may mount and change its root, and keeps its own user's
   rights to files. */
static void enter_namespaces(void) {
  if (unshare(NEW_MOUNTS | NEW_PROCESSES) && unshare(NEW_USERS | NEW_MOUNTS | NEW_PROCESSES))
    refuse("make a user namespace");
  borrow_null();
  continue_in_child();
}

int main(int argc, char **argv) {
  if (argc < 3 || argv[1][0] == '-') fail_usage();
  if (chdir(argv[1])) fail("cannot enter %s: %s", argv[1], strerror(errno));
  if (!access("dev", F_OK)) fail("%s already has a dev folder", argv[1]);
  make_folder("dev", 0);
  if (!make_null()) enter_namespaces();
  if (call(CHROOT, ".", 0, 0, 0)) refuse("change the root");
  execv(argv[2], argv + 2);
  fail("cannot run %s: %s", argv[2], strerror(errno));
}
