/* A path starts at the folder of the including file.
// germ-min: runs
*/
#include "parts/show.c"

int before;
#include "parts/inner/first.c"
int after;

int main(void) {
  show("included", from_inner() + before + after);
}
