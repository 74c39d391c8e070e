# main gives 0 when it reaches its end, and otherwise what it returns.
echo 'int seven(void) { return 7; }
int main(int count, char **arguments) { seven(); if (count > 1) return 3; }' >test.c
"$TCC" test.c -o test
./test
status=0
./test argument || status=$?
[ $status = 3 ]
