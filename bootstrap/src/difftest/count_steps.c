/* Linked into gcc's build of a random program, under -fsanitize-coverage=trace-pc, to count
   the basic blocks that it runs. The count says which programs end, and which are short enough
   for a script, in the same way on every machine. */
#include <stdio.h>
#include <stdlib.h>

static long steps;

void __sanitizer_cov_trace_pc(void);

void __sanitizer_cov_trace_pc(void) {
  if (++steps == STEP_LIMIT) exit(0);
}

__attribute__((destructor)) static void report_steps(void) {
  fprintf(stderr, "%ld\n", steps);
}
