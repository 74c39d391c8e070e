/* Waiting for sets of descriptors. */
#ifndef _SYS_SELECT_H
#define _SYS_SELECT_H

#include <signal.h>
#include <sprout/core/sys/time.h>
#include <time.h>

#define FD_SETSIZE 1024

typedef struct { unsigned fds_bits[FD_SETSIZE / 32]; } fd_set;

#define FD_ZERO(set) __clear_descriptors(set)
#define FD_SET(fd, set) ((void)((set)->fds_bits[(fd) / 32] |= 1U << (fd) % 32))
#define FD_CLR(fd, set) ((void)((set)->fds_bits[(fd) / 32] &= ~(1U << (fd) % 32)))
#define FD_ISSET(fd, set) ((int)((set)->fds_bits[(fd) / 32] >> (fd) % 32 & 1))
void __clear_descriptors(fd_set *);

int select(int, fd_set *, fd_set *, fd_set *, struct timeval *);
int pselect(int, fd_set *, fd_set *, fd_set *, const struct timespec *, const sigset_t *);

#endif
