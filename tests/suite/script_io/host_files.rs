//! Calls from C to functions in the user's own sh and awk files.

use sprout_tests::{Hosts, Run, Scratch, Target};

const PROGRAM: &str = r#"
    #include <stdio.h>
    int twice(int value);
    void shout(const char *text, char *answer);
    int main(void) {
      char answer[20] = "overwritten entirely";
      printf("%d ", twice(-21));
      shout("it's $(x)", answer);
      printf("%s %d\n", answer, twice(2000000000));
    }"#;

const SH: &str = "\
# caf\u{e9}
twice() { R=$(($1 * 2)); }
shout() {
  text_at $1
  printf '%s ' \"$text\"
  store_text $2 \"$(printf %s \"$text\" | tr a-z A-Z)\"
}";

const AWK: &str = "\
function twice(value) { return value * 2 }
function shout(from,
               to) {
  printf \"%s \", text_at(from)
  store_text(to, toupper(text_at(from)))
}";

#[test]
fn c_calls_the_functions_of_a_file_however_it_is_saved() {
    for (target, name, text) in [(Target::Sh, "own.sh", SH), (Target::Awk, "own.awk", AWK)] {
        for text in [text.to_owned(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
            let scratch = Scratch::new();
            scratch.write(name, text);
            let script = scratch.compile(target, PROGRAM, &[name]);
            for host in target.hosts() {
                let outcome = scratch.on(host, &script).run().succeeds();
                outcome.prints("-42 it's $(x) IT'S $(X) -294967296\n");
            }
        }
    }
}

#[test]
fn a_function_that_does_not_fit_is_refused() {
    let scratch = Scratch::new();
    scratch.write("main.c", "int own(int, int); int main(void) { return own(1, 2); }");
    for (name, text, message) in [
        ("a.sh", "own() { :; }\nflush() { :; }", "`flush` has a name that the script uses"),
        ("b.sh", "own() { :; }\nown() { :; }", "`own` is defined twice"),
        ("c.awk", "function own(a) { }", "called with 2 arguments but declares 1"),
        ("d.awk", "function other(a) { }", "own"),
    ] {
        scratch.write(name, text);
        let output = format!("out.{}", &name[2..]);
        scratch.sprout().args(["main.c", name, "-o", &output]).run().exits(1).says(message);
    }
}
