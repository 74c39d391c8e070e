#include <stdio.h>

#define QUOTE(...) #__VA_ARGS__
#define SHOW(...) puts(QUOTE(__VA_ARGS__))
#define self self + 1
#define ping(x) pong(x) ping
#define pong(x) ping(x)
#define CALL(f) f(2)
#define TWICE(x) x x
#define NAME TWICE
#define PASTE(a, b) a##b
#define EXPANDED_PASTE(a, b) PASTE(a, b)
#define ONE 1
#define EMPTY
#define LATER(f) f EMPTY

int main(void) {
  SHOW(self; TWICE(self));
  SHOW(ping(1));
  SHOW(CALL(TWICE); NAME(3); NAME);
  SHOW(PASTE(ONE, 2) EXPANDED_PASTE(ONE, 2) PASTE(O, NE) PASTE(<, <=));
  SHOW(TWICE((a, b)) LATER(TWICE)(4));
  puts(QUOTE(  "a\n"   '\''  /* gone */ b+
      c ));
  return 0;
}

