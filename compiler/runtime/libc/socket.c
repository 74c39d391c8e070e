/* Sockets. */
#include <netinet/in.h>
#include <sprout/bits.h>
#include "kernel.h"

int socket(int family, int type, int protocol) {
  return SYSTEM_CALL(SYS_socket, family, type, protocol, 0);
}

int socketpair(int family, int type, int protocol, int *ends) {
  return SYSTEM_CALL(SYS_socketpair, family, type, protocol, ends);
}

int bind(int fd, const struct sockaddr *address, socklen_t size) {
  return SYSTEM_CALL(SYS_bind, fd, address, size, 0);
}

int listen(int fd, int backlog) { return SYSTEM_CALL(SYS_listen, fd, backlog, 0, 0); }

int accept(int fd, struct sockaddr *address, socklen_t *size) {
  return SYSTEM_CALL(SYS_accept4, fd, address, size, 0);
}

int connect(int fd, const struct sockaddr *address, socklen_t size) {
  return SYSTEM_CALL(SYS_connect, fd, address, size, 0);
}

int shutdown(int fd, int how) { return SYSTEM_CALL(SYS_shutdown, fd, how, 0, 0); }

int getsockname(int fd, struct sockaddr *address, socklen_t *size) {
  return SYSTEM_CALL(SYS_getsockname, fd, address, size, 0);
}

int getpeername(int fd, struct sockaddr *address, socklen_t *size) {
  return SYSTEM_CALL(SYS_getpeername, fd, address, size, 0);
}

/* For a time limit the kernel wants 64 bits of microseconds too. */
struct wide_timeval { long long seconds, microseconds; };

static int is_time_limit(int level, int name, socklen_t size) {
  return level == SOL_SOCKET && (name == SO_RCVTIMEO || name == SO_SNDTIMEO) &&
         size == sizeof(struct timeval);
}

int getsockopt(int fd, int level, int name, void *value, socklen_t *size) {
  struct wide_timeval wide;
  struct timeval *limit = value;
  socklen_t wide_size = sizeof wide;
  if (!is_time_limit(level, name, *size))
    return SYSTEM_CALL6(SYS_getsockopt, fd, level, name, value, size, 0);
  if (SYSTEM_CALL6(SYS_getsockopt, fd, level, name, &wide, &wide_size, 0)) return -1;
  limit->tv_sec = wide.seconds;
  limit->tv_usec = wide.microseconds;
  return 0;
}

int setsockopt(int fd, int level, int name, const void *value, socklen_t size) {
  struct wide_timeval wide;
  if (is_time_limit(level, name, size)) {
    const struct timeval *limit = value;
    wide.seconds = limit->tv_sec;
    wide.microseconds = limit->tv_usec;
    value = &wide;
    size = sizeof wide;
  }
  return SYSTEM_CALL6(SYS_setsockopt, fd, level, name, value, size, 0);
}

ssize_t send(int fd, const void *bytes, size_t count, int flags) {
  return SYSTEM_CALL(SYS_sendto, fd, bytes, count, flags);
}

ssize_t sendto(int fd, const void *bytes, size_t count, int flags, const struct sockaddr *address,
               socklen_t size) {
  return SYSTEM_CALL6(SYS_sendto, fd, bytes, count, flags, address, size);
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags) {
  return SYSTEM_CALL(SYS_sendmsg, fd, message, flags, 0);
}

ssize_t recv(int fd, void *bytes, size_t count, int flags) {
  return SYSTEM_CALL(SYS_recvfrom, fd, bytes, count, flags);
}

ssize_t recvfrom(int fd, void *bytes, size_t count, int flags, struct sockaddr *address,
                 socklen_t *size) {
  return SYSTEM_CALL6(SYS_recvfrom, fd, bytes, count, flags, address, size);
}

ssize_t recvmsg(int fd, struct msghdr *message, int flags) {
  return SYSTEM_CALL(SYS_recvmsg, fd, message, flags, 0);
}

struct cmsghdr *__control_part(const struct msghdr *message, const struct cmsghdr *previous) {
  char *start = message->msg_control;
  size_t offset = previous ? (const char *)previous - start + CMSG_ALIGN(previous->cmsg_len) : 0;
  if (previous && previous->cmsg_len < sizeof *previous) return NULL;
  return offset + sizeof *previous > message->msg_controllen
         ? NULL : (struct cmsghdr *)(start + offset);
}

uint32_t htonl(uint32_t number) { return __bswap32(number); }

uint32_t ntohl(uint32_t number) { return __bswap32(number); }

uint16_t htons(uint16_t number) { return __bswap16(number); }

uint16_t ntohs(uint16_t number) { return __bswap16(number); }
