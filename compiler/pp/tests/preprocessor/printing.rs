//! Preprocessed text reads back as the same tokens.

use expect_test::expect;
use sprout_pp::{Options, Punct};

use crate::{options, run, spelled};

fn printed(source: &str, line_markers: bool) -> String {
    let mut text = Vec::new();
    run(source, &Options { text_only: true, ..options() })
        .0
        .print(line_markers, &mut text)
        .unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn lines_keep_their_numbers_and_pragmas_their_places() {
    let source = format!(
        "#define e\n#define two 2\n  e a two @\n\nb _Pragma(\"pack(1)\") c\n{}d\n#line 1 \"x\"\nf",
        "\n".repeat(20)
    );
    expect![[r##"
        # 3 "t.c"
         a 2 @

        b
        #pragma pack(1)
        # 5 "t.c"
         c
        # 26 "t.c"
        d
        # 1 "x"
        f
    "##]]
    .assert_eq(&printed(&source, true));
    expect![[r#"
         a 2 @
        b
        #pragma pack(1)
         c
        d
        f
    "#]]
    .assert_eq(&printed(&source, false));
}

#[test]
fn neighbours_never_join() {
    let others = ["a", "L", "u8", "1", "1e", "0x1p", "\"s\"", "'c'", "é"];
    let puncts = Punct::SPELLINGS
        .iter()
        .map(|&(spelling, _)| spelling)
        .filter(|spelling| !"(),".contains(spelling));
    let spellings: Vec<&str> = puncts.chain(others).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let calls: String = (0..50_000)
        .map(|_| format!("id({})", spellings[random.usize(..spellings.len())]))
        .collect();
    let source = format!("#define id(x) x\n;{calls}");
    assert!(spelled(run(printed(&source, false), &options())) == spelled(run(&source, &options())));
}
