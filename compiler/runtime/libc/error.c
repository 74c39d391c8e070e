/* The names of errors. */
#include <string.h>
#include "internal.h"

const char *__error_text(int error) {
  switch (error) {
    case 0: return "Success";
    case EPERM: return "Operation not permitted";
    case ENOENT: return "No such file or directory";
    case EIO: return "Input/output error";
    case EBADF: return "Bad file descriptor";
    case ENOMEM: return "Cannot allocate memory";
    case EACCES: return "Permission denied";
    case EEXIST: return "File exists";
    case ENOTDIR: return "Not a directory";
    case EISDIR: return "Is a directory";
    case EINVAL: return "Invalid argument";
    case EMFILE: return "Too many open files";
    case ETXTBSY: return "Text file busy";
    case EFBIG: return "File too large";
    case ENOSPC: return "No space left on device";
    case EROFS: return "Read-only file system";
    case EPIPE: return "Broken pipe";
    case ERANGE: return "Numerical result out of range";
    case ENAMETOOLONG: return "File name too long";
    case ENOSYS: return "Function not implemented";
    case ELOOP: return "Too many levels of symbolic links";
    case EOVERFLOW: return "Value too large for defined data type";
    case EILSEQ: return "Invalid or incomplete multibyte or wide character";
    case EDQUOT: return "Disk quota exceeded";
  }
#ifdef __SPROUT_CORE
  return NULL;
#else
  return __rare_error_text(error);
#endif
}

const char *__describe_error(int error, char *room) {
  const char *text = __error_text(error);
  char *start = room + UNKNOWN_ERROR_ROOM - 1;
  unsigned size = error < 0 ? -(unsigned)error : (unsigned)error;
  if (text) return text;
  for (*start = 0; size; size /= 10) *--start = '0' + size % 10;
  if (error < 0) *--start = '-';
  return memcpy(start - 14, "Unknown error ", 14);
}

char *strerror(int error) {
  static char room[UNKNOWN_ERROR_ROOM];
  return (char *)__describe_error(error, room);
}
