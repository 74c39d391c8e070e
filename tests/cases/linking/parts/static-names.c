struct pair { int x; long long y; };

static int count = 100;
static int helper(void) { return count++; }
int tentative = 7;
const char greeting[] = "hello";

struct pair from_other_file(void) {
  helper();
  return (struct pair){helper(), 1LL << 40};
}
