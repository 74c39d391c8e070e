// error: undefined symbol `absent`, used by `helper`
int absent(void);

static int helper(void) { return absent(); }

int main(void) { return helper(); }
