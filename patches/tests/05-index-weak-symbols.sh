# A weak definition is found in an archive.
echo '__attribute__((weak)) int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer() != 42; }' >test.c
"$TCC" -c answer.c
"$TCC" -ar rcs libanswer.a answer.o
"$TCC" test.c libanswer.a -o test
./test
