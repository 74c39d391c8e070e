/* The helpers that TCC's generated code calls: its own, with one kind of result changed.

   TCC folds `(int)-7.9` by converting the constant to `uint64_t`. C leaves that undefined for a
   negative value. Other compilers make it wrap, as TCC expects, but TCC's helper drops the sign:
   a TCC that was built by TCC would get 7. */
#define __fixunssfdi __float_magnitude
#define __fixunsdfdi __double_magnitude
#define __fixunsxfdi __long_double_magnitude
#include "../../tcc/lib/libtcc1.c"
#undef __fixunssfdi
#undef __fixunsdfdi
#undef __fixunsxfdi

unsigned long long __fixunssfdi(float value) {
  return value < 0 ? -__float_magnitude(value) : __float_magnitude(value);
}

unsigned long long __fixunsdfdi(double value) {
  return value < 0 ? -__double_magnitude(value) : __double_magnitude(value);
}

unsigned long long __fixunsxfdi(long double value) {
  return value < 0 ? -__long_double_magnitude(value) : __long_double_magnitude(value);
}
