void misplaced(int n) {
  break; // error: `break` is not inside a loop or switch
  case 1:; // error: `case` is not inside a switch
  switch (n) {
  case 1: continue; // error: `continue` is not inside a loop
  case n:; // error: this must be an integer constant
  default:;
  default:; // error: this switch has two `default` labels
  }
}

void duplicates(int n) {
  switch (n) {
  case 1 ... 5:
  case 2 + 1:; // error: duplicate case value 3
  }
}
