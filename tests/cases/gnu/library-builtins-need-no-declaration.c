int main(void) {
  char *text = __builtin_malloc(8);
  __builtin_memcpy(text, "abc", 4);
  __builtin_printf("%s %d %d\n", __builtin_strchr(text, 'b'), (int)__builtin_strlen(text), __builtin_abs(-2));
  __builtin_printf("%g %g %lld\n", __builtin_fabs(-1.5), __builtin_floorf(2.5f), __builtin_llabs(-(1LL << 40)));
  __builtin_exit(0);
}
// germ: refuses __builtin_malloc
