/* Wide strings, their numbers and formats, and their bytes in the C locale. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

int main(void) {
  wchar_t text[20], *end;
  char bytes[8];
  printf("%s %s\n", setlocale(LC_ALL, NULL), localeconv()->decimal_point);
  wcsncat(wcscpy(text, L"one two"), L" three", 3);
  printf("%d %ls %ls %d\n",
         (int)wcslen(text), wcsstr(text, L"tw"), wcsrchr(text, 't'), wcscmp(text, L"p") < 0);
  printf("%ld", wcstol(L" -0x1fz", &end, 0));
  printf(" %lc %d %d %c\n",
         (wint_t)*end, !!iswalpha('a'), !!iswctype('1', wctype("digit")), towupper('q'));
  printf("%d", swprintf(text, 20, L"\x3b1%3d%-3ls|%s", 7, L"\x3b2", "n"));
  printf(" %x %x %ls %d\n",
         (int)text[0], (int)text[4], text + 5, swprintf(text + 12, 3, L"%d", 123));
  printf("%d %d", (int)mbstowcs(text, "abc", 20), (int)wcstombs(bytes, L"xyz", sizeof bytes));
  printf(" %ls %s %d\n", text, bytes, wctomb(bytes, 0x3b1));
  return 0;
}
// germ: refuses outside germ's C: L
