/* An old home of malloc. */
#include <stdlib.h>
