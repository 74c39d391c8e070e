/* The local time zone, from the system's zone files (the TZif format of RFC 8536) or else from the
   rule in TZ itself. Without either, local time is UTC. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include "calendar.h"
#include "internal.h"

#define ZONE_FOLDER "/usr/share/zoneinfo/"

enum { ZONE_HEADER = 44, ZONE_TYPE = 6, ZONE_PATH_ROOM = 256, ZONE_FILE_ROOM = 8192 };

/* The file read last. Its size is 0 if it could not be read. */
static char zone_path[ZONE_PATH_ROOM];
static unsigned char zone_file[ZONE_FILE_ROOM];
static int zone_file_size;

static void zone_load(const char *name) {
  char path[ZONE_PATH_ROOM];
  int fd, count;
  strncat(strcpy(path, *name == '/' ? "" : ZONE_FOLDER), name, sizeof path - sizeof ZONE_FOLDER);
  if (!strcmp(path, zone_path)) return;
  strcpy(zone_path, path);
  zone_file_size = 0;
  fd = *name ? __sys_open(path, O_RDONLY, 0) : -1;
  if (fd < 0) return;
  do count = __sys_read(fd, zone_file + zone_file_size, ZONE_FILE_ROOM - 1 - zone_file_size);
  while (count > 0 && (zone_file_size += count) < ZONE_FILE_ROOM - 1);
  zone_file[zone_file_size] = 0;
  __sys_close(fd);
}

static int zone_word(const unsigned char *at) {
  return (unsigned)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

/* The parts of a block of data, in their order. */
struct zone_block {
  int change_count, type_count, name_bytes;
  const unsigned char *times, *type_indices, *types, *names, *end;
};

/* Returns whether a whole block, with times of `time_size` bytes, starts at `header`. */
static int zone_block_at(const unsigned char *header, int time_size, struct zone_block *block) {
  int counts[6], i;
  if (zone_file + zone_file_size - header < ZONE_HEADER || memcmp(header, "TZif", 4)) return 0;
  for (i = 0; i < 6; i++)
    if ((unsigned)(counts[i] = zone_word(header + 20 + 4 * i)) > ZONE_FILE_ROOM) return 0;
  block->change_count = counts[3];
  block->type_count = counts[4];
  block->name_bytes = counts[5];
  block->times = header + ZONE_HEADER;
  block->type_indices = block->times + counts[3] * time_size;
  block->types = block->type_indices + counts[3];
  block->names = block->types + counts[4] * ZONE_TYPE;
  block->end = block->names + counts[5] + counts[2] * (time_size + 4) + counts[1] + counts[0];
  return block->end < zone_file + zone_file_size;
}

/* How many changes have happened by `time`. */
static int zone_changes_by(const struct zone_block *block, time_t time) {
  int low = 0, high = block->change_count, time_upper = time >> 32;
  while (low < high) {
    int middle = (low + high) / 2, upper = zone_word(block->times + 8 * middle);
    unsigned lower = zone_word(block->times + 8 * middle + 4);
    if (upper == time_upper ? lower <= (unsigned)time : upper < time_upper) low = middle + 1;
    else high = middle;
  }
  return low;
}

/* Returns whether the loaded file is sound. Its second block has 64-bit times, and a line with
   the rule for all later times follows that. */
static int zone_from_file(time_t time, struct tm *fields) {
  struct zone_block block;
  const unsigned char *type;
  int changes, index;
  if (!zone_block_at(zone_file, 4, &block) || !zone_block_at(block.end, 8, &block)) return 0;
  changes = zone_changes_by(&block, time);
  if (changes == block.change_count && __apply_zone_rule((const char *)block.end + 1, time, fields))
    return 1;
  index = changes ? block.type_indices[changes - 1] : 0;
  type = block.types + index * ZONE_TYPE;
  if (index >= block.type_count || type[5] >= block.name_bytes) return 0;
  fields->tm_gmtoff = zone_word(type) % (2 * SECONDS_A_DAY);
  fields->tm_isdst = type[4] != 0;
  fields->tm_zone = (const char *)block.names + type[5];
  return 1;
}

void __find_zone(time_t time, struct tm *fields) {
  const char *name = getenv("TZ");
  if (!name) name = "/etc/localtime";
  if (*name == ':') name++;
  zone_load(name);
  if (zone_from_file(time, fields) || __apply_zone_rule(name, time, fields)) return;
  fields->tm_isdst = fields->tm_gmtoff = 0;
  fields->tm_zone = "UTC";
}
