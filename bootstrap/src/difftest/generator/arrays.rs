//! Tables and linked structs that few accesses reach, which a compiler may keep apart from memory.

use super::scope::Access;
use super::{Feature, Generator};

const ROWS: u32 = 4;

impl Generator {
    /// A static table of structs, or of rows, that is mostly reached by its name.
    pub(super) fn table(&mut self) {
        let (name, ty, width) = (self.name("t"), self.element_type(), self.dice.between(1, 5));
        let is_rows = self.dice.chance(40);
        let members: Vec<_> = (0..width).map(|member| format!("m{member}")).collect();
        let declarator = match is_rows {
            true => format!("{ty} {name}[{ROWS}][{width}]"),
            false => format!("struct {{ {ty} {}; }} {name}[{ROWS}]", members.join(", ")),
        };
        let values = self.constants(self.dice.between(1, ROWS * width));
        self.braces("", |this| {
            this.line(format!("static {declarator} = {{{values}}};"));
            let cell = |row: &str, column: String| match is_rows {
                true => format!("{name}[{row}][{column}]"),
                false => format!("{name}[{row}].m{column}"),
            };
            let places = [(); 4].map(|()| {
                let mut row = this.index(ROWS, 1);
                if this.sometimes(Feature::WrappedIndexes, 40) && ty.size * width % 2 == 0 {
                    row = format!("(int){row} + AROUND(2)");
                }
                let fixed = this.dice.below(width).to_string();
                cell(&row, if is_rows { this.index(width, 0) } else { fixed })
            });
            places.iter().for_each(|place| this.scope.add_scalar(place, Access::Shared));
            if this.sometimes(Feature::Punning, 20) {
                let byte = this.dice.below(ROWS * width * ty.size);
                this.scope.add_scalar(&format!("((char *){name})[{byte}]"), Access::Shared);
            }
            this.statements();
            this.line(format!("for (int row = 0; row < {ROWS}; row++) {{"));
            this.show(&cell("row", this.dice.below(width).to_string()));
            this.line("}");
        });
    }

    /// A ring of structs in static data, the frame and the heap. A member is also reached from a
    /// pointer to another.
    pub(super) fn ring(&mut self) {
        let (name, ty) = (self.name("r"), self.element_type());
        self.charge(1500);
        self.braces("", |this| {
            this.line(format!(
                "struct {name} {{ int a; struct {name} *next; int b[2]; {ty} c; }};"
            ));
            let values = this.constants(3);
            this.line(format!(
                "static struct {name} {name}_static = {{7, &{name}_static, {values}}};"
            ));
            this.line(format!(
                "struct {name} {name}_local = {name}_static, *{name} = &{name}_local;"
            ));
            // A store whose value makes the heap grow.
            let size = this.dice.pick(&[0, 0, 3000, 70_000, 600_000]);
            this.line(format!("{name}->next = malloc(sizeof *{name} + {size});"));
            this.line(format!("*{name}->next = {name}_static;"));
            this.line(format!(
                "for (int turn = {} & 3; turn; turn--) {name} = {name}->next;",
                this.subject()
            ));
            this.line(format!("int *{name}_inner = &{name}->next->b[{}];", this.index(2, 0)));
            let members = ["->a", "->b[0]", "->b[1]", "->c", "->next->a", "->next->b[1]"];
            let places = members.map(|member| format!("{name}{member}"));
            places.iter().for_each(|place| this.scope.add_scalar(place, Access::Shared));
            if this.dice.chance(50) {
                this.scope.add_scalar(&format!("{name}_inner[0]"), Access::Shared);
            }
            this.statements();
            if this.sometimes(Feature::Library, 30) {
                this.line(format!(
                    "memmove({name}->b, {name}->next->b, {});",
                    this.dice.between(1, 8)
                ));
            }
            places.iter().for_each(|place| this.show(place));
            this.line(format!("free({name}_local.next);"));
        });
    }
}
