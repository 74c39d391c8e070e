//! C programs of any length, for seeing how compile time grows. Each prints a checksum.

/// `count` functions, each called through a table.
pub fn many_functions(count: usize) -> String {
    let function = |n| {
        format!(
            "static unsigned step{n}(unsigned a, unsigned b) {{\n{}  return a ^ b;\n}}\n",
            statements(n)
        )
    };
    let functions: String = (0..count).map(function).collect();
    let table: String = (0..count).map(|n| format!("  step{n},\n")).collect();
    format!(
        "{PRELUDE}{functions}static unsigned (*const steps[])(unsigned, unsigned) = {{\n{table}}};
int main(void) {{
  unsigned a = 1;
  for (unsigned b = 0; b < {count}; b++) a = steps[b](a, b);
  printf(\"%u\\n\", a);
  return 0;
}}\n"
    )
}

/// The same statements, all in `main`.
pub fn one_function(count: usize) -> String {
    let body: String = (0..count).map(statements).collect();
    format!(
        "{PRELUDE}int main(void) {{\n  unsigned a = 1, b = 2;\n{body}  printf(\"%u\\n\", a ^ b);\n}}\n"
    )
}

const PRELUDE: &str = "#include <stdio.h>\nstatic unsigned cells[16];\n";

fn statements(n: usize) -> String {
    format!(
        "  {{
    unsigned c = a * 3 + cells[b & 15] + {n};
    if (c % 3 == 0) b += c; else a -= b >> 2;
    for (int i = 0; i < 2; i++) cells[(c + i) & 15] += a;
  }}\n"
    )
}
