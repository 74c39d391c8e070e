/* Who a process is: its users, groups and session. */
#include <grp.h>
#include <signal.h>
#include <unistd.h>
#include "kernel.h"

int setuid(uid_t user) { return SYSTEM_CALL(SYS_setuid32, user, 0, 0, 0); }

int seteuid(uid_t user) { return SYSTEM_CALL(SYS_setresuid32, -1, user, -1, 0); }

int setreuid(uid_t real, uid_t effective) {
  return SYSTEM_CALL(SYS_setreuid32, real, effective, 0, 0);
}

int setgid(gid_t group) { return SYSTEM_CALL(SYS_setgid32, group, 0, 0, 0); }

int setegid(gid_t group) { return SYSTEM_CALL(SYS_setresgid32, -1, group, -1, 0); }

int setregid(gid_t real, gid_t effective) {
  return SYSTEM_CALL(SYS_setregid32, real, effective, 0, 0);
}

int getgroups(int room, gid_t *groups) { return SYSTEM_CALL(SYS_getgroups32, room, groups, 0, 0); }

int setgroups(size_t count, const gid_t *groups) {
  return SYSTEM_CALL(SYS_setgroups32, count, groups, 0, 0);
}

pid_t getpgrp(void) { return SYSTEM_CALL(SYS_getpgid, 0, 0, 0, 0); }

pid_t getpgid(pid_t process) { return SYSTEM_CALL(SYS_getpgid, process, 0, 0, 0); }

int setpgid(pid_t process, pid_t group) { return SYSTEM_CALL(SYS_setpgid, process, group, 0, 0); }

pid_t getsid(pid_t process) { return SYSTEM_CALL(SYS_getsid, process, 0, 0, 0); }

pid_t setsid(void) { return SYSTEM_CALL(SYS_setsid, 0, 0, 0, 0); }

int killpg(pid_t group, int number) {
  return group < 0 ? __fail(EINVAL) : SYSTEM_CALL(SYS_kill, -group, number, 0, 0);
}
