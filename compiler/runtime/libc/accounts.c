/* Users and groups, from /etc/passwd and /etc/group. A line of either starts with a name, a
   password and a number, separated by colons. */
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "internal.h"

struct table {
  const char *path;
  int colons;
  /* Splits a copy of the line, made in `buffer`, into `entry`. Returns 0 or ERANGE. */
  int (*split)(const char *line, void *entry, char *buffer, size_t room);
  FILE *listing; /* for getpwent and getgrent */
  char *buffer;  /* for the calls that take none */
};

static size_t count_of(const char *text, int wanted) {
  size_t count = 0;
  for (; *text; text++) count += *text == wanted;
  return count;
}

static int split_user(const char *line, void *entry, char *buffer, size_t room) {
  struct passwd *user = entry;
  if (strlen(line) >= room) return ERANGE;
  strcpy(buffer, line);
  user->pw_name = strsep(&buffer, ":");
  user->pw_passwd = strsep(&buffer, ":");
  user->pw_uid = strtoul(strsep(&buffer, ":"), NULL, 10);
  user->pw_gid = strtoul(strsep(&buffer, ":"), NULL, 10);
  user->pw_gecos = strsep(&buffer, ":");
  user->pw_dir = strsep(&buffer, ":");
  user->pw_shell = strsep(&buffer, "\n");
  return 0;
}

/* The line, and an aligned list of members. */
static size_t room_for(const char *line) {
  return strlen(line) + (count_of(line, ',') + 3) * sizeof(char *);
}

static int split_group(const char *line, void *entry, char *buffer, size_t room) {
  struct group *group = entry;
  char **member = (char **)(((size_t)buffer + strlen(line) + sizeof(char *)) & -sizeof(char *));
  if (room_for(line) > room) return ERANGE;
  strcpy(buffer, line);
  group->gr_name = strsep(&buffer, ":");
  group->gr_passwd = strsep(&buffer, ":");
  group->gr_gid = strtoul(strsep(&buffer, ":"), NULL, 10);
  for (group->gr_mem = member; (*member = strsep(&buffer, ",\n")); member += **member != 0)
    continue;
  return 0;
}

static struct table users = {"/etc/passwd", 6, split_user, NULL, NULL};
static struct table groups = {"/etc/group", 3, split_group, NULL, NULL};

static int is_wanted(const char *line, const char *name, const unsigned *number) {
  size_t length = strcspn(line, ":");
  if (name) return strlen(name) == length && !memcmp(name, line, length);
  return !number || strtoul(strchr(line + length + 1, ':') + 1, NULL, 10) == *number;
}

/* Returns `entry`, filled in from the first line with that name or number, or with neither from
   the next line of the listing. Otherwise returns NULL, and stores 0 or the error. */
static void *look_up(struct table *table, const char *name, const unsigned *number, void *entry,
                     char *buffer, size_t room, int *error) {
  int is_listing = !name && !number, is_found = 0, earlier_error = errno;
  FILE *file = is_listing && table->listing ? table->listing : fopen(table->path, "re");
  char *line = NULL;
  size_t line_room = 0;
  *error = file || errno == ENOENT ? 0 : errno;
  while (file && !is_found && getdelim(&line, &line_room, '\n', file) > 0)
    is_found =
        *line != '#' && (int)count_of(line, ':') >= table->colons && is_wanted(line, name, number);
  if (is_found && !buffer) {
    free(table->buffer);
    buffer = table->buffer = malloc(room = room_for(line));
  }
  if (is_found) *error = buffer ? table->split(line, entry, buffer, room) : ENOMEM;
  free(line);
  if (is_listing) table->listing = file;
  else if (file) fclose(file);
  errno = *error ? *error : earlier_error;
  return is_found && !*error ? entry : NULL;
}

static void end_listing(struct table *table) {
  if (table->listing) fclose(table->listing);
  table->listing = NULL;
}

#define DEFINE_CALLS(letters, id, type, table)                                                  \
  static struct type *shared_##type(const char *name, const unsigned *number) {                 \
    static struct type entry;                                                                   \
    int error;                                                                                  \
    return look_up(&table, name, number, &entry, NULL, 0, &error);                              \
  }                                                                                             \
  struct type *get##letters##nam(const char *name) { return shared_##type(name, NULL); }        \
  struct type *get##letters##id(unsigned number) { return shared_##type(NULL, &number); }       \
  struct type *get##letters##ent(void) { return shared_##type(NULL, NULL); }                    \
  void set##letters##ent(void) { end_listing(&table); }                                         \
  void end##letters##ent(void) { end_listing(&table); }                                         \
  int get##letters##nam_r(const char *name, struct type *entry, char *buffer, size_t room,      \
                          struct type **found) {                                                \
    int error;                                                                                  \
    *found = look_up(&table, name, NULL, entry, buffer, room, &error);                          \
    return error;                                                                               \
  }                                                                                             \
  int get##letters##id##_r(unsigned number, struct type *entry, char *buffer, size_t room,      \
                           struct type **found) {                                               \
    int error;                                                                                  \
    *found = look_up(&table, NULL, &number, entry, buffer, room, &error);                       \
    return error;                                                                               \
  }
DEFINE_CALLS(pw, uid, passwd, users)
DEFINE_CALLS(gr, gid, group, groups)

/* Nothing here reads the records of logins. */
char *getlogin(void) {
  char *name = getenv("LOGNAME");
  if (!name) errno = ENXIO;
  return name;
}

int getlogin_r(char *name, size_t room) {
  const char *found = getlogin();
  return !found ? errno : strxfrm(name, found, room) < room ? 0 : ERANGE;
}
