//! `--plain`: scripts that show the names and the shape of their source.

use sprout_tests::{Hosts, Run, Scratch, Target};

const SCRIPTS: [Target; 2] = [Target::Sh, Target::Awk];

const SAMPLE: &str = r#"
#include <stdio.h>
#include <string.h>
enum Shape { CIRCLE, SQUARE = 0x0f, MASK = (SQUARE << 4) | SQUARE, MODE = 0644, LIMIT = 3 };
struct Item { char tag; enum Shape shape; unsigned weight; struct Item *next; };
struct Item items[LIMIT];
const char *labels[] = {"round", "not round"};
int rank(struct Item *item) {
  switch (item->shape) {
  case CIRCLE: return item->tag == 'x';
  case SQUARE: case '\n': return item->weight / 3u > 0x80000000u / 4;
  }
  return MODE;
}
int depth(struct Item *item) {
  char name[8];
  int count = item ? depth(item->next) + 1 : 0;
  strcpy(name, "it's $x");
  return count + (name[2] == '\'') + 60 * 60 * 0;
}
int main(void) {
  int count;
  for (count = 0; count < LIMIT; count++) {
    items[count].tag = 'x', items[count].shape = count * SQUARE & MASK;
    items[count].weight = -count, items[count].next = count ? items + count - 1 : 0;
    printf("%d %s, and a text that is far too long to stand on one line of a script, even by itself\n",
           rank(items + count), labels[count > 0]);
  }
  return depth(items + 2);
}
"#;

fn plain(scratch: &Scratch, target: Target) -> (std::path::PathBuf, String) {
    let path = scratch.compile(target, SAMPLE, &["--plain", "-DUNUSED=a\\"]);
    let text = std::fs::read_to_string(&path).unwrap();
    (path, text)
}

#[test]
fn a_plain_script_does_what_the_native_program_does() {
    let scratch = Scratch::new();
    let native = scratch.compile(Target::I386, SAMPLE, &[]);
    let expected = scratch.command(native).run().exits(7).text();
    for target in SCRIPTS {
        let (program, _) = plain(&scratch, target);
        for host in target.hosts() {
            scratch.on(host, &program).run().exits(7).prints(&expected);
        }
    }
}

#[test]
fn constants_members_characters_and_strings_keep_their_names_and_shape() {
    let in_both = [
        "_Item__shape",
        "_SIZEOF_Item",
        "_CHAR_x",
        "_CHAR_newline",
        "_TEXT_not_round",
        "_depth__name",
        "_LIMIT * _SIZEOF_Item",
        "60 * 60 * 0",
        "(6 * 8 + 4) * 8 + 4",
    ];
    let in_sh = [
        "_SQUARE=$((0x0f))",
        "(_SQUARE << 4) | _SQUARE",
        "$_SQUARE | $_CHAR_newline)",
        "host_unsigned_divide t",
    ];
    let in_awk = [
        "_SQUARE = hex(\"0f\")",
        "bit_or(shift_left(_SQUARE, 4), _SQUARE)",
        "== _CIRCLE",
        "(_item,   _count",
    ];
    for (target, own) in SCRIPTS.into_iter().zip([in_sh, in_awk]) {
        let (_, text) = plain(&Scratch::new(), target);
        let code: String = text.lines().filter(|line| !line.starts_with('#')).collect();
        for part in in_both.into_iter().chain(own) {
            assert!(code.contains(part), "no `{part}` in\n{text}");
        }
    }
}

#[test]
fn lines_are_short_and_the_opening_comment_names_no_folder() {
    for target in SCRIPTS {
        let scratch = Scratch::new();
        let (path, text) = plain(&scratch, target);
        assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 100), "{text}");
        for part in ["# Sources: program.c\n", "# Options: --plain -DUNUSED=a", "Outside commands"]
        {
            assert!(text.contains(part), "no `{part}` in\n{text}");
        }
        assert!(!text.contains(path.parent().unwrap().file_name().unwrap().to_str().unwrap()));
    }
}

#[test]
fn only_scripts_can_be_plain() {
    let scratch = Scratch::new();
    scratch.write("program.c", SAMPLE);
    scratch.sprout().args(["--plain", "program.c"]).run().exits(2).says("sh and awk targets");
}
