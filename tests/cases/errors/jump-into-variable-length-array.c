int skips(int n) {
  goto inside; // error: label `inside`
  {
    char array[n];
  inside:
    return sizeof array;
  }
}
