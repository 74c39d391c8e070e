# A limit on the size of files stands in for a full disk.
echo 'char data[9000] = {1}; int main(void) { return 0; }' >test.c
"$TCC" -c test.c
trap '' XFSZ
if (ulimit -f 4; "$TCC" test.o -o test); then exit 1; fi
[ ! -e test ]
# An output that is not a regular file stays.
mkfifo pipe
exec 3<>pipe
"$TCC" -c test.c -o pipe
[ -p pipe ]
