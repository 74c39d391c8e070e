// with: parts/second-definition.c
// error: `answer` is defined twice: at two-strong-definitions.c:3 and at parts/second-definition.c:1
int answer(void) { return 1; }

int main(void) { return answer(); }
