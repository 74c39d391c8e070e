%:include <stdio.h>

int main(void) <%
  int num\
bers<:2:> = <%1, 2%>; // this comment goes on \
  numbers[0] = 100;
  printf("%d /* not a comment */ a\
b\n", numbers<:0:> +/**/+ numbers[1]);
  return 0;
%>
// germ: refuses expected a type, found %
