/* Unpacks a tar archive, plain or compressed by gzip or bzip2, into a folder that exists.
   -sCOUNT drops that many leading folders from each name.

   The whole archive is checked before anything is written. No name or link may lead outside the
   folder, and nothing is written through a symbolic link. */
#define TOOL_NAME "unpack"
#define TOOL_USAGE "[-sCOUNT] ARCHIVE FOLDER"
#include "tool.h"
#include <utime.h>

#include "unpack/stream.h"

#include "unpack/bzip2.h"
#include "unpack/gzip.h"

/* A POSIX ustar header. Numbers are in octal. */
struct Header {
  char name[100], mode[8], user[8], group[8], size[12], time[12], checksum[8], type;
  char link[100], magic[6], version[2], owners[64], device[16], prefix[155], padding[12];
};

enum { PLAIN = '0', HARD_LINK = '1', SYMBOLIC_LINK = '2', FOLDER = '5' };
enum { GNU_NAME = 'L', GNU_LINK = 'K', PAX_NEXT = 'x', PAX_ALL = 'g' };

struct Member {
  char *name, *link;
  int type, mode;
  time_t time;
  struct Text contents;
};

static int strip_count;

static struct Text decompressed(void) {
  int is_gzip = input_continues_with(GZIP_MAGIC);
  if (!is_gzip && !input_continues_with(BZIP2_MAGIC)) return input;
  while (input_continues_with(is_gzip ? GZIP_MAGIC : BZIP2_MAGIC)) {
    if (is_gzip) read_gzip_member();
    else read_bzip2_stream();
  }
  while (input_position < input.size)
    if (next_byte()) reject("other data follows the compressed data");
  return output;
}

static unsigned read_octal(const char *field, size_t width) {
  unsigned value = 0;
  const char *end = field + width;
  while (field < end && *field == ' ') field++;
  for (; field < end && *field && *field != ' '; field++) {
    if (*field < '0' || *field > '7' || value >> 29) reject("this is no tar archive, or it is damaged");
    value = 8 * value + *field - '0';
  }
  return value;
}

static void check_header(const struct Header *header) {
  struct Header blanked = *header;
  unsigned sum = 0;
  memset(blanked.checksum, ' ', sizeof blanked.checksum);
  for (size_t i = 0; i < sizeof blanked; i++) sum += ((unsigned char *)&blanked)[i];
  if (sum != read_octal(header->checksum, sizeof header->checksum))
    reject("this is no tar archive, or it is damaged");
}

static char *copy_of(const char *text, size_t limit) {
  char *copy = strndup(text, limit);
  if (!copy) fail("out of memory");
  return copy;
}

static char *name_in_header(const struct Header *header) {
  char name[sizeof header->prefix + sizeof header->name + 2];
  int has_prefix = !memcmp(header->magic, "ustar", 6) && *header->prefix;
  sprintf(name, "%.*s%s%.100s", has_prefix ? 155 : 0, header->prefix, has_prefix ? "/" : "",
          header->name);
  return copy_of(name, sizeof name);
}

/* Each record is "LENGTH KEY=VALUE\n". */
static void read_pax_records(struct Text records, struct Member *member) {
  char *record = copy_of(records.bytes, records.size), *key;
  for (size_t left = strlen(record), length; left; left -= length, record += length) {
    length = strtoul(record, &key, 10);
    if (length > left || key >= record + length) reject("an extended header is damaged");
    record[length - 1] = 0;
    if (!strncmp(key, " path=", 6)) member->name = key + 6;
    if (!strncmp(key, " linkpath=", 10)) member->link = key + 10;
    if (!strncmp(key, " GNU.sparse", 11)) reject("sparse files are not supported");
  }
}

/* Takes the next member off the archive. Returns 0 at its end. */
static int read_member(struct Text *archive, struct Member *member) {
  static const struct Header end;
  member->name = member->link = NULL;
  for (;;) {
    const struct Header *header = (struct Header *)archive->bytes;
    if (archive->size < sizeof *header) reject("this is no tar archive, or it is cut off");
    if (!memcmp(header, &end, sizeof end)) return 0;
    check_header(header);
    struct Text contents = {(char *)(header + 1), read_octal(header->size, sizeof header->size)};
    size_t blocks = 1 + contents.size / sizeof *header + (contents.size % sizeof *header != 0);
    if (blocks > archive->size / sizeof *header) reject("the archive is cut off");
    archive->bytes += blocks * sizeof *header;
    archive->size -= blocks * sizeof *header;

    switch (header->type) {
      case GNU_NAME: member->name = copy_of(contents.bytes, contents.size); continue;
      case GNU_LINK: member->link = copy_of(contents.bytes, contents.size); continue;
      case PAX_NEXT: read_pax_records(contents, member); continue;
      case PAX_ALL: continue;
    }
    if (!member->name) member->name = name_in_header(header);
    if (!member->link) member->link = copy_of(header->link, sizeof header->link);
    member->type = header->type ? header->type : PLAIN;
    member->mode = read_octal(header->mode, sizeof header->mode);
    member->time = read_octal(header->time, sizeof header->time);
    member->contents = contents;
    return 1;
  }
}

static void reject_member(const struct Member *member, const char *reason) {
  fail("%s: %s %s", archive_path, member->name, reason);
}

/* Returns how many names a path has, or -1 if it starts at the root or has a "..". */
static int depth_of(const char *path) {
  int depth = 0;
  if (*path == '/') return -1;
  for (size_t length; *path; path += length + (path[length] == '/')) {
    length = strcspn(path, "/");
    if (length == 2 && !strncmp(path, "..", 2)) return -1;
    depth += length > 1 || (length == 1 && *path != '.');
  }
  return depth;
}

static char *stripped(char *path) {
  for (int i = 0; i < strip_count; i++) {
    path += strcspn(path, "/");
    path += strspn(path, "/");
  }
  return path;
}

/* A link may climb first and then descend. A later ".." could undo a step through another link. */
static int link_stays_inside(const char *name, const char *target) {
  int height = depth_of(name) - 1;
  while (!strncmp(target, "../", 3) || !strcmp(target, "..")) {
    target += target[2] ? 3 : 2;
    height--;
  }
  return height >= 0 && depth_of(target) >= 0;
}

static void check_member(const struct Member *member) {
  int type = member->type;
  if (type != PLAIN && type != FOLDER && type != HARD_LINK && type != SYMBOLIC_LINK)
    reject_member(member, "is no file, folder or link");
  if (depth_of(member->name) < 0) reject_member(member, "lies outside the folder");
  if ((type == HARD_LINK && depth_of(member->link) < 0) ||
      (type == SYMBOLIC_LINK && !link_stays_inside(stripped(member->name), member->link)))
    reject_member(member, "is a link that leads outside the folder");
}

static void refuse_links_above(const struct Member *member, char *path) {
  struct stat status;
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    int is_link = !lstat(path, &status) && S_ISLNK(status.st_mode);
    *slash = '/';
    if (is_link) reject_member(member, "leads through a symbolic link");
  }
}

static int make_hard_link(const struct Member *member, const char *path) {
  struct stat status;
  char *target = stripped(member->link);
  refuse_links_above(member, target);
  if (lstat(target, &status) || !S_ISREG(status.st_mode))
    reject_member(member, "is a hard link to no plain file");
  return !link(target, path);
}

/* Keeps the time, since make compares a generated file's with its source's. */
static int make_file(const struct Member *member, const char *path) {
  struct utimbuf times = {member->time, member->time};
  return write_file(path, member->contents, "") &&
         !chmod(path, member->mode & 0100 ? 0755 : 0644) && !utime(path, &times);
}

static void write_member(const struct Member *member) {
  char *path = stripped(member->name);
  if (!depth_of(path)) return;
  refuse_links_above(member, path);
  make_parents(path);
  if (member->type == FOLDER) {
    make_folder(path, 1);
    return;
  }
  int made = !unlink(path) || errno == ENOENT;
  if (member->type == PLAIN) made = made && make_file(member, path);
  else if (member->type == HARD_LINK) made = made && make_hard_link(member, path);
  else made = made && !symlink(member->link, path);
  if (!made) fail("cannot write %s: %s", path, strerror(errno));
}

static void for_each_member(struct Text archive, void (*visit)(const struct Member *)) {
  struct Member member;
  while (read_member(&archive, &member)) visit(&member);
}

int main(int argc, char **argv) {
  if (argc == 4 && !strncmp(argv[1], "-s", 2)) {
    char *end;
    strip_count = strtol(argv[1] + 2, &end, 10);
    if (*end || strip_count < 0) fail_usage();
  } else if (argc != 3 || argv[1][0] == '-') {
    fail_usage();
  }
  archive_path = argv[argc - 2];
  input = read_file(archive_path);
  struct Text archive = decompressed();
  for_each_member(archive, check_member);
  if (chdir(argv[argc - 1])) fail("cannot enter %s: %s", argv[argc - 1], strerror(errno));
  for_each_member(archive, write_member);
  return 0;
}
