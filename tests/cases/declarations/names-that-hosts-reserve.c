#include <stdio.h>

int PATH = 1, IFS = 2, RANDOM = 3, LINENO = 4, NR = 5, FS = 6, _ = 7, _1 = 8, status = 9, ARGC = 10;
int BEGIN[2] = {11, 12};

static int in(int and, int or) { return and ? in(and - 1, or) + 1 : or; }
static int length(int function) { return function ? length(function - 1) + 2 : 0; }
static int done(int fi, int esac) { return fi ? done(fi - 1, esac) : esac; }
static int eval(int length) { return length ? eval(length - 1) + 3 : 0; }
static int set(int inf) { return inf ? set(inf - 1) + inf : 0; }

int main(void) {
  int print = PATH++ + IFS++, getline = RANDOM++ + LINENO++, nan = NR++ + FS++, dollar$ = _++ + _1++;
  printf("%d %d %d %d %d\n", print, getline, nan, dollar$, status++ + ARGC++ + BEGIN[1]);
  printf("%d %d %d %d %d\n", in(PATH, IFS), length(RANDOM), done(NR, FS), eval(_), set(_1));
  return 0;
}
// germ: refuses expected ;, found $
