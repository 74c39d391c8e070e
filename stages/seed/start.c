/* The seeds' program: germ-min, with system.sh or system.awk in place of a kernel. */

#define open system_open
#define read system_read
#define write system_write
#define close system_close
#define exit system_exit

#include "../germ/min.c"

/* Counts the script's name too, as argc does. */
int system_argument_count(void);
/* Returns the address just past the string. */
char *system_store_argument(int index, char *address);

enum { FREE_MEMORY = 0x78000000 }; /* above every variable */

char *arguments[ARGUMENT_COUNT];

void _start(void) {
  int count = system_argument_count();
  char *next = (char *)FREE_MEMORY;
  for (int i = 1; i < count && i < ARGUMENT_COUNT; i++) {
    arguments[i] = next;
    next = system_store_argument(i, next);
  }
  exit(main(count, arguments));
}
