/* regexec. One sweep of the automaton over the text finds the leftmost longest match. Then the
   match is divided as POSIX asks: from left to right, each group takes the longest text that lets
   the rest of its enclosing group end where it must.

   Without back-references every such choice holds, and the time is linear in the text. With them
   the automaton accepts too much, so a choice may fail and the next best is tried. */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include "pattern.h"

/* Choices that may be open at once. Each takes stack. */
enum { MAX_OPEN_CHOICES = 20000 };

typedef struct __regex_state state;

/* The states that the automaton is in at one place, in the order of where their matches began. */
struct threads {
  int count;
  struct thread { int state, start; } *list;
};

struct matcher {
  const regex_t *regex;
  const state *states;
  const unsigned char *text;
  int length, flags, may_fail, open_choices, is_exhausted;
  struct thread *lists; /* room for two */
  int *added_in, step;  /* for each state, the last step at which a thread came to it */
  regmatch_t *groups;
};

/* The states from `first` to `last`, which must match the text from `from` to `to`. */
struct span {
  int first, last, from, to;
  unsigned char *live; /* for each place and state, whether that end can be reached from there */
  struct span *outer;  /* what goes on after this one */
};

static size_t live_index(const struct span *span, int index, int at) {
  return (size_t)(at - span->from) * (span->last - span->first + 1) + (index - span->first);
}

static int is_live(const struct span *span, int index, int at) {
  size_t bit = live_index(span, index, at);
  return HAS_BIT(span->live, bit);
}

static int byte_at(const struct matcher *matcher, int at) {
  return matcher->regex->__flags & REG_ICASE ? tolower(matcher->text[at]) : matcher->text[at];
}

static int takes(const struct matcher *matcher, const state *step, int byte) {
  if (step->kind == STATE_BYTE) return byte == step->value;
  if (step->kind == STATE_SET) return HAS_BIT(matcher->regex->__sets[step->value].bits, byte);
  return step->kind == STATE_ANY && byte != step->value;
}

static int is_in_word(const struct matcher *matcher, int at) {
  return at >= 0 && at < matcher->length &&
         (isalnum(matcher->text[at]) || matcher->text[at] == '_');
}

static int holds(const struct matcher *matcher, int condition, int at) {
  int by_line = matcher->regex->__flags & REG_NEWLINE, is_at_end = at == matcher->length, edge;
  switch (condition) {
    case '^': return at ? by_line && matcher->text[at - 1] == '\n' : !(matcher->flags & REG_NOTBOL);
    case '$':
      return is_at_end ? !(matcher->flags & REG_NOTEOL) : by_line && matcher->text[at] == '\n';
    case '`': return !at;
    case '\'': return is_at_end;
  }
  edge = is_in_word(matcher, at) - is_in_word(matcher, at - 1);
  return condition == '<' ? edge > 0 : condition == '>' ? edge < 0 : !edge == (condition == 'B');
}

/* Whether a state leads to the next without taking a byte. */
static int goes_on(const struct matcher *matcher, const state *step, int at) {
  if (step->kind == STATE_ASSERT) return holds(matcher, step->value, at);
  return step->kind > STATE_ASSERT && step->kind != STATE_JUMP;
}

static int jumps(const state *step) {
  return step->kind >= STATE_ENTER && step->kind <= STATE_JUMP;
}

static void add_state(struct matcher *matcher, struct threads *threads, int index, int start) {
  if (matcher->added_in[index] == matcher->step) return;
  matcher->added_in[index] = matcher->step;
  threads->list[threads->count].state = index;
  threads->list[threads->count++].start = start;
}

/* Adds a state and all that it leads to without taking a byte, up to `last`. */
static void add_thread(struct matcher *matcher, struct threads *threads, int index, int start,
                       int last, int at) {
  int done = threads->count;
  for (add_state(matcher, threads, index, start); done < threads->count; done++) {
    const state *step = matcher->states + (index = threads->list[done].state);
    if (index == last || step->kind < STATE_ASSERT) continue;
    if (goes_on(matcher, step, at)) add_state(matcher, threads, index + 1, start);
    if (jumps(step)) add_state(matcher, threads, index + step->offset, start);
  }
}

/* Returns the furthest place up to `limit` at which the states from `first` to `last` can end,
   or -1. They begin at `at`; or, given `leftmost`, at the first place from there that has a match,
   which is stored. Given `within`, only what is live there counts. */
static int sweep(struct matcher *matcher, int first, int last, int at, int limit,
                 const struct span *within, int *leftmost) {
  struct threads now = {0, matcher->lists};
  struct threads next = {0, now.list + matcher->regex->__state_count + 1};
  int start = at, end = -1, i;
  for (matcher->step++; at <= limit; at++) {
    struct thread *spare = now.list;
    int byte = at < limit ? byte_at(matcher, at) : -1;
    if (leftmost ? end < 0 : at == start) add_thread(matcher, &now, first, at, last, at);
    if (!now.count) break;
    matcher->step++;
    for (next.count = i = 0; i < now.count && (end < 0 || now.list[i].start <= start); i++) {
      int index = now.list[i].state;
      if (within && !is_live(within, index, at)) continue;
      if (index == last) start = now.list[i].start, end = at;
      else if (byte >= 0 && takes(matcher, matcher->states + index, byte))
        add_thread(matcher, &next, index + 1, now.list[i].start, last, at + 1);
    }
    now = next;
    next.list = spare;
  }
  if (leftmost) *leftmost = start;
  return end;
}

/* Works backwards through one place's states. Returns whether that must be done again, because a
   jump back leads to a state that has only now turned out to be live. */
static int mark_live(const struct matcher *matcher, struct span *span, int at) {
  int index, again = 0, byte = at < span->to ? byte_at(matcher, at) : -1;
  for (index = span->last - 1; index >= span->first; index--) {
    const state *step = matcher->states + index;
    size_t bit = live_index(span, index, at);
    if (step->kind < STATE_ASSERT
            ? byte >= 0 && is_live(span, index + 1, at + 1) && takes(matcher, step, byte)
            : (is_live(span, index + 1, at) && goes_on(matcher, step, at)) ||
                  (jumps(step) && is_live(span, index + step->offset, at)))
      SET_BIT(span->live, bit);
  }
  for (index = span->first; index < span->last; index++) {
    int offset = matcher->states[index].offset;
    again |= offset < 0 && !is_live(span, index, at) && is_live(span, index + offset, at);
  }
  return again;
}

static int walk(struct matcher *matcher, struct span *span, int index, int at);

/* Divides the text between the states, and goes on in `outer`. Returns whether all that worked. */
static int divide(struct matcher *matcher, int first, int last, int from, int to,
                  struct span *outer) {
  struct span span = {first, last, from, to, NULL, outer};
  size_t width = last - first + 1, places = to - from + 1, end = live_index(&span, last, to);
  int at, worked;
  if (places <= (size_t)-1 / width) span.live = calloc(places * width / 8 + 1, 1);
  if (!span.live) return matcher->is_exhausted = 1;
  SET_BIT(span.live, end);
  for (at = to; at >= from; at--)
    while (mark_live(matcher, &span, at)) continue;
  worked = walk(matcher, &span, first, from);
  free(span.live);
  return worked;
}

/* Notes what a group matched, and forgets what the groups in it did in an earlier round. Returns
   whether there is anything in it to look at. */
static int note_group(struct matcher *matcher, const state *group, int from, int to) {
  const state *inner;
  int has_parts = 0;
  if (group->value)
    matcher->groups[group->value].rm_so = from, matcher->groups[group->value].rm_eo = to;
  for (inner = group + 1; inner < group + group->offset; inner++) {
    int captures = inner->kind == STATE_GROUP && inner->value;
    if (captures) matcher->groups[inner->value].rm_so = matcher->groups[inner->value].rm_eo = -1;
    has_parts |= captures || inner->kind == STATE_REFERENCE;
  }
  return has_parts;
}

/* Tries each end of the group at `index`, from the furthest, with all that follows. */
static int try_group(struct matcher *matcher, struct span *span, int index, int at) {
  size_t size = (matcher->regex->re_nsub + 1) * sizeof(regmatch_t);
  regmatch_t *saved = malloc(size);
  int last = index + matcher->states[index].offset, end = span->to + 1, worked = 0;
  if (!saved || ++matcher->open_choices > MAX_OPEN_CHOICES) worked = matcher->is_exhausted = 1;
  else memcpy(saved, matcher->groups, size);
  while (!worked && (end = sweep(matcher, index, last, at, end - 1, span, NULL)) >= 0) {
    worked = note_group(matcher, matcher->states + index, at, end)
                 ? divide(matcher, index + 1, last, at, end, span)
                 : walk(matcher, span, last, end);
    if (!worked) memcpy(matcher->groups, saved, size);
  }
  matcher->open_choices--;
  free(saved);
  return worked;
}

/* Returns the end of a second copy of what `group` matched, or -1. */
static int match_again(const struct matcher *matcher, const regmatch_t *group, int at, int limit) {
  int from = group->rm_so;
  if (from < 0 || group->rm_eo - from > limit - at) return -1;
  while (from < group->rm_eo)
    if (byte_at(matcher, from++) != byte_at(matcher, at++)) return -1;
  return at;
}

/* Follows the best live path from a state to the end of the span, and then of those around it.
   Running out of memory ends the search as a success does. */
static int walk(struct matcher *matcher, struct span *span, int index, int at) {
  while (at >= 0 && is_live(span, index, at) && !matcher->is_exhausted) {
    const state *step = matcher->states + index;
    int ahead, end;
    if (index == span->last) {
      span = span->outer;
      if (!span) return 1;
      continue;
    }
    ahead = index + step->offset;
    if (step->kind <= STATE_ASSERT) {
      at += step->kind != STATE_ASSERT;
      index++;
    } else if (step->kind == STATE_JUMP) {
      /* A new round forgets the last, so starting one here again could only fail again. */
      size_t bit = live_index(span, index, at);
      if (ahead < index) CLEAR_BIT(span->live, bit);
      index = ahead;
    } else if (step->kind == STATE_REFERENCE) {
      at = match_again(matcher, matcher->groups + step->value, at, span->to);
      index = ahead;
    } else if (step->kind != STATE_GROUP) {
      int best = step->kind == STATE_ENTER ? index + 1 : ahead, other = index + 1 + ahead - best;
      if (!is_live(span, best, at)) index = other;
      else if (!matcher->may_fail || !is_live(span, other, at)) index = best;
      else if (walk(matcher, span, best, at)) return 1;
      else index = other;
    } else if (matcher->may_fail) {
      return try_group(matcher, span, index, at);
    } else {
      end = sweep(matcher, index, ahead, at, span->to, span, NULL);
      if (note_group(matcher, step, at, end)) divide(matcher, index + 1, ahead, at, end, NULL);
      index = ahead;
      at = end;
    }
  }
  return matcher->is_exhausted;
}

static int search(struct matcher *matcher, int start, int wants_groups) {
  int last = matcher->regex->__state_count, end;
  for (; (end = sweep(matcher, 0, last, start, matcher->length, NULL, &start)) >= 0; start++) {
    for (; end >= 0; end = sweep(matcher, 0, last, start, end - 1, NULL, NULL)) {
      matcher->groups->rm_so = start;
      matcher->groups->rm_eo = end;
      if (!(wants_groups || matcher->may_fail) || divide(matcher, 0, last, start, end, NULL))
        return matcher->is_exhausted ? REG_ESPACE : 0;
    }
  }
  return REG_NOMATCH;
}

int regexec(const regex_t *regex, const char *text, size_t count, regmatch_t *matches, int flags) {
  size_t states = regex->__state_count + 1, groups = regex->re_nsub + 1, i;
  size_t length = flags & REG_STARTEND ? (size_t)matches->rm_eo : strlen(text);
  struct matcher matcher;
  int result;
  memset(&matcher, 0, sizeof matcher);
  matcher.regex = regex;
  matcher.states = regex->__states;
  matcher.text = (const unsigned char *)text;
  matcher.length = length;
  matcher.flags = flags;
  matcher.may_fail = regex->__flags & REGEX_HAS_REFERENCES;
  matcher.lists = malloc(2 * states * sizeof(struct thread));
  matcher.added_in = calloc(states, sizeof(int));
  matcher.groups = malloc(groups * sizeof(regmatch_t));
  if (regex->__flags & REG_NOSUB) count = 0;
  if (matcher.lists && matcher.added_in && matcher.groups && length < INT_MAX) {
    for (i = 0; i < groups; i++) matcher.groups[i].rm_so = matcher.groups[i].rm_eo = -1;
    result = search(&matcher, flags & REG_STARTEND ? matches->rm_so : 0, count > 1 && groups > 1);
  } else {
    result = REG_ESPACE;
  }
  for (i = 0; i < count && !result; i++) {
    if (i < groups) matches[i] = matcher.groups[i];
    else matches[i].rm_so = matches[i].rm_eo = -1;
  }
  free(matcher.lists);
  free(matcher.added_in);
  free(matcher.groups);
  return result;
}
