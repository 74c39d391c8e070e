/* The default allocator. Memory is a row of chunks, each led by a word with its size. A freed
   chunk merges with its free neighbours and goes into a bin by size; a bit map finds the first
   bin that is large enough. A few small chunks of each size skip all that and wait for reuse.
   Every operation takes constant time. */
#include <string.h>
#include "../wide/word.h"
#include "internal.h"

/* `before` is the last word of the chunk before, and holds that one's size while it is free.
   A block in use starts at `next`. */
struct heap_chunk {
  size_t before, size;
  struct heap_chunk *next, **link;
};

enum {
  HEAP_IN_USE = 1,      /* flags in `size` */
  HEAP_AFTER_FREE = 2,
  HEAP_WORD = sizeof(size_t),
  HEAP_UNIT = 2 * HEAP_WORD,  /* of sizes and alignment, and the offset of `next` */
  HEAP_SMALLEST = 2 * HEAP_UNIT,
  HEAP_SMALL = 512,     /* below this, each size has a bin and a waiting list */
  HEAP_WAITING = 64,    /* the longest such list */
  HEAP_BINS = 256,
  HEAP_STEP = 128 * 1024
};

#define HEAP_SIZE(chunk) ((chunk)->size & -HEAP_UNIT)
#define HEAP_AT(chunk, offset) ((struct heap_chunk *)((char *)(chunk) + (offset)))
#define HEAP_CHUNK_FOR(bytes) \
  ((bytes) < 3 * HEAP_WORD ? HEAP_SMALLEST : ((bytes) + 3 * HEAP_WORD - 1) & -HEAP_UNIT)

static struct heap_chunk *heap_bins[HEAP_BINS], *heap_waiting[HEAP_SMALL / 8];
static int heap_waiting_count[HEAP_SMALL / 8];
/* A bit is set for each bin that may hold a chunk, the first bin in the top bit. */
static unsigned heap_bin_map[HEAP_BINS / 32];

/* The top is the unused end of the newest region. The chunk before it is never free. */
static struct heap_chunk *heap_top;
static size_t heap_top_size;
/* Memory from here to the end of the top is still zero; then the same before the last cut. */
static char *heap_untouched, *heap_was_untouched;

/* Large sizes have eight bins for each power of two, and those from 4 GiB on share one. */
static int heap_bin_of(size_t size) {
  int shift;
  if (size < HEAP_SMALL) return size >> 3;
#ifdef __LP64__
  if (size >> 32) return HEAP_BINS - 2;
#endif
  shift = 28 - __leading_zeros(size);
  return shift * 8 + (size >> shift) + 8;
}

static void heap_unlink(struct heap_chunk *chunk) {
  *chunk->link = chunk->next;
  if (chunk->next) chunk->next->link = chunk->link;
}

/* Frees the `size` bytes at `chunk`, whose predecessor is in use. */
static void heap_release(struct heap_chunk *chunk, size_t size) {
  struct heap_chunk *after = HEAP_AT(chunk, size);
  int bin;
  if (after == heap_top) {
    heap_top = chunk;
    heap_top_size += size;
    return;
  }
  if (!(after->size & HEAP_IN_USE)) {
    heap_unlink(after);
    size += after->size;
    after = HEAP_AT(chunk, size);
  }
  after->before = chunk->size = size;
  after->size |= HEAP_AFTER_FREE;
  bin = heap_bin_of(size);
  chunk->link = &heap_bins[bin];
  chunk->next = heap_bins[bin];
  if (chunk->next) chunk->next->link = &chunk->next;
  heap_bins[bin] = chunk;
  heap_bin_map[bin >> 5] |= 0x80000000U >> (bin & 31);
}

/* Makes `chunk`, which spans `span` bytes and is in no bin, a chunk in use of about `size`. */
static void heap_trim(struct heap_chunk *chunk, size_t span, size_t size) {
  if (span - size >= HEAP_SMALLEST) {
    heap_release(HEAP_AT(chunk, size), span - size);
    span = size;
  } else {
    HEAP_AT(chunk, span)->size &= ~HEAP_AFTER_FREE;
  }
  chunk->size = span | (chunk->size & HEAP_AFTER_FREE) | HEAP_IN_USE;
}

/* A free chunk of at least `size` bytes, or NULL. */
static struct heap_chunk *heap_find(size_t size) {
  int bin = heap_bin_of(size), word;
  unsigned candidates;
  if (heap_bins[bin] && heap_bins[bin]->size >= size) return heap_bins[bin];
  bin++;
  word = bin >> 5;
  candidates = heap_bin_map[word] & 0xffffffffU >> (bin & 31);
  for (;;) {
    while (!candidates) {
      if (++word == HEAP_BINS / 32) return NULL;
      candidates = heap_bin_map[word];
    }
    bin = __leading_zeros(candidates);
    if (heap_bins[word * 32 + bin]) return heap_bins[word * 32 + bin];
    candidates ^= 0x80000000U >> bin;
    heap_bin_map[word] ^= 0x80000000U >> bin;
  }
}

/* Makes the top larger than `size`. A region that does not join the last one starts a new top. */
static int heap_grow(size_t size) {
  size_t more = (size + 2 * HEAP_SMALLEST + HEAP_STEP) & -HEAP_STEP;
  struct heap_chunk *region = __sys_grow(more), *old_top = heap_top;
  size_t old_size = heap_top_size;
  if (!region) return 0;
  if (region == HEAP_AT(old_top, old_size)) {
    heap_top_size += more;
    return 1;
  }
  heap_top = region;
  heap_top_size = more;
  heap_untouched = (char *)region;
  if (old_top) {
    /* A chunk that stays in use closes the old region. */
    old_size = old_size < HEAP_UNIT + HEAP_SMALLEST ? 0 : old_size - HEAP_UNIT;
    HEAP_AT(old_top, old_size)->size = HEAP_IN_USE;
    if (old_size) heap_release(old_top, old_size);
  }
  return 1;
}

static void heap_advance_top(size_t size) {
  heap_top = HEAP_AT(heap_top, size);
  heap_top_size -= size;
  heap_was_untouched = heap_untouched;
  if (heap_untouched < (char *)&heap_top->size) heap_untouched = (char *)&heap_top->size;
}

static void *heap_allocate_chunk(size_t size) {
  struct heap_chunk *chunk = heap_find(size);
  if (chunk) {
    heap_unlink(chunk);
    heap_trim(chunk, chunk->size, size);
  } else {
    if (heap_top_size <= size && !heap_grow(size)) return NULL;
    chunk = heap_top;
    chunk->size = size | HEAP_IN_USE;
    heap_advance_top(size);
  }
  return &chunk->next;
}

void *sprout_default_allocate(size_t size) {
  struct heap_chunk *chunk;
  if ((ssize_t)size < 0) return NULL;
  size = HEAP_CHUNK_FOR(size);
  if (size >= HEAP_SMALL || !(chunk = heap_waiting[size >> 3])) return heap_allocate_chunk(size);
  heap_waiting[size >> 3] = chunk->next;
  heap_waiting_count[size >> 3]--;
  return &chunk->next;
}

static void heap_free_chunk(struct heap_chunk *chunk, size_t size) {
  if (chunk->size & HEAP_AFTER_FREE) {
    size += chunk->before;
    chunk = HEAP_AT(chunk, -chunk->before);
    heap_unlink(chunk);
  }
  heap_release(chunk, size);
}

void sprout_default_deallocate(void *block) {
  struct heap_chunk *chunk = HEAP_AT(block, -HEAP_UNIT);
  size_t size = HEAP_SIZE(chunk);
  if (size < HEAP_SMALL && heap_waiting_count[size >> 3] < HEAP_WAITING) {
    chunk->next = heap_waiting[size >> 3];
    heap_waiting[size >> 3] = chunk;
    heap_waiting_count[size >> 3]++;
  } else {
    heap_free_chunk(chunk, size);
  }
}

size_t __heap_resize(void *block, size_t size) {
  struct heap_chunk *chunk = HEAP_AT(block, -HEAP_UNIT);
  size_t span = HEAP_SIZE(chunk);
  struct heap_chunk *after = HEAP_AT(chunk, span);
  size = HEAP_CHUNK_FOR(size);
  if (size <= span) {
    /* Slack of under a quarter is kept: realloc put it there for the next step. */
    if (size < span - span / 4) heap_trim(chunk, span, size);
  } else if (after == heap_top) {
    if (heap_top_size <= size - span) heap_grow(size - span);
    if (after == heap_top && heap_top_size > size - span) {
      chunk->size += size - span;
      heap_advance_top(size - span);
    }
  } else if (!(after->size & HEAP_IN_USE) && span + after->size >= size) {
    heap_unlink(after);
    heap_trim(chunk, span + after->size, size);
  }
  return HEAP_SIZE(chunk) - HEAP_WORD;
}

void __heap_clear(void *block, size_t size) {
  struct heap_chunk *chunk = HEAP_AT(block, -HEAP_UNIT);
  char *bytes = block;
  /* A large block just cut from the top needs no clearing where the system's zeros remain. */
  if (size >= HEAP_STEP && HEAP_AT(chunk, HEAP_SIZE(chunk)) == heap_top &&
      heap_was_untouched < bytes + size)
    size = heap_was_untouched > bytes ? heap_was_untouched - bytes : 0;
  memset(block, 0, size);
}
