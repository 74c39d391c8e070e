/* Dates as text, in the C locale. */
#include <langinfo.h>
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
static void put_number(struct date_text *out, long long value, int width, int fill) {
  char digits[24], *end = digits + sizeof digits - 1, *start = end;
  unsigned long long size = value < 0 ? -value : value;
  *end = 0;
  do *--start = '0' + size % 10;
  while (size /= 10);
  if (value < 0 && fill == '0') put_text(out, "-", 1), width--;
  else if (value < 0) *--start = '-';
  for (; fill && width > end - start; width--) put_text(out, fill == '0' ? "0" : " ", 1);
  put_text(out, start, sizeof digits);
}

static void put_name(struct date_text *out, nl_item first, unsigned count, unsigned index) {
  put_text(out, index < count ? __locale_text(first + index) : "?", (size_t)-1);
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

const char *__date_expansion(int letter) {
  switch (letter) {
    case 'c': return __locale_text(D_T_FMT);
    case 'D': case 'x': return __locale_text(D_FMT);
    case 'F': return "%Y-%m-%d";
    case 'h': return "%b";
    case 'n': return "\n";
    case 'r': return __locale_text(T_FMT_AMPM);
    case 'R': return "%H:%M";
    case 't': return "\t";
    case 'T': case 'X': return __locale_text(T_FMT);
  }
  return NULL;
}

/* Stores the value of a numeric conversion and returns its width; 0 for any other conversion. */
static int number_of(int letter, const struct tm *date, long long *value) {
  int year = date->tm_year + 1900;
  struct tm copy;
  switch (letter) {
    case 'C': *value = year / 100; return 2;
    case 'd': case 'e': *value = date->tm_mday; return 2;
    case 'g': iso_week(date, &year); *value = year % 100; return 2;
    case 'G': iso_week(date, &year); *value = year; return 1;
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
    put_name(out, letter == 'a' ? ABDAY_1 : DAY_1, 7, date->tm_wday);
  } else if (letter == 'b' || letter == 'B') {
    put_name(out, letter == 'b' ? ABMON_1 : MON_1, 12, date->tm_mon);
  } else if (letter == 'p' || letter == 'P') {
    put_text(out, (letter == 'p' ? "AMPM" : "ampm") + 2 * (date->tm_hour >= 12), 2);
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

/* POSIX gives the flag + a meaning for years only: a sign before more than the usual digits. */
static void put_field(struct date_text *out, int letter, long long value, int width, int flag) {
  int is_long = letter == 'C' ? width > 2 || value > 99 : width > 4 || value > 9999;
  if (flag == '+' && strchr("CGY", letter) && value >= 0 && is_long) put_text(out, "+", 1), width--;
  if (!flag && strchr("ekl", letter)) flag = '_';
  put_number(out, value, width, flag == '-' ? 0 : flag == '_' ? ' ' : '0');
}

static void put_date(struct date_text *out, const char *format, const struct tm *date) {
  while (*format) {
    const char *start = format;
    int flag = 0, asked = 0, letter, width;
    long long value;
    if (*format++ != '%') {
      put_text(out, start, 1);
      continue;
    }
    if (*format && strchr("-_0+", *format)) flag = *format++;
    while (*format >= '0' && *format <= '9' && asked < 10000)
      asked = asked * 10 + (*format++ - '0');
    if (*format == 'E' || *format == 'O') format++;
    letter = *format ? *format++ : 0;
    if (letter == 'F') {
      put_field(out, 'Y', date->tm_year + 1900LL, asked - 6, flag);
      put_date(out, "-%m-%d", date);
    } else if (__date_expansion(letter)) {
      put_date(out, __date_expansion(letter), date);
    } else if ((width = number_of(letter, date, &value)) != 0) {
      put_field(out, letter, value, asked > width ? asked : width, flag);
    } else if (!put_words(out, letter, date)) {
      put_text(out, start, format - start);
    }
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

char *asctime_r(const struct tm *date, char *text) {
  return strftime(text, 26, "%c\n", date) ? text : NULL;
}

char *ctime_r(const time_t *time, char *text) {
  struct tm date;
  return localtime_r(time, &date) ? asctime_r(&date, text) : NULL;
}

double difftime(time_t later, time_t earlier) {
  unsigned long long gap = (unsigned long long)later - earlier;
  return later < earlier ? -(double)-gap : (double)gap;
}
