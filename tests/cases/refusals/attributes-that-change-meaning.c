typedef int four __attribute__((vector_size(16))); // error: attribute `vector_size` is not supported
typedef int byte __attribute__((mode(QI))); // error: attribute `mode` is not supported
int placed __attribute__((section(".mine"))); // error: attribute `section` is not supported

void release(int *);

void scoped(void) {
  int handle __attribute__((cleanup(release))); // error: attribute `cleanup` is not supported
}
