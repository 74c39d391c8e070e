/* The variables that describe the local time zone. */
#include <string.h>
#include "calendar.h"

static char names[2][16] = {"UTC", "UTC"};
char *tzname[2] = {names[0], names[1]};
long timezone;
int daylight;

void __note_zone(const struct tm *fields) {
  strncat(strcpy(names[fields->tm_isdst], ""), fields->tm_zone, sizeof *names - 1);
  if (fields->tm_isdst) daylight = 1;
  else timezone = -fields->tm_gmtoff;
}

/* TZ is read at each use, so only the variables need setting. A year of months shows both kinds
   of time. */
void tzset(void) {
  time_t now = time(NULL);
  struct tm zone;
  int month;
  for (month = daylight = 0; month < 12; month++) {
    __find_zone(now + month * 30 * SECONDS_A_DAY, &zone);
    __note_zone(&zone);
  }
  if (!daylight) strcpy(names[1], names[0]);
}
