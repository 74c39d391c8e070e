/* What sprout builds in, for TCC on x86-64: the entry point, system calls and setjmp. */

/* A direct call would need its code changed when the program is relocated. */
.data
first_function:
    .quad __sprout_start

.text

.globl _start
_start:
    xorl %ebp, %ebp
    movq %rsp, %rdi
    andq $-16, %rsp
    call *first_function(%rip)

/* long __syscall(long number, long a, long b, long c, long d, long e, long f) */
.globl __syscall
__syscall:
    movq %rdi, %rax
    movq %rsi, %rdi
    movq %rdx, %rsi
    movq %rcx, %rdx
    movq %r8, %r10
    movq %r9, %r8
    movq 8(%rsp), %r9
    syscall
    ret

/* void *__signal_restorer(void) */
.globl __signal_restorer
__signal_restorer:
    leaq return_from_signal(%rip), %rax
    ret
return_from_signal:
    movl $15, %eax /* rt_sigreturn */
    syscall

/* int __setjmp(long *buffer): saves the registers that a callee must keep, then the stack pointer
   and the address that the caller will have after the return. */
.globl __setjmp
__setjmp:
    movq %rbx, (%rdi)
    movq %rbp, 8(%rdi)
    movq %r12, 16(%rdi)
    movq %r13, 24(%rdi)
    movq %r14, 32(%rdi)
    movq %r15, 40(%rdi)
    leaq 8(%rsp), %rcx
    movq %rcx, 48(%rdi)
    movq (%rsp), %rcx
    movq %rcx, 56(%rdi)
    xorl %eax, %eax
    ret

/* void __longjmp(long *buffer, int value) */
.globl __longjmp
__longjmp:
    movl %esi, %eax
    movq (%rdi), %rbx
    movq 8(%rdi), %rbp
    movq 16(%rdi), %r12
    movq 24(%rdi), %r13
    movq 32(%rdi), %r14
    movq 40(%rdi), %r15
    movq 56(%rdi), %rcx
    movq 48(%rdi), %rsp
    jmp *%rcx
