/* Applies a unified diff. A hunk may have moved, but all its context must match.
   Files are changed in memory, and written only if every hunk applied.

   A carriage return before a line feed is ignored when lines are compared, and
   added lines end as the first line of their file does. */
#define TOOL_NAME "patch"
#define TOOL_USAGE "[-pCOUNT] [-d FOLDER] [-i PATCH]"
#include "tool.h"

struct Line {
  const char *text;
  size_t length;
  const char *ending; /* "\n", "\r\n", or "" for a last line that has none */
  char mark;          /* in a hunk: ' ', '-' or '+' */
};

struct Lines {
  struct Line *items;
  long count, room;
};

struct File {
  char *path;
  struct Lines lines;
  int exists;
  char *draft_path; /* where the new text waits */
  struct File *next;
};

struct Hunk {
  long old_start, old_count; /* the start counts from 0 */
  struct Lines lines;
};

static const char *patch_path = "-";
static struct Lines patch;
static long position; /* of the next line of the patch */
static long strip_count;
static struct File *files;

static void append(struct Lines *lines, struct Line line) {
  if (lines->count == lines->room) {
    lines->room = 2 * lines->room + 16;
    lines->items = resized(lines->items, lines->room * sizeof line);
  }
  lines->items[lines->count++] = line;
}

static struct Lines split(struct Text text) {
  struct Lines lines = {NULL, 0, 0};
  for (const char *at = text.bytes, *end = at + text.size; at < end;) {
    const char *feed = memchr(at, '\n', end - at);
    struct Line line = {at, (feed ? feed : end) - at, feed ? "\n" : "", 0};
    at += line.length + strlen(line.ending);
    if (feed && line.length && feed[-1] == '\r') {
      line.length--;
      line.ending = "\r\n";
    }
    append(&lines, line);
  }
  return lines;
}

static struct Text join(struct Lines lines) {
  size_t room = 1;
  for (long i = 0; i < lines.count; i++) room += lines.items[i].length + 2;
  struct Text text = {resized(NULL, room), 0};
  for (long i = 0; i < lines.count; i++) {
    struct Line line = lines.items[i];
    memcpy(text.bytes + text.size, line.text, line.length);
    strcpy(text.bytes + text.size + line.length, line.ending);
    text.size += line.length + strlen(line.ending);
  }
  return text;
}

static void reject(const char *problem) {
  fail("%s:%ld: %s", patch_path, position + 1, problem);
}

static int starts_with(long index, const char *prefix) {
  return index < patch.count && !strncmp(patch.items[index].text, prefix, strlen(prefix));
}

/* Reads the path of a --- or +++ line. Returns NULL for /dev/null. */
static char *read_path(void) {
  const char *text = patch.items[position].text + 4;
  size_t length = strcspn(text, "\t\r\n");
  char *path = memcpy(resized(NULL, length + 1), text, length);
  path[length] = 0;
  if (!strcmp(path, "/dev/null")) path = NULL;
  else if (*path == '"') reject("a quoted path is not supported");
  for (long i = 0; path && i < strip_count; i++) {
    if (!strchr(path, '/')) reject("the path has too few parts for -p");
    path = strchr(path, '/') + 1;
  }
  if (path && (!*path || *path == '/' || !strncmp(path, "../", 3) || strstr(path, "/../")))
    reject("the path leads out of the folder");
  position++;
  return path;
}

static struct File *find_file(char *path) {
  struct File *file = files;
  while (file && strcmp(file->path, path)) file = file->next;
  if (file) return file;
  file = memset(resized(NULL, sizeof *file), 0, sizeof *file);
  file->path = path;
  file->exists = !access(path, F_OK);
  if (file->exists) file->lines = split(read_file(path));
  file->next = files;
  return files = file;
}

/* Reads "START" or "START,COUNT" after the given text, and returns the count. */
static long read_range(char **at, const char *before, long *start) {
  size_t length = strlen(before);
  if (strncmp(*at, before, length) || !strspn(*at + length, "0123456789"))
    reject("the hunk's header is malformed");
  *start = strtol(*at + length, at, 10);
  if (*start > 100000000) reject("the hunk's line number is too large");
  long count = **at == ',' ? strtol(*at + 1, at, 10) : 1;
  if (count < 0 || count > patch.count) reject("the hunk is shorter than its header says");
  return count;
}

static struct Hunk read_hunk(void) {
  struct Hunk hunk = {0, 0, {NULL, 0, 0}};
  char *header = (char *)patch.items[position].text;
  long new_start;
  long old_left = hunk.old_count = read_range(&header, "@@ -", &hunk.old_start);
  long new_left = read_range(&header, " +", &new_start);
  if (hunk.old_count) hunk.old_start--;
  for (position++; old_left || new_left; position++) {
    if (position == patch.count) reject("the hunk is shorter than its header says");
    struct Line line = patch.items[position];
    line.mark = ' '; /* of an empty line, whose space an editor trimmed */
    if (line.length) {
      line.mark = *line.text++;
      line.length--;
    }
    old_left -= line.mark != '+';
    new_left -= line.mark != '-';
    if (!memchr(" -+", line.mark, 3) || old_left < 0 || new_left < 0)
      reject("the hunk does not agree with its header");
    line.ending = starts_with(position + 1, "\\") ? "" : "\n";
    position += !*line.ending;
    append(&hunk.lines, line);
  }
  /* Two dashes start the next file, or the signature of a mail. */
  if (starts_with(position, "+") || (starts_with(position, "-") && !starts_with(position, "--")))
    reject("the hunk is longer than its header says");
  return hunk;
}

static int fits_at(const struct Hunk *hunk, struct Lines old, long start) {
  for (long i = 0; i < hunk->lines.count; i++) {
    struct Line wanted = hunk->lines.items[i];
    if (wanted.mark == '+') continue;
    struct Line found = old.items[start++];
    if (wanted.length != found.length || !*wanted.ending != !*found.ending ||
        memcmp(wanted.text, found.text, found.length))
      return 0;
  }
  return 1;
}

/* The place nearest to `expected`, from `first` on, where the hunk fits; or -1. */
static long locate(const struct Hunk *hunk, struct Lines old, long first, long expected) {
  long last = old.count - hunk->old_count;
  if (!hunk->old_count) return first <= expected && expected <= last ? expected : -1;
  if (first > last) return -1;
  expected = expected < first ? first : expected > last ? last : expected;
  for (long distance = 0; distance <= last - first; distance++) {
    long later = expected + distance, earlier = expected - distance;
    if (later <= last && fits_at(hunk, old, later)) return later;
    if (earlier >= first && fits_at(hunk, old, earlier)) return earlier;
  }
  return -1;
}

static void apply_hunks(struct File *file) {
  struct Lines old = file->lines, changed = {NULL, 0, 0};
  const char *ending = old.count && *old.items[0].ending ? old.items[0].ending : "\n";
  long copied = 0, drift = 0;
  for (int number = 1; starts_with(position, "@@ "); number++) {
    long header_line = position + 1;
    struct Hunk hunk = read_hunk();
    long start = locate(&hunk, old, copied, hunk.old_start + drift);
    if (start < 0)
      fail("%s:%ld: hunk %d does not apply to %s", patch_path, header_line, number, file->path);
    drift = start - hunk.old_start;
    while (copied < start) append(&changed, old.items[copied++]);
    for (long i = 0; i < hunk.lines.count; i++) {
      struct Line line = hunk.lines.items[i];
      if (*line.ending) line.ending = ending;
      if (line.mark != '-') append(&changed, line.mark == '+' ? line : old.items[copied]);
      copied += line.mark != '+';
    }
  }
  while (copied < old.count) append(&changed, old.items[copied++]);
  file->lines = changed;
}

/* Reads the --- and +++ lines of one file, and applies its hunks. */
static void patch_file(void) {
  char *old_path = read_path(), *new_path = read_path();
  if (!old_path && !new_path) reject("neither side names a file");
  if (!starts_with(position, "@@ ")) reject("expected a hunk");
  struct File *file = find_file(new_path ? new_path : old_path);
  int is_new = !old_path || starts_with(position, "@@ -0,0 ");
  if (!old_path && file->exists)
    fail("%s: hunk 1 would create %s, which exists", patch_path, file->path);
  if (!is_new && !file->exists)
    fail("%s: hunk 1 is for %s, which does not exist", patch_path, file->path);
  apply_hunks(file);
  if (!new_path && file->lines.count)
    fail("%s: hunk 1 does not remove all of %s", patch_path, file->path);
  file->exists = new_path != NULL;
}

/* All new texts are on disk before any replaces its file, so a full disk loses nothing. */
static void write_files(void) {
  for (struct File *file = files; file; file = file->next) {
    if (!file->exists) continue;
    make_parents(file->path);
    file->draft_path = resized(NULL, strlen(file->path) + 32);
    int attempt = 0;
    do sprintf(file->draft_path, "%s.new%d", file->path, attempt++);
    while (!access(file->draft_path, F_OK));
    if (write_file(file->draft_path, join(file->lines), file->path)) continue;
    int reason = errno;
    for (struct File *written = files; written != file->next; written = written->next)
      if (written->draft_path) unlink(written->draft_path);
    fail("cannot write %s: %s", file->path, strerror(reason));
  }
  for (struct File *file = files; file; file = file->next)
    if (file->exists ? rename(file->draft_path, file->path) : unlink(file->path) && errno != ENOENT)
      fail("cannot replace %s: %s", file->path, strerror(errno));
}

static void read_options(char **arguments) {
  while (*arguments) {
    char *option = *arguments++;
    if (option[0] != '-' || !option[1]) fail_usage();
    char *value = option[2] ? option + 2 : *arguments++;
    if (!value) fail_usage();
    if (option[1] == 'i') patch_path = value;
    else if (option[1] == 'p' && !value[strspn(value, "0123456789")])
      strip_count = strtol(value, NULL, 10);
    else if (option[1] != 'd') fail_usage();
    else if (chdir(value)) fail("cannot enter %s: %s", value, strerror(errno));
  }
}

int main(int argc, char **argv) {
  int after_diff_line = 0; /* prose comes before the first */
  read_options(argv + (argc > 0));
  patch = split(without_mark(read_file(patch_path)));
  while (position < patch.count) {
    after_diff_line |= starts_with(position, "diff ");
    if (starts_with(position, "--- ") && starts_with(position + 1, "+++ ")) {
      patch_file();
    } else if (starts_with(position, "@@ -")) {
      reject("the hunk follows no file and no other hunk");
    } else if (after_diff_line &&
               (starts_with(position, "rename from ") || starts_with(position, "copy from ") ||
                starts_with(position, "old mode ") || starts_with(position, "Binary files ") ||
                starts_with(position, "GIT binary patch"))) {
      reject("only changes to text are supported");
    } else {
      position++;
    }
  }
  if (!files) fail("%s holds no hunk", patch_path);
  write_files();
  return 0;
}
