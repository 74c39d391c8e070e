/* The names of the errors that the core does not meet. */
#include "internal.h"

const char *__rare_error_text(int error) {
  switch (error) {
    case ESRCH: return "No such process";
    case EINTR: return "Interrupted system call";
    case ENXIO: return "No such device or address";
    case E2BIG: return "Argument list too long";
    case ENOEXEC: return "Exec format error";
    case ECHILD: return "No child processes";
    case EAGAIN: return "Resource temporarily unavailable";
    case EFAULT: return "Bad address";
    case ENOTBLK: return "Block device required";
    case EBUSY: return "Device or resource busy";
    case EXDEV: return "Invalid cross-device link";
    case ENODEV: return "No such device";
    case ENFILE: return "Too many open files in system";
    case ENOTTY: return "Inappropriate ioctl for device";
    case ESPIPE: return "Illegal seek";
    case EMLINK: return "Too many links";
    case EDOM: return "Numerical argument out of domain";
    case EDEADLK: return "Resource deadlock avoided";
    case ENOLCK: return "No locks available";
    case ENOTEMPTY: return "Directory not empty";
    case ENOTSUP: return "Operation not supported";
    case ETIMEDOUT: return "Connection timed out";
    case ECANCELED: return "Operation canceled";
    case ENOMSG: return "No message of desired type";
    case EIDRM: return "Identifier removed";
    case ENOSTR: return "Device not a stream";
    case ENODATA: return "No data available";
    case ETIME: return "Timer expired";
    case ENOSR: return "Out of streams resources";
    case ENOLINK: return "Link has been severed";
    case EPROTO: return "Protocol error";
    case EMULTIHOP: return "Multihop attempted";
    case EBADMSG: return "Bad message";
    case EBADFD: return "File descriptor in bad state";
    case EUSERS: return "Too many users";
    case ENOTSOCK: return "Socket operation on non-socket";
    case EDESTADDRREQ: return "Destination address required";
    case EMSGSIZE: return "Message too long";
    case EPROTOTYPE: return "Protocol wrong type for socket";
    case ENOPROTOOPT: return "Protocol not available";
    case EPROTONOSUPPORT: return "Protocol not supported";
    case ESOCKTNOSUPPORT: return "Socket type not supported";
    case EPFNOSUPPORT: return "Protocol family not supported";
    case EAFNOSUPPORT: return "Address family not supported by protocol";
    case EADDRINUSE: return "Address already in use";
    case EADDRNOTAVAIL: return "Cannot assign requested address";
    case ENETDOWN: return "Network is down";
    case ENETUNREACH: return "Network is unreachable";
    case ENETRESET: return "Network dropped connection on reset";
    case ECONNABORTED: return "Software caused connection abort";
    case ECONNRESET: return "Connection reset by peer";
    case ENOBUFS: return "No buffer space available";
    case EISCONN: return "Transport endpoint is already connected";
    case ENOTCONN: return "Transport endpoint is not connected";
    case ESHUTDOWN: return "Cannot send after transport endpoint shutdown";
    case ETOOMANYREFS: return "Too many references: cannot splice";
    case ECONNREFUSED: return "Connection refused";
    case EHOSTDOWN: return "Host is down";
    case EHOSTUNREACH: return "No route to host";
    case EALREADY: return "Operation already in progress";
    case EINPROGRESS: return "Operation now in progress";
    case ESTALE: return "Stale file handle";
    case ENOMEDIUM: return "No medium found";
    case EOWNERDEAD: return "Owner died";
    case ENOTRECOVERABLE: return "State not recoverable";
  }
  return NULL;
}
