int setting = 30;

int replaced(void) { return 10; }
__attribute__((weak)) int strong_here(void) { return 40; }
int calls_strong_here(void) { return strong_here(); }
