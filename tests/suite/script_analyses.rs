//! What the analyses prove, as `--emit-tree` shows it: each wrap and each test of an address is left
//! out where it is needless, and stays where it is not.

use sprout_tests::{Run, Scratch};

/// The lowered function `f`. The source's `main` gets `unknown`, of which nothing can be proved.
fn tree_of_f(flags: &[&str], source: &str) -> String {
    let scratch = Scratch::new();
    let prelude = "#include <stdlib.h>\n#include <string.h>\n#define unknown atoi(getenv(\"N\"))\n";
    scratch.write(
        "program.c",
        prelude.to_string() + &source.replacen("int f(", "__attribute__((noinline)) int f(", 1),
    );
    let mut command = scratch.sprout();
    let tree = command
        .args(["--target=awk", "--emit-tree", "program.c"])
        .args(flags)
        .run()
        .succeeds()
        .text();
    let (_, function) = tree.split_once("\n_f(").expect("a function f");
    function.lines().skip(1).take_while(|line| line.starts_with(' ')).collect::<Vec<_>>().join("\n")
}

fn check(word: &str, cases: &[(bool, &str)]) {
    for &(is_there, source) in cases {
        let tree = tree_of_f(&[], source);
        assert_eq!(tree.contains(word), is_there, "{word} in\n{tree}\nfrom\n{source}");
    }
}

#[test]
fn a_wrap_stays_unless_tests_loops_calls_or_stores_bound_the_value() {
    let call = "int main(void) { return f(unknown); }";
    let bodies = [
        (true, "return n + 1;"),
        (false, "return n < 2147483647 ? n + 1 : 0;"),
        (true, "return n <= 2147483647 ? n + 1 : 0;"),
        (false, "if (n < 0 || n > 46340) exit(1); return n * n;"),
        (true, "if (n < 0 || n > 46341) exit(1); return n * n;"),
        (false, "int i, x = 0; for (i = 0; i < n; i++) x ^= i; return x;"),
        (true, "int i, x = 0; for (i = 0; i <= n; i++) x ^= i; return x;"),
        (false, "int h = 1; while (n > 0) h = (h * 31 + n-- % 256) % 65521; return h;"),
        (false, "static int t[9]; t[n & 7] = n & 255; return t[n >> 3 & 7] * 1000;"),
        (true, "int *t = malloc(32); t[n & 7] = n & 255; return t[n >> 3 & 7] * 1000;"),
    ];
    for (wraps, body) in bodies {
        check("Wrap", &[(wraps, &format!("int f(int n) {{ {body} }} {call}"))]);
    }
    let square =
        "int g; int f(int n) { g++; return n * n; } int main(void) { return f(3) + f(9); }";
    assert!(tree_of_f(&[], square).contains("return Mul(_n{3..9}, _n{3..9})"));
    let sum = format!("int f(int n) {{ return n + 1; }} {call}");
    assert_eq!(tree_of_f(&["-fno-wrapv"], &sum), "  return Add(_n, 1)");
}

#[test]
fn an_index_is_reduced_unless_it_is_bounded_or_has_just_been_followed() {
    let program = |body| {
        format!(
            "int f(int *p, int n) {{ {body} }} int main(void) {{ return f(malloc(64), unknown); }}"
        )
    };
    let (walks, jumps) = (
        program("int i = 0; while (p[i] != n) i++; return i;"),
        program("while (p[n]) n = p[n]; return n;"),
    );
    check("2147483647)", &[(false, &walks), (true, &jumps)]);
}

#[test]
fn an_address_is_tested_unless_every_pointer_that_can_reach_it_is_aligned() {
    let list = "
        struct node { char *name; int key; struct node *next; };
        void *checked(int size) { void *block = malloc(size); if (!block) exit(1); return block; }
        int f(struct node *at) { int key = 0; for (; at; at = at->next) key ^= at->key; return key; }
        int main(void) {
          char *text = checked(99);
          struct node *a = checked(sizeof *a), *b = calloc(9, sizeof *b), *c = b + (unknown & 7);
          a->name = text + unknown, a->key = text[1] = unknown, a->next = c, c->next = 0;";
    let changes = [
        (false, ""),
        (false, "memcpy(b, a, sizeof *a); b = realloc(b, 999); free(text);"),
        (true, "a->next = (void *)a->name;"),
        (true, "memcpy(&c->next, &a->name, 4);"),
        (true, "*(char *)&a->next ^= 1;"),
        (true, "a->next = (struct node *)((int)c ^ a->key);"),
        (true, "a->next = (struct node *)a->key;"),
    ];
    for (is_tested, change) in changes {
        check("Unaligned", &[(is_tested, &format!("{list} {change} return f(a); }}"))]);
    }
}

#[test]
fn in_sh_cells_move_to_arrays_unless_something_else_reaches_them() {
    let cases = [
        (true, "return table[n & 7].b;", ""),
        (true, "return pairs->b;", ""),
        (false, "return pairs->b;", "memset(pairs, 0, unknown);"),
        (false, "return pairs->b;", "((char *)pairs)[unknown] = 1;"),
        (false, "return table[n & 7].b;", "unknown + ((int)table ^ 4) ? exit(1) : exit(2);"),
    ];
    for (is_moved, body, other_use) in cases {
        let source = format!(
            "struct pair {{ int a, b; }} table[8] = {{1, 2}}, *pairs;
             int f(int n) {{ {body} }}
             int main(void) {{ pairs = malloc(8); {other_use} return f(unknown); }}"
        );
        let tree = tree_of_f(&["--target=sh"], &source);
        assert_eq!(tree.contains("Array"), is_moved, "{tree}\nfrom\n{source}");
    }
}

#[test]
fn bytes_get_cells_of_their_own_unless_something_reaches_them_as_words() {
    let program = |other_use| {
        format!(
            "char text[8], *kept[2];
             int f(int n) {{ while (kept[n & 1][n]) n--; return n; }}
             int main(void) {{ kept[unknown & 1] = text; {other_use} return f(unknown); }}"
        )
    };
    let (alone, as_word, copied) =
        (program(""), program("*(int *)kept[0] = 1;"), program("memset(text, 1, unknown);"));
    check("Cell[", &[(true, &alone), (false, &as_word), (false, &copied)]);
}
