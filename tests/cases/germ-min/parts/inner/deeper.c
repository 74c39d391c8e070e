enum { DEEPER = 41 };
