/* The files that patch changes: held in memory as lines, and then written all together. */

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
  int permissions;  /* -1 for a new file that is not executable */
  char *draft_path; /* where the new text waits */
  int new_folders;  /* how many of the folders above it were made for it */
  struct File *next;
};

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

/* The type and permissions, or 0 if there is no such file. */
static int mode_of(const char *path) {
  struct stat status;
  return lstat(path, &status) ? 0 : status.st_mode;
}

/* Counts the folders above `path` that do not exist. A link could lead anywhere. */
static int missing_folders(char *path) {
  int count = 0;
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    int mode = mode_of(path);
    if (mode && !S_ISDIR(mode)) fail("%s is a link or a file, not a folder", path);
    count += !mode;
    *slash = '/';
  }
  return count;
}

/* Removes up to `count` empty folders above `path`, which it cuts short. */
static void remove_folders(char *path, int count) {
  for (char *slash; count-- && (slash = strrchr(path, '/'));) {
    *slash = 0;
    remove(path);
  }
}

static int is_at_or_below(const char *path, const char *top) {
  size_t length = strlen(top);
  return !strncmp(path, top, length) && (!path[length] || path[length] == '/');
}

/* The file that has this path, lies below it, or stands where it needs a folder. */
static struct File *overlapping_file(const char *path) {
  struct File *file = files;
  while (file && !is_at_or_below(path, file->path) && !is_at_or_below(file->path, path))
    file = file->next;
  return file;
}

static int file_exists(const char *path) {
  struct File *file = overlapping_file(path);
  return file && !strcmp(file->path, path) ? file->exists : mode_of(path) != 0;
}

static struct File *find_file(char *path) {
  struct File *file = overlapping_file(path);
  if (file && strcmp(file->path, path)) fail("%s and %s cannot both be files", file->path, path);
  if (file) return file;
  missing_folders(path);
  int mode = mode_of(path);
  if (mode && !S_ISREG(mode)) fail("%s is not a regular file", path);
  file = memset(resized(NULL, sizeof *file), 0, sizeof *file);
  file->path = path;
  file->exists = mode != 0;
  file->permissions = mode ? mode & 07777 : -1;
  if (mode) file->lines = split(read_file(strcmp(path, "-") ? path : "./-"));
  file->next = files;
  return files = file;
}

/* Returns whether all went well. A file to be removed gets a draft too, which shows that its
   folder can be changed. */
static int write_draft(struct File *file) {
  char *draft = file->draft_path = resized(NULL, strlen(file->path) + 32);
  int attempt = 0;
  do sprintf(draft, "%s.new%d", file->path, attempt++);
  while (mode_of(draft) || overlapping_file(draft));
  file->new_folders = missing_folders(draft);
  for (char *slash = strchr(draft, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    mkdir(draft, 0777); /* a failure shows below */
    *slash = '/';
  }
  return write_file(draft, join(file->lines), draft) &&
         (file->permissions < 0 || !chmod(draft, file->permissions));
}

/* Last first, since a later draft may lie in a folder that was made for an earlier one. */
static void discard_drafts(struct File *file) {
  if (!file || !file->draft_path) return;
  discard_drafts(file->next);
  unlink(file->draft_path);
  remove_folders(file->draft_path, file->new_folders);
}

/* All new texts are on disk before any replaces its file, so a full disk changes nothing. */
static void write_files(void) {
  for (struct File *file = files; file; file = file->next) {
    if (write_draft(file)) continue;
    int reason = errno;
    discard_drafts(files);
    fail("cannot write %s: %s", file->path, strerror(reason));
  }
  for (struct File *file = files; file; file = file->next) {
    if (rename(file->draft_path, file->path) || (!file->exists && unlink(file->path)))
      fail("cannot replace %s: %s", file->path, strerror(errno));
    if (!file->exists) remove_folders(file->path, strlen(file->path));
  }
}
