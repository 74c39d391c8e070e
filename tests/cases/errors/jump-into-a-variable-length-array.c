int main(int argc, char **argv) {
  goto inside; // error: which no jump may enter
  switch (argc) {
    char name[argc];
  case 1: // error: which no jump may enter
  inside:
    return name[0] = argv[0][0];
  }
  return 0;
}
