refuses() {
  echo "$1" >test.c
  if "$TCC" -c test.c 2>errors; then exit 1; fi
  grep "test.c:1: error: .*$2" errors
}
refuses 'union u { int i; }; void take(union u); void f(void) { take((union u)1); }' 'cannot cast'
refuses 'void end(int *); void f(void) { int i __attribute__((cleanup(end))); }' cleanup
refuses 'typedef int four __attribute__((__vector_size__(16)));' vector_size
refuses 'struct s { int i; } __attribute__((scalar_storage_order("big-endian")));' storage_order
