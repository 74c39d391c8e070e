#include <stdio.h>

int main(void) {
  printf("no newline, no return");
}

