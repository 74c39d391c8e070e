/* Applies a unified diff exactly, or changes nothing. A hunk may have moved, but all its context
   must match. What else a diff can say, such as a link, a rename or a context diff, is refused.

   A diff or a file that was saved with CRLF gives the same result as one that was not. */
#define TOOL_NAME "patch"
#define TOOL_USAGE "[-pCOUNT] [-d FOLDER] [-i PATCH]"
#include "tool.h"
#include "patch_files.h"

#define DIGITS "0123456789"

struct Hunk {
  long old_start, old_count; /* the start counts from 0 */
  long new_count;
  struct Lines lines;
  int ignores_endings; /* its lines end in LF, and stand for lines that end in CRLF */
};

static const char *patch_path = "-";
static struct Lines patch;
static long position; /* of the next line of the patch */
static long strip_count;

static void reject(const char *problem) {
  fail("%s:%ld: %s", patch_path, position + 1, problem);
}

static int starts_with(long index, const char *prefix) {
  return index < patch.count && !strncmp(patch.items[index].text, prefix, strlen(prefix));
}

static int has_ending(struct Line line, const char *ending) { return !strcmp(line.ending, ending); }

static char *copy_of(const char *text, size_t length) {
  char *copy = memcpy(resized(NULL, length + 1), text, length);
  copy[length] = 0;
  return copy;
}

/* Decodes, in place, a name in quotes with C's escapes. */
static void unquote(char *name) {
  const char *letters = "abtnvfr";
  char *from = name + 1;
  for (; *from != '"'; name++) {
    int is_escape = *from == '\\';
    from += is_escape;
    if (!*from) reject("the path has no closing quote");
    if (is_escape && strspn(from, "01234567") >= 3) {
      *name = (from[0] - '0') * 64 + (from[1] - '0') * 8 + from[2] - '0';
      from += 3;
    } else {
      const char *letter = is_escape ? strchr(letters, *from) : NULL;
      *name = letter ? '\a' + (letter - letters) : *from;
      from++;
    }
  }
  *name = 0;
}

/* Applies -p, and gives each file one spelling. Returns NULL for /dev/null. */
static char *path_from(const char *text, size_t length) {
  char *path = copy_of(text, length);
  if (*path == '"') unquote(path);
  if (!strcmp(path, "/dev/null")) return NULL;
  for (long i = 0; i < strip_count; i++) {
    if (!strchr(path, '/')) reject("the path has too few parts for -p");
    path = strchr(path, '/');
    path += strspn(path, "/");
  }
  if (*path == '/') reject("the path leads out of the folder");
  char *plain = resized(NULL, strlen(path) + 2), *end = plain;
  while (*path) {
    int size = strcspn(path, "/");
    if (size == 2 && !strncmp(path, "..", 2)) reject("the path leads out of the folder");
    if (size != 1 || *path != '.') end += sprintf(end, "%.*s/", size, path);
    path += size + strspn(path + size, "/");
  }
  if (end == plain) reject("the path names no file");
  end[-1] = 0;
  return plain;
}

/* diff -N dates an absent file at the start of 1970, in local time. */
static int is_epoch(const char *date) {
  int hour, minute, second, zone;
  int is_eve = !strncmp(date, "\t1969-12-31 ", 12);
  if (!is_eve && strncmp(date, "\t1970-01-01 ", 12)) return 0;
  if (sscanf(date + 12, "%d:%d:%d%*[.0 ]%d", &hour, &minute, &second, &zone) != 4) return 0;
  return !second && (hour - 24 * is_eve) * 60 + minute == zone / 100 * 60 + zone % 100;
}

/* Reads a --- or +++ line. */
static char *read_path(int *is_absent) {
  struct Line line = patch.items[position];
  char *text = copy_of(line.text + 4, line.length - 4);
  size_t length = strcspn(text, "\t");
  char *path = path_from(text, length);
  *is_absent = !path || is_epoch(text + length);
  position++;
  return path;
}

/* Reads "START" or "START,COUNT" after the given text, and returns the count. */
static long read_range(char **at, const char *before, long *start) {
  size_t length = strlen(before);
  if (strncmp(*at, before, length) || !strspn(*at + length, DIGITS))
    reject("the hunk's header is malformed");
  *start = strtol(*at + length, at, 10);
  if (*start > 100000000) reject("the hunk's line number is too large");
  long count = **at == ',' ? strtol(*at + 1, at, 10) : 1;
  if (count < 0 || count > patch.count) reject("the hunk is shorter than its header says");
  return count;
}

/* Reads a line of a hunk, and the note after it that it has no line feed. */
static struct Line read_hunk_line(int is_saved_with_crlf) {
  struct Line line = patch.items[position++];
  int has_return = has_ending(line, "\r\n");
  if (is_saved_with_crlf) {
    has_return = line.length && line.text[line.length - 1] == '\r';
    line.length -= has_return;
  }
  line.ending = has_return ? "\r\n" : "\n";
  line.mark = ' '; /* of an empty line, whose space an editor trimmed */
  if (line.length) {
    line.mark = *line.text++;
    line.length--;
  }
  if (starts_with(position, "\\")) {
    line.length += has_return;
    line.ending = "";
    position++;
  }
  return line;
}

static int starts_file(long index) {
  return starts_with(index, "--- ") && starts_with(index + 1, "+++ ");
}

static struct Hunk read_hunk(void) {
  struct Hunk hunk = {0, 0, 0, {NULL, 0, 0}, 0};
  char *header = (char *)patch.items[position].text;
  long new_start;
  long old_left = hunk.old_count = read_range(&header, "@@ -", &hunk.old_start);
  long new_left = hunk.new_count = read_range(&header, " +", &new_start);
  if (hunk.old_count) hunk.old_start--;
  int is_saved_with_crlf = has_ending(patch.items[position++], "\r\n");
  while (old_left || new_left) {
    if (position == patch.count) reject("the hunk is shorter than its header says");
    long line_position = position;
    struct Line line = read_hunk_line(is_saved_with_crlf);
    old_left -= line.mark != '+';
    new_left -= line.mark != '-';
    if (!memchr(" -+", line.mark, 3) || old_left < 0 || new_left < 0) {
      position = line_position;
      reject("the hunk does not agree with its header");
    }
    append(&hunk.lines, line);
  }
  long next = position;
  while (starts_with(next, " ")) next++;
  int is_signature = starts_with(next, "-- ") && patch.items[next].length == 3;
  if (starts_with(next, "+") || (starts_with(next, "-") && !is_signature && !starts_file(next)))
    reject("the hunk is longer than its header says");
  return hunk;
}

static int has_line_ending_in(struct Lines lines, const char *ending) {
  for (long i = 0; i < lines.count; i++)
    if (has_ending(lines.items[i], ending)) return 1;
  return 0;
}

/* Counts the context lines at one end of a hunk; `step` is 1 for the start and -1 for the end. */
static long context_size(struct Lines lines, int step) {
  long size = 0, first = step > 0 ? 0 : lines.count - 1;
  while (size < lines.count && lines.items[first + step * size].mark == ' ') size++;
  return size;
}

/* Whether the hunk's lines, less those with the mark `skipped`, are in the file from `start` on. */
static int matches(const struct Hunk *hunk, char skipped, struct Lines file, long start) {
  for (long i = 0; i < hunk->lines.count; i++) {
    struct Line wanted = hunk->lines.items[i];
    if (wanted.mark == skipped) continue;
    if (start < 0 || start >= file.count) return 0;
    struct Line found = file.items[start++];
    if (hunk->ignores_endings && *wanted.ending) wanted.ending = "\r\n";
    if (wanted.length != found.length || !has_ending(found, wanted.ending) ||
        memcmp(wanted.text, found.text, found.length))
      return 0;
  }
  return 1;
}

/* Where the hunk belongs, from `first` on; -1 if it fits nowhere, -2 if that is in doubt. */
static long locate(const struct Hunk *hunk, struct Lines old, long first, long expected) {
  long last = old.count - hunk->old_count, found = -1;
  /* diff gives less context on one side only where the file ends there. */
  long surplus = context_size(hunk->lines, 1) - context_size(hunk->lines, -1);
  if (surplus > 0 && first < last) first = last;
  if (surplus < 0 && !hunk->old_start && last > 0) last = 0;
  if (first <= expected && expected <= last && matches(hunk, '+', old, expected)) return expected;
  if (!hunk->old_count) return -1;
  for (long start = first; start <= last; start++) {
    if (!matches(hunk, '+', old, start)) continue;
    if (found >= 0) return -2;
    found = start;
  }
  int may_be_applied = !surplus && hunk->new_count && matches(hunk, '-', old, expected);
  return found >= 0 && may_be_applied ? -2 : found;
}

static void apply_hunks(struct File *file) {
  struct Lines old = file->lines, changed = {NULL, 0, 0};
  int is_crlf = has_line_ending_in(old, "\r\n") && !has_line_ending_in(old, "\n");
  long copied = 0, drift = 0;
  for (int number = 1; starts_with(position, "@@ "); number++) {
    long header_line = position + 1;
    struct Hunk hunk = read_hunk();
    hunk.ignores_endings = is_crlf && !has_line_ending_in(hunk.lines, "\r\n");
    long start = locate(&hunk, old, copied, hunk.old_start + drift);
    /* A lone hunk with no old lines at line 0 was most likely made from an empty file. */
    if (!hunk.old_count && !hunk.old_start && old.count && !starts_with(position, "@@ "))
      fail("%s:%ld: hunk 1 is for an empty file, not %s", patch_path, header_line, file->path);
    if (start < 0)
      fail("%s:%ld: hunk %d %s %s", patch_path, header_line, number,
           start == -1 ? "does not apply to" : "has moved, and fits more than one place in",
           file->path);
    drift = start - hunk.old_start;
    while (copied < start) append(&changed, old.items[copied++]);
    for (long i = 0; i < hunk.lines.count; i++) {
      struct Line line = hunk.lines.items[i];
      if (hunk.ignores_endings && *line.ending) line.ending = "\r\n";
      if (line.mark != '-') append(&changed, line);
      copied += line.mark != '+';
    }
  }
  while (copied < old.count) append(&changed, old.items[copied++]);
  for (long i = 0; i + 1 < changed.count; i++)
    if (!*changed.items[i].ending) fail("%s would join two lines of %s", patch_path, file->path);
  file->lines = changed;
}

static struct File *change_file(char *path, int is_new, int is_removed) {
  struct File *file = find_file(path);
  if (is_new && file->exists) fail("%s: hunk 1 would create %s, which exists", patch_path, path);
  if (!is_new && !file->exists && !starts_with(position, "@@ -0,0 "))
    fail("%s: hunk 1 is for %s, which does not exist", patch_path, path);
  apply_hunks(file);
  if (is_removed && file->lines.count)
    fail("%s: hunk 1 does not remove all of %s", patch_path, path);
  file->exists = !is_removed;
  return file;
}

/* Of two names, such as f.orig and f, the file has the one that exists, or else the shorter. */
static char *choose_path(char *old_path, char *new_path) {
  if (!old_path && !new_path) reject("neither side names a file");
  if (!old_path || !new_path) return old_path ? old_path : new_path;
  if (!file_exists(old_path) || !strcmp(old_path, new_path)) return new_path;
  if (!file_exists(new_path) || strlen(old_path) < strlen(new_path)) return old_path;
  if (strlen(old_path) == strlen(new_path)) reject("the two sides name different files");
  return new_path;
}

/* Reads the --- and +++ lines of one file, and applies its hunks. */
static struct File *patch_file(void) {
  int was_absent, is_absent;
  char *old_path = read_path(&was_absent);
  char *new_path = read_path(&is_absent);
  if (!starts_with(position, "@@ ")) reject("expected a hunk");
  /* A file that has lines is not absent, whatever its date. */
  const char *header = patch.items[position].text;
  int is_new = !old_path || (was_absent && starts_with(position, "@@ -0,0 "));
  int is_removed = !new_path || (is_absent && !strncmp(header + strcspn(header, "+"), "+0,0 ", 5));
  return change_file(choose_path(old_path, new_path), is_new, is_removed);
}

/* git says in the lines after "diff --git a/NAME b/NAME" what hunks cannot. */
static void patch_git_file(void) {
  struct Line names = patch.items[position++];
  int is_new = 0, is_removed = 0, new_mode = 0;
  for (; position < patch.count; position++) {
    struct Line line = patch.items[position];
    int creates = starts_with(position, "new file mode ");
    int removes = starts_with(position, "deleted file mode ");
    int sets_mode = creates || starts_with(position, "new mode ");
    if (starts_with(position, "similarity ") || starts_with(position, "rename ") ||
        starts_with(position, "copy "))
      reject("only changes to text are supported");
    if (!sets_mode && !removes && !starts_with(position, "old mode ") &&
        !starts_with(position, "index ") && !starts_with(position, "dissimilarity "))
      break;
    const char *last_word = strrchr(copy_of(line.text, line.length), ' ') + 1;
    int mode = last_word[strspn(last_word, DIGITS)] ? S_IFREG : strtol(last_word, NULL, 8);
    if (!S_ISREG(mode)) reject("only changes to regular files are supported");
    if (sets_mode) new_mode = mode;
    is_new |= creates;
    is_removed |= removes;
  }
  size_t before = strlen("diff --git "), half = (names.length - before) / 2;
  struct File *file = NULL;
  if (starts_file(position)) file = patch_file();
  else if (is_new || is_removed || new_mode) {
    char *path = choose_path(NULL, path_from(names.text + before, half));
    file = change_file(path, is_new, is_removed);
  }
  if (new_mode && (file->permissions >= 0 || new_mode & S_IXUSR)) {
    int plain = (file->permissions < 0 ? 0644 : file->permissions) & ~0111;
    file->permissions = new_mode & S_IXUSR ? plain | (plain & 0444) >> 2 : plain;
  }
}

/* Whether the line belongs to a change that is not a unified diff, and so is not prose. */
static int is_other_change(void) {
  struct Line line = patch.items[position];
  const char *after_range = line.text + strspn(line.text, DIGITS ",");
  int is_normal_diff = after_range > line.text && memchr("acd", *after_range, 3) &&
                       (starts_with(position + 1, "<") || starts_with(position + 1, ">"));
  int is_context_diff = starts_with(position, "********") && starts_with(position + 1, "*** ");
  char *text = copy_of(line.text, line.length);
  int is_note = (line.length > 7 && !strcmp(text + line.length - 7, " differ") &&
                 (starts_with(position, "Binary files ") || starts_with(position, "Files ") ||
                  starts_with(position, "Symbolic links "))) ||
                (starts_with(position, "File ") && strstr(text, " while file "));
  free(text);
  return is_normal_diff || is_context_diff || is_note || starts_with(position, "GIT binary patch");
}

static void read_options(char **arguments) {
  while (*arguments) {
    char *option = *arguments++;
    if (option[0] != '-' || !option[1]) fail_usage();
    char *value = option[2] ? option + 2 : *arguments++;
    if (!value) fail_usage();
    if (option[1] == 'i') patch_path = value;
    else if (option[1] == 'p' && !value[strspn(value, DIGITS)])
      strip_count = strtol(value, NULL, 10);
    else if (option[1] != 'd') fail_usage();
    else if (chdir(value)) fail("cannot enter %s: %s", value, strerror(errno));
  }
}

int main(int argc, char **argv) {
  read_options(argv + (argc > 0));
  patch = split(without_mark(read_file(patch_path)));
  while (position < patch.count) {
    if (starts_with(position, "diff --git ")) patch_git_file();
    else if (starts_file(position)) patch_file();
    else if (starts_with(position, "@@ -")) reject("the hunk follows no file and no other hunk");
    else if (is_other_change()) reject("only changes to text, as unified diffs, are supported");
    else position++;
  }
  if (!files) fail("%s holds no hunk", patch_path);
  write_files();
  return 0;
}
