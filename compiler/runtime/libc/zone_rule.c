/* Time zones given as a POSIX rule, such as "EST5" or "CET-1CEST,M3.5.0,M10.5.0/3". */
#include <ctype.h>
#include "calendar.h"

#define ZONE_NAME_ROOM 12

static char zone_names[2][ZONE_NAME_ROOM];

/* Reads "CET" or "<+03>", and returns the name's length. */
static int zone_name(const char **text, char *name) {
  const char *at = *text;
  int quoted = *at == '<', length = 0;
  for (at += quoted; quoted ? *at && *at != '>' : isalpha(*at); at++)
    if (length < ZONE_NAME_ROOM - 1) name[length++] = *at;
  name[length] = 0;
  *text = at + (quoted && *at);
  return length;
}

/* Passes `separator` if it is there, then reads digits. */
static int zone_number(const char **text, int separator) {
  int value = 0;
  if (**text == separator) ++*text;
  for (; isdigit(**text); ++*text) value = value % 1000 * 10 + (**text - '0');
  return value;
}

/* Reads [+-]hh[:mm[:ss]]. */
static int zone_seconds(const char **text) {
  int negative = **text == '-', seconds = 3600 * zone_number(text, negative ? '-' : '+');
  if (**text == ':') seconds += 60 * zone_number(text, ':');
  if (**text == ':') seconds += zone_number(text, ':');
  return negative ? -seconds : seconds;
}

/* Reads a rule after its comma, and returns the seconds from the start of `year` to the change. */
static int zone_change(const char **text, int year) {
  int day, january = __first_day(year, 0), seconds = 2 * 3600;
  if (**text == ',') ++*text;
  if (**text == 'M') {
    int month = (zone_number(text, 'M') + 11) % 12, week = zone_number(text, '.');
    day = __first_day(year, month);
    day += ((zone_number(text, '.') - day - 4) % 7 + 7) % 7 + 7 * (week - 1);
    if (day >= __first_day(year, month + 1)) day -= 7;
    day -= january;
  } else if (**text == 'J') {
    day = zone_number(text, 'J') - 1;
    if (day >= 59) day += __first_day(year, 2) - january - 59;
  } else {
    day = zone_number(text, ',');
  }
  if (**text == '/') {
    ++*text;
    seconds = zone_seconds(text);
  }
  return day * SECONDS_A_DAY + seconds;
}

static int zone_is_daylight(const char *rules, time_t time, int standard, int daylight) {
  struct tm date;
  int now, start, end;
  if (*rules != ',') rules = ",M3.2.0,M11.1.0";
  __split_time(time, standard, &date);
  now = ((date.tm_yday * 24 + date.tm_hour) * 60 + date.tm_min) * 60 + date.tm_sec;
  start = zone_change(&rules, date.tm_year + 1900);
  end = zone_change(&rules, date.tm_year + 1900) - (daylight - standard);
  return start < end ? now >= start && now < end : now >= start || now < end;
}

int __apply_zone_rule(const char *rule, time_t time, struct tm *fields) {
  int standard, daylight;
  if (zone_name(&rule, zone_names[0]) < 3) return 0;
  if (*rule && *rule != '+' && *rule != '-' && !isdigit(*rule)) return 0;
  fields->tm_gmtoff = standard = -zone_seconds(&rule);
  fields->tm_isdst = zone_name(&rule, zone_names[1]) >= 3;
  if (fields->tm_isdst) {
    daylight = *rule && *rule != ',' ? -zone_seconds(&rule) : standard + 3600;
    fields->tm_isdst = zone_is_daylight(rule, time, standard, daylight);
    if (fields->tm_isdst) fields->tm_gmtoff = daylight;
  }
  fields->tm_zone = zone_names[fields->tm_isdst];
  return 1;
}
