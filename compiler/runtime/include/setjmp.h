/* Non-local jumps. */
#ifndef _SETJMP_H
#define _SETJMP_H

typedef int jmp_buf[8];
/* A jmp_buf, then whether the signal mask was saved, then the mask. */
typedef int sigjmp_buf[11];

int __setjmp(int *);
void __longjmp(int *, int) __attribute__((__noreturn__));
int *__save_signal_mask(int *, int);

#define setjmp __setjmp
#define _setjmp __setjmp
#define _longjmp longjmp
#define sigsetjmp(buffer, save_mask) __setjmp(__save_signal_mask(buffer, save_mask))

void longjmp(jmp_buf, int) __attribute__((__noreturn__));
void siglongjmp(sigjmp_buf, int) __attribute__((__noreturn__));

#endif
