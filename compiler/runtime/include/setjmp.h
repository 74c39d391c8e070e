/* Non-local jumps. */
#ifndef _SETJMP_H
#define _SETJMP_H

typedef long jmp_buf[8];
/* A jmp_buf, then whether the signal mask was saved, then the mask. */
typedef long sigjmp_buf[11];

int __setjmp(long *);
void __longjmp(long *, int) __attribute__((__noreturn__));
long *__save_signal_mask(long *, int);

#define setjmp __setjmp
#define _setjmp __setjmp
#define _longjmp longjmp
#define sigsetjmp(buffer, save_mask) __setjmp(__save_signal_mask(buffer, save_mask))

void longjmp(jmp_buf, int) __attribute__((__noreturn__));
void siglongjmp(sigjmp_buf, int) __attribute__((__noreturn__));

#endif
