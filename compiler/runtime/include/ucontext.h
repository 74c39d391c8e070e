/* The machine state that a signal handler receives. */
#include <sys/ucontext.h>
