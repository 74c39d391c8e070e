const char *literal_of_other_file(void) { return "one copy"; }
