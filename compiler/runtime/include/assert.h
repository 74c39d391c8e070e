/* Assertions. There is no include guard: each inclusion reads NDEBUG anew. */
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
void __assert_failed(const char *, const char *, int, const char *) __attribute__((__noreturn__));
#define assert(condition) \
  ((condition) ? (void)0 : __assert_failed(#condition, __FILE__, __LINE__, __func__))
#endif

#define static_assert _Static_assert
