/* Converting between seconds and dates. */
#include "calendar.h"
#include "internal.h"

/* The times that have a date: from the year 2 to about 4 million. */
#define HAS_DATE(time) ((time) >= -62104060800LL && (time) < 0x7f0000000000LL)

static struct tm *split_utc(time_t time, struct tm *fields) {
  if (!HAS_DATE(time)) {
    errno = EOVERFLOW;
    return NULL;
  }
  __split_time(time, 0, fields);
  fields->tm_isdst = fields->tm_gmtoff = 0;
  fields->tm_zone = "GMT";
  return fields;
}

static struct tm *split_local(time_t time, struct tm *fields) {
  if (!HAS_DATE(time)) return split_utc(time, fields);
  __find_zone(time, fields);
  __split_time(time, fields->tm_gmtoff, fields);
  __note_zone(fields);
  return fields;
}

static struct tm shared_date;

struct tm *gmtime(const time_t *time) { return split_utc(*time, &shared_date); }

struct tm *localtime(const time_t *time) { return split_local(*time, &shared_date); }

struct tm *gmtime_r(const time_t *time, struct tm *fields) { return split_utc(*time, fields); }

struct tm *localtime_r(const time_t *time, struct tm *fields) { return split_local(*time, fields); }

/* The seconds from 1970 to `fields`, any of which may be out of its range. */
static long long join_time(const struct tm *fields) {
  int carried = __floor_quotient(fields->tm_mon, 12);
  long long year = 1900LL + fields->tm_year + carried, total;
  /* Far enough out to have no date whatever the other fields hold. */
  if (year < 1 || year > 5000000) return 0x7fffffffffffLL;
  total = __first_day(year, (fields->tm_mon % 12 + 12) % 12) - 1LL + fields->tm_mday;
  return ((total * 24 + fields->tm_hour) * 60 + fields->tm_min) * 60 + fields->tm_sec;
}

time_t timegm(struct tm *fields) {
  long long time = join_time(fields);
  if (!HAS_DATE(time)) return __fail(EOVERFLOW);
  split_utc(time, fields);
  return time;
}

/* The zone's offset at a time, which may be out of range; stores whether it is daylight time. */
static int offset_near(long long time, int *is_daylight) {
  struct tm zone;
  __find_zone(HAS_DATE(time) ? time : time < 0 ? -0x7fffffff : 0x7fffffff, &zone);
  *is_daylight = zone.tm_isdst;
  return zone.tm_gmtoff;
}

/* The offset at which the clocks show `wall`. Across a change the earlier one wins, unless only the
   later one fits. If `wanted` is not negative, it is the nearest offset of that kind. */
static int offset_for_wall_time(long long wall, int wanted) {
  int is_daylight, days, before = offset_near(wall - SECONDS_A_DAY, &is_daylight);
  int after = offset_near(wall + SECONDS_A_DAY, &is_daylight), offset = before;
  if (offset_near(wall - before, &is_daylight) != before &&
      offset_near(wall - after, &is_daylight) == after)
    offset = after;
  for (days = 0; wanted >= 0 && days < 400; days = days > 0 ? -days : 20 - days) {
    int other = offset_near(wall - offset + days * SECONDS_A_DAY, &is_daylight);
    if (is_daylight == (wanted > 0)) return other;
  }
  return offset;
}

time_t mktime(struct tm *fields) {
  long long time = join_time(fields);
  time -= offset_for_wall_time(time, fields->tm_isdst);
  if (!HAS_DATE(time)) return __fail(EOVERFLOW);
  split_local(time, fields);
  return time;
}
