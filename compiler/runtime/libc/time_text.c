/* Dates as text, in the C locale. */
#include <string.h>
#include "calendar.h"

struct date_text {
  char *text;
  size_t length, room;
};

static void put_text(struct date_text *out, const char *text, size_t limit) {
  for (; limit && *text; limit--, text++)
    if (out->length++ < out->room) out->text[out->length - 1] = *text;
}

/* `fill` is '0' or ' ', or 0 for no padding. */
static void put_number(struct date_text *out, int value, int width, int fill) {
  char digits[12], *end = digits + sizeof digits - 1, *start = end;
  unsigned size = value < 0 ? -(unsigned)value : (unsigned)value;
  *end = 0;
  do *--start = '0' + size % 10;
  while (size /= 10);
  if (value < 0) *--start = '-';
  while (fill && end - start < width) *--start = fill;
  put_text(out, start, sizeof digits);
}

/* Puts the word at `index` of a list in which each ends with a space, or its first letters. */
static void put_name(struct date_text *out, const char *names, int index, int is_short) {
  for (; index && *names; index--) names = strchr(names, ' ') + 1;
  if (*names) put_text(out, names, is_short ? 3 : strcspn(names, " "));
  else put_text(out, "?", 1);
}

/* An ISO week belongs to the year of its Thursday. Returns the week and stores that year. */
static int iso_week(const struct tm *date, int *year) {
  int thursday;
  *year = date->tm_year + 1900;
  thursday = __first_day(*year, 0) + date->tm_yday + 3 - (date->tm_wday + 6) % 7;
  if (thursday < __first_day(*year, 0)) --*year;
  else if (thursday >= __first_day(*year, 12)) ++*year;
  return (thursday - __first_day(*year, 0)) / 7 + 1;
}

/* What a conversion stands for, if that is more format. */
static const char *expansion_of(int letter, const struct tm *date) {
  switch (letter) {
    case 'c': return "%a %b %e %T %Y";
    case 'D': case 'x': return "%m/%d/%y";
    case 'F': return "%Y-%m-%d";
    case 'h': return "%b";
    case 'n': return "\n";
    case 'p': return date->tm_hour < 12 ? "AM" : "PM";
    case 'P': return date->tm_hour < 12 ? "am" : "pm";
    case 'r': return "%I:%M:%S %p";
    case 'R': return "%H:%M";
    case 't': return "\t";
    case 'T': case 'X': return "%H:%M:%S";
  }
  return NULL;
}

/* Stores the value of a numeric conversion and returns its width; 0 for any other conversion. */
static int number_of(int letter, const struct tm *date, int *value) {
  int year = date->tm_year + 1900;
  struct tm copy;
  switch (letter) {
    case 'C': *value = year / 100; return 2;
    case 'd': case 'e': *value = date->tm_mday; return 2;
    case 'g': iso_week(date, &year); *value = year % 100; return 2;
    case 'G': iso_week(date, value); return 1;
    case 'H': case 'k': *value = date->tm_hour; return 2;
    case 'I': case 'l': *value = (date->tm_hour + 11) % 12 + 1; return 2;
    case 'j': *value = date->tm_yday + 1; return 3;
    case 'm': *value = date->tm_mon + 1; return 2;
    case 'M': *value = date->tm_min; return 2;
    case 's': copy = *date; *value = mktime(&copy); return 1;
    case 'S': *value = date->tm_sec; return 2;
    case 'u': *value = date->tm_wday ? date->tm_wday : 7; return 1;
    case 'U': *value = (date->tm_yday + 7 - date->tm_wday) / 7; return 2;
    case 'V': *value = iso_week(date, &year); return 2;
    case 'w': *value = date->tm_wday; return 1;
    case 'W': *value = (date->tm_yday + 7 - (date->tm_wday + 6) % 7) / 7; return 2;
    case 'y': *value = year % 100; return 2;
    case 'Y': *value = year; return 1;
  }
  return 0;
}

/* Puts a conversion that is neither a number nor more format. Returns 0 if there is none such. */
static int put_words(struct date_text *out, int letter, const struct tm *date) {
  int minutes;
  if (letter == 'a' || letter == 'A') {
    put_name(out, "Sunday Monday Tuesday Wednesday Thursday Friday Saturday ", date->tm_wday,
             letter == 'a');
  } else if (letter == 'b' || letter == 'B') {
    put_name(out, "January February March April May June July August September October "
             "November December ", date->tm_mon, letter == 'b');
  } else if (letter == 'z') {
    minutes = (date->tm_gmtoff < 0 ? -date->tm_gmtoff : date->tm_gmtoff) / 60;
    put_text(out, date->tm_gmtoff < 0 ? "-" : "+", 1);
    put_number(out, minutes / 60 * 100 + minutes % 60, 4, '0');
  } else if (letter == 'Z') {
    struct tm zone = *date;
    if (!zone.tm_zone) mktime(&zone);
    if (zone.tm_zone) put_text(out, zone.tm_zone, strlen(zone.tm_zone));
  } else if (letter == '%') {
    put_text(out, "%", 1);
  } else {
    return 0;
  }
  return 1;
}

static void put_date(struct date_text *out, const char *format, const struct tm *date) {
  while (*format) {
    const char *start = format, *expansion;
    int flag = 0, letter, value, width;
    if (*format++ != '%') {
      put_text(out, start, 1);
      continue;
    }
    if (*format == '-' || *format == '_' || *format == '0') flag = *format++;
    if (*format == 'E' || *format == 'O') format++;
    letter = *format ? *format++ : 0;
    if (!flag) flag = letter == 'e' || letter == 'k' || letter == 'l' ? '_' : '0';
    if ((expansion = expansion_of(letter, date)) != NULL) put_date(out, expansion, date);
    else if ((width = number_of(letter, date, &value)) != 0)
      put_number(out, value, width, flag == '-' ? 0 : flag == '_' ? ' ' : '0');
    else if (!put_words(out, letter, date)) put_text(out, start, format - start);
  }
}

size_t strftime(char *text, size_t room, const char *format, const struct tm *date) {
  struct date_text out = {text, 0, room};
  put_date(&out, format, date);
  if (out.length >= room) return 0;
  text[out.length] = 0;
  return out.length;
}

char *asctime(const struct tm *date) {
  static char text[40];
  return strftime(text, sizeof text, "%c\n", date) ? text : NULL;
}

char *ctime(const time_t *time) {
  struct tm *date = localtime(time);
  return date ? asctime(date) : NULL;
}

double difftime(time_t later, time_t earlier) { return (double)later - (double)earlier; }
