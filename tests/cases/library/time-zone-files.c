/* A zone file's listed changes, then its closing rule; a file that is cut short means UTC. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define HEADER(changes, types, name_bytes) \
  "TZif2" "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" "\0\0\0\0\0\0\0\0\0\0\0\0" \
  "\0\0\0" changes "\0\0\0" types "\0\0\0" name_bytes

static const char zone[] =
    HEADER("\0", "\1", "\1") "\0\0\0\0\0\0" "\0"
    HEADER("\2", "\2", "\10") "\377\377\377\377\377\377\0\0" "\0\0\0\0\0\1\0\0" "\1\0"
    "\0\0\16\20\0\0" "\0\0\34\40\1\4" "ONE\0TWO\0" "\nONE-1SUN,M3.5.0,M10.5.0\n";

static void show(const char *name, size_t size) {
  time_t times[] = {-65537, -65536, 65536, 1720000000};
  char text[4200];
  FILE *file = fopen(name, "wb");
  fwrite(zone, 1, size, file);
  fclose(file);
  sprintf(text, ":%s/%s", getcwd(NULL, 0), name);
  setenv("TZ", text, 1);
  for (int i = 0; i < 4; i++) {
    strftime(text, sizeof text, "%T %z", localtime(&times[i]));
    printf("%s%c", text, i < 3 ? ' ' : '\n');
  }
}

int main(void) {
  show("whole", sizeof zone - 1);
  show("short", 110);
  return 0;
}
// germ: refuses never defined: setenv
