//! How diagnostics look. Refresh with `UPDATE_EXPECT=1`.

use expect_test::{Expect, expect};
use sprout_pp::Options;

use crate::{options, run};

fn rendered(source: impl AsRef<[u8]>) -> String {
    let headers = |name: &str| {
        Some(if name == "outer.h" {
            &b"\n#include <inner.h>"[..]
        } else {
            b"#define BAD(x) x @\nBAD(1)"
        })
    };
    let (unit, diagnostics) =
        run(source, &Options { embedded_headers: Some(headers), ..options() });
    diagnostics.render(unit.sources(), false)
}

fn shows(source: impl AsRef<[u8]>, expected: Expect) {
    expected.assert_eq(&rendered(source));
}

#[test]
fn an_error_shows_its_include_and_macro_trails() {
    shows(
        "#include <outer.h>\n#define WRAP (BAD(2))\n\tint a = WRAP;",
        expect![[r#"
        error: stray `@` in the program
         --> <sprout>/inner.h:2:1
          |
        2 | BAD(1)
          | ^^^
          |
          = note: included from <sprout>/outer.h:2
          = note: included from t.c:1
        note: in the expansion of `BAD`
         --> <sprout>/inner.h:1:18
          |
        1 | #define BAD(x) x @
          |                  ^

        error: stray `@` in the program
         --> t.c:3:10
          |
        3 |     int a = WRAP;
          |             ^^^^
          |
        note: in the expansion of `WRAP`
         --> t.c:2:15
          |
        2 | #define WRAP (BAD(2))
          |               ^^^
        note: in the expansion of `BAD`
         --> <sprout>/inner.h:1:18
          |
        1 | #define BAD(x) x @
          |                  ^

    "#]],
    );
}

#[test]
fn columns_count_characters_on_the_line_as_saved() {
    shows(
        b"a \\\r\n/* \xe9 \xc3\xa9 \x1b */ @",
        expect![[r#"
        error: stray `@` in the program
         --> t.c:2:13
          |
        2 | /* � é ␛ */ @
          |             ^

    "#]],
    );
}

#[test]
fn a_very_long_line_is_cut_around_the_error() {
    shows(
        format!("{0}@{0}", "a + ".repeat(100_000)),
        expect![[r#"
        error: stray `@` in the program
         --> t.c:1:400001
          |
          |
        1 | ...a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + @a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + ...
          |                                                                ^

    "#]],
    );
}

#[test]
fn errors_and_warnings_are_capped() {
    let errors = rendered("@\n".repeat(1_000));
    assert_eq!(errors.matches("error: stray").count(), 20);
    assert!(errors.contains("stopped after 20 errors"));
    let warnings = rendered("#warning w\n".repeat(1_000));
    assert_eq!(warnings.matches("warning: #warning w").count(), 100);
    assert!(warnings.contains("900 more warnings"));
}
