# Position-independent code from another compiler works in a static program.
echo 'extern int base; int half(void); int answer(void) { return base + half(); }' >answer.c
echo 'int base = 21, answer(void); int half(void) { return 21; } int main(void) { return answer() != 42; }' >test.c
cc -m32 -fPIC -c answer.c
"$TCC" test.c answer.o -o test
./test
