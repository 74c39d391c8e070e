/* strptime, in the C locale. */
#include <ctype.h>
#include <langinfo.h>
#include <string.h>
#include "calendar.h"

enum { HAS_DATE_PART = 1, HAS_MONTH_AND_DAY = 2, HAS_YEAR_DAY = 4, HAS_WEEK_DAY = 8 };

/* Some fields make sense only together with others, and wait here. Each is -1 until it is read. */
struct reading {
  const char *at; /* NULL after a mismatch */
  struct tm *date;
  int seen, century, short_year, short_hour, is_afternoon, week, week_start;
};

static void skip_spaces(struct reading *in) {
  while (isspace((unsigned char)*in->at)) in->at++;
}

/* Reads no more digits than `most` has, and none that would exceed it. */
static int read_field(struct reading *in, int least, int most) {
  int value = 0, digits;
  skip_spaces(in);
  if (!isdigit(*in->at)) value = -1;
  for (digits = most; digits && isdigit(*in->at) && value * 10 <= most; digits /= 10)
    value = value * 10 + (*in->at++ - '0');
  if (value >= least && value <= most) return value;
  in->at = NULL;
  return least;
}

/* Returns which of `count` words comes next. Each may be cut to three letters. */
static int read_name(struct reading *in, nl_item first, int count) {
  while (count--) {
    const char *name = __locale_text(first + count);
    size_t length = strlen(name);
    if (length > 3 && strncasecmp(in->at, name, length)) length = 3;
    if (strncasecmp(in->at, name, length)) continue;
    in->at += length;
    return count;
  }
  in->at = NULL;
  return 0;
}

static void read_offset(struct reading *in) {
  int sign, minutes = 0;
  skip_spaces(in);
  sign = *in->at++;
  if (sign != 'Z') {
    if ((sign != '+' && sign != '-') || !isdigit(in->at[0]) || !isdigit(in->at[1])) in->at = NULL;
    else minutes = 60 * read_field(in, 0, 99);
    if (in->at && *in->at == ':' && isdigit(in->at[1])) in->at++;
    if (in->at && isdigit(*in->at)) minutes += read_field(in, 0, 59);
  }
  in->date->tm_gmtoff = (sign == '-' ? -60 : 60) * minutes;
}

static void read_seconds(struct reading *in) {
  const char *start = in->at;
  time_t seconds = 0;
  while (isdigit(*in->at) && in->at - start < 18) seconds = seconds * 10 + (*in->at++ - '0');
  if (in->at == start || !localtime_r(&seconds, in->date)) in->at = NULL;
}

static void read_conversion(struct reading *in, int letter) {
  struct tm *date = in->date;
  if (strchr("bBdeCyY", letter)) in->seen |= HAS_DATE_PART;
  if (strchr("bBdem", letter)) in->seen |= HAS_DATE_PART | HAS_MONTH_AND_DAY;
  if (strchr("aAuw", letter)) in->seen |= HAS_WEEK_DAY;
  switch (letter) {
    case 'a': case 'A': date->tm_wday = read_name(in, DAY_1, 7); break;
    case 'b': case 'B': date->tm_mon = read_name(in, MON_1, 12); break;
    case 'C': in->century = read_field(in, 0, 99); break;
    case 'd': case 'e': date->tm_mday = read_field(in, 1, 31); break;
    case 'g': read_field(in, 0, 99); break;
    case 'G': read_field(in, 0, 9999); break;
    case 'H': case 'k': date->tm_hour = read_field(in, 0, 23), in->short_hour = -1; break;
    case 'I': case 'l': in->short_hour = read_field(in, 1, 12) % 12; break;
    case 'j': date->tm_yday = read_field(in, 1, 366) - 1, in->seen |= HAS_YEAR_DAY; break;
    case 'm': date->tm_mon = read_field(in, 1, 12) - 1; break;
    case 'M': date->tm_min = read_field(in, 0, 59); break;
    case 'p': case 'P': in->is_afternoon = read_name(in, AM_STR, 2); break;
    case 's': read_seconds(in); break;
    case 'S': date->tm_sec = read_field(in, 0, 61); break;
    case 'u': date->tm_wday = read_field(in, 1, 7) % 7; break;
    case 'U': case 'W': in->week = read_field(in, 0, 53), in->week_start = letter == 'W'; break;
    case 'V': read_field(in, 0, 53); break;
    case 'w': date->tm_wday = read_field(in, 0, 6); break;
    case 'y': in->short_year = read_field(in, 0, 99); break;
    case 'Y': date->tm_year = read_field(in, 0, 9999) - 1900, in->short_year = -1; break;
    case 'z': read_offset(in); break;
    case 'Z': skip_spaces(in), in->at += strcspn(in->at, " \t\n"); break;
    default: in->at = letter == '%' && *in->at == '%' ? in->at + 1 : NULL;
  }
}

static void read_format(struct reading *in, const char *format) {
  for (; in->at && *format; format++) {
    if (isspace((unsigned char)*format)) {
      skip_spaces(in);
    } else if (*format != '%') {
      in->at = *in->at == *format ? in->at + 1 : NULL;
    } else {
      format += 1 + strspn(format + 1, "_-+^#0123456789EO");
      if (__date_expansion(*format)) read_format(in, __date_expansion(*format));
      else read_conversion(in, *format);
    }
  }
}

/* Works out the day's other descriptions from the one that was read. */
static void complete_day(struct reading *in) {
  struct tm *date = in->date, whole;
  int year = date->tm_year + 1900, january = __first_day(year, 0);
  if (in->week >= 0 && in->seen & HAS_WEEK_DAY && !(in->seen & HAS_YEAR_DAY)) {
    int first_week = ((in->week_start - 4 - january) % 7 + 7) % 7;
    date->tm_yday = first_week + 7 * (in->week - 1) + (date->tm_wday - in->week_start + 7) % 7;
    in->seen |= HAS_YEAR_DAY | HAS_DATE_PART;
  }
  if (!(in->seen & HAS_DATE_PART)) return;
  if (in->seen & HAS_YEAR_DAY && !(in->seen & HAS_MONTH_AND_DAY)) {
    __split_time((time_t)(january + date->tm_yday) * SECONDS_A_DAY, 0, &whole);
    date->tm_mon = whole.tm_mon;
    date->tm_mday = whole.tm_mday;
  }
  if (date->tm_mon < 0 || date->tm_mon > 11) return;
  if (!(in->seen & HAS_YEAR_DAY))
    date->tm_yday = __first_day(year, date->tm_mon) + date->tm_mday - 1 - january;
  if (!(in->seen & HAS_WEEK_DAY)) date->tm_wday = ((january + date->tm_yday) % 7 + 11) % 7;
}

char *strptime(const char *text, const char *format, struct tm *date) {
  struct reading in = {text, date, 0, -1, -1, -1, -1, -1, -1};
  read_format(&in, format);
  if (!in.at) return NULL;
  if (in.short_hour >= 0) date->tm_hour = in.short_hour + 12 * (in.is_afternoon > 0);
  if (in.century >= 0)
    date->tm_year = (in.century - 19) * 100 + (in.short_year < 0 ? 0 : in.short_year);
  else if (in.short_year >= 0) date->tm_year = in.short_year + 100 * (in.short_year < 69);
  complete_day(&in);
  return (char *)in.at;
}
