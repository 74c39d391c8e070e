#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <utime.h>

int main(void) {
  struct tm date = {.tm_year = 140, .tm_mon = 1, .tm_mday = 29, .tm_hour = 12};
  struct utimbuf times;
  struct stat status;
  char text[40];
  times.actime = times.modtime = timegm(&date);
  fclose(fopen("dated", "w"));
  printf("%d ", utime("dated", &times));
  stat("dated", &status);
  strftime(text, sizeof text, "%F %T %a", gmtime(&status.st_mtime));
  printf("%lld %s %d %d\n", (long long)status.st_mtime, text, (int)sizeof(time_t), (int)sizeof(off_t));
  return 0;
}
// germ: refuses a designated initializer
