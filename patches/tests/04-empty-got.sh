# A dynamic link with nothing to import succeeds.
echo 'int answer(void) { return 42; }' >answer.c
"$TCC" -nostdlib -shared answer.c -o answer.so
echo 'void _start(void) { __asm__("movl $1, %eax; movl $0, %ebx; int $0x80"); }' >test.c
"$TCC" -nostdlib test.c -o test
./test
