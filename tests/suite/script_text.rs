//! Scripts as text: they read like their C source, and no outside text ever becomes their code.

use sprout_tests::{Hosts, Run, Scratch, Target, have, root};

const SCRIPTS: [Target; 2] = [Target::Sh, Target::Awk];

const SAMPLE: &str = r#"
#include <stdio.h>
#include <string.h>
int total;
int zebra(int limit) {
  /* `touch comment` $(touch comment) café \
     */
  int count = 0;
  while (count < limit) total += count++;
  return count;
}
int apple(const char *word) {
  switch (strlen(word)) {
  case 1: return zebra(3);
  case 2: return zebra(4);
  }
  return 0;
}
int main(int count, char **words) {
  if (count > 1) total = 100;
  printf("%d ", apple(count > 2 ? words[2] : "ox"));
  printf("%d\n", total + (int)strspn(words[0], "a visible string") * 0);
}
"#;

fn text_of(target: Target, source: &str, flags: &[&str]) -> String {
    std::fs::read_to_string(Scratch::new().compile(target, source, flags)).unwrap()
}

/// What lies outside the runtime section.
fn own_part(script: &str) -> String {
    let (before, rest) = script.split_once("\n# ---- runtime ----\n").unwrap();
    let (_, after) = rest.split_once("\n# ---- end of runtime ----\n").unwrap();
    assert!(!after.contains("# ---- runtime ----"), "two runtime sections");
    format!("{before}\n{after}")
}

#[test]
fn hello_world_takes_at_most_40_lines() {
    for target in SCRIPTS {
        let source = "#include <stdio.h>\nint main(void) { printf(\"Hello, world\\n\"); }";
        let script = text_of(target, source, &[]);
        assert!(script.lines().count() <= 40, "{script}");
        assert!(own_part(&script).contains("Hello, world"), "{script}");
    }
}

#[test]
fn a_shell_script_has_the_functions_names_and_structure_of_its_source() {
    let own = own_part(&text_of(Target::Sh, SAMPLE, &[]));
    let functions: Vec<_> =
        own.lines().filter_map(|line| Some(line.split_once("() {")?.0)).collect();
    assert_eq!(functions, ["_zebra", "_apple", "_main"], "{own}");
    for part in ["_limit", "_total", "  while ", "  if [ ", "case $R in", "a visible string"] {
        assert!(own.contains(part), "no `{part}` in\n{own}");
    }
}

#[test]
fn annotation_puts_the_source_above_each_function_and_changes_nothing_else() {
    for target in SCRIPTS {
        let annotated = text_of(target, SAMPLE, &["--annotate"]);
        assert!(annotated.is_ascii());
        let (_, after) = annotated.split_once("#| int apple(const char *word) {\n").unwrap();
        let first_code = after.lines().find(|line| !line.starts_with("#|")).unwrap();
        assert!(first_code.contains("_apple("), "{first_code}");
        let code: Vec<_> = annotated.lines().filter(|line| !line.starts_with("#|")).collect();
        assert_eq!(code, text_of(target, SAMPLE, &[]).lines().collect::<Vec<_>>());

        let scratch = Scratch::new();
        let program = scratch.compile(target, SAMPLE, &["--annotate"]);
        for host in target.hosts() {
            scratch.on(host, &program).run().succeeds().prints("4 6\n");
            assert!(!scratch.join("comment").exists());
        }
    }
}

#[test]
fn shellcheck_finds_no_error() {
    if !have("shellcheck") {
        return;
    }
    let scratch = Scratch::new();
    let case = std::fs::read_to_string(root().join("tests/cases/scripts/shell-idioms.c")).unwrap();
    for source in [SAMPLE, &case] {
        let script = scratch.compile(Target::Sh, source, &["--annotate"]);
        scratch
            .command("shellcheck")
            .args(["-s", "sh", "-S", "error"])
            .arg(script)
            .run()
            .succeeds();
    }
}

/// Reads fresh memory and variables of every kind, after a short-circuit that a shell ignores.
const READER: &str = r#"
#include <stdio.h>
#include <stdlib.h>
int zeroed[64], table[64], counter;
int sum(int *words, int count) {
  int result;
  if (count == 0) return 0;
  result = count < 0 && *(int *)count;
  return result + *words + ((char *)words)[count % 4] + sum(words + 1, count - 1);
}
int main(int count, char **words) {
  counter += table[count] + sum(zeroed, 64) + sum(calloc(16, 4), 16);
  printf("%d %s\n", counter, getenv(words[1]));
}
"#;

#[test]
fn exported_variables_are_never_read_as_code_or_as_memory() {
    let scratch = Scratch::new();
    for target in SCRIPTS {
        let program = scratch.compile(target, READER, &[]);
        let script = std::fs::read_to_string(&program).unwrap();
        let words = script.split(|char: char| !char.is_ascii_alphanumeric() && char != '_');
        let is_name = |word: &&str| word.starts_with(|char: char| !char.is_ascii_digit());
        // A shell heeds these before it reads the script.
        let is_ordinary = |word: &&str| !matches!(*word, "PATH" | "LC_ALL" | "_");
        let mut names: Vec<_> =
            words.filter(is_name).filter(is_ordinary).map(String::from).collect();
        names.extend((1000..1600).step_by(4).map(|address| format!("m{address}")));
        names.extend((0..64).map(|element| format!("m00{element}")));
        for host in target.hosts() {
            for (asked, value) in
                [("_counter", "77"), ("m1200", "R[$(: >leaked)] + 1\n`: >leaked`")]
            {
                let mut command = scratch.on(host, &program);
                command.envs(names.iter().map(|name| (name, value))).arg(asked);
                command.run().succeeds().prints(format!("0 {value}\n"));
                assert!(!scratch.join("leaked").exists(), "{} ran a value", host.name);
            }
        }
    }
}

#[test]
fn literals_arguments_input_and_file_names_stay_text() {
    const TEXT: &str = r#"-n $(: >leaked) `: >leaked` ${x:=1} '"'; : >leaked #\ %s %n \n * ~ &|"#;
    let literal = TEXT.replace('\\', "\\\\").replace('"', "\\\"");
    let source = format!(
        r#"#include <stdio.h>
        char array[] = "{literal}\n: >leaked\n";
        void show(const char *text) {{ while (*text) putchar(*text++); }}
        int main(int count, char **words) {{
          char line[200];
          FILE *file = fopen(words[1], "w");
          fputs(fgets(line, sizeof line, stdin), file);
          fclose(file);
          show("{literal}\n"); show(array); puts("{literal}"); printf("%s\n", words[1]);
        }}"#
    );
    let scratch = Scratch::new();
    for target in SCRIPTS {
        let program = scratch.compile(target, &source, &["--annotate"]);
        for host in target.hosts() {
            let outcome = scratch.on(host, &program).arg(TEXT).run_with_input(TEXT.as_bytes());
            outcome.succeeds().prints(format!("{TEXT}\n{TEXT}\n: >leaked\n{TEXT}\n{TEXT}\n"));
            assert_eq!(scratch.read(TEXT), TEXT.as_bytes());
            std::fs::remove_file(scratch.join(TEXT)).unwrap();
            assert!(!scratch.join("leaked").exists(), "{} ran a text", host.name);
        }
    }
}
