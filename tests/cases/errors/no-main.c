// error: undefined symbol `main`
int helper(void) { return 1; }
