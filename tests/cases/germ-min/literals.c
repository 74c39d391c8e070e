/* Numbers in each base, characters, escapes and strings.
// germ-min: runs
*/
#include "parts/show.c"

int main(void) {
  show("zero", 0);
  show("decimal", 2147483647);
  show("negative", -2147483647 - 1);
  show("octal", 0755 + 00);
  show("hexadecimal", 0xaF + 0x7fff0000);
  show("characters", ' ' + '~' + '"' + '/');
  show("escapes", '\n' * 1000000 + '\\' * 10000 + '\'' * 100 + '\"');
  show("\"quoted\" \\ ' /* no comment */", ""[0]);
  show("indexed", "abc"[1] + *"z" + "abc"[3]);
  show("comments", 8 /* * / ** */ / /***/ 2);
}
