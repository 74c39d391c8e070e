int next(int *counter) {
  return __sync_fetch_and_add(counter, 1); // error: sprout has no atomics
}
