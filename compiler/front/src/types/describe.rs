//! Types as C would spell them, for diagnostics.

use super::{FLOATINGS, INTEGERS, Kind, Length, Qualifiers, Type, Types};
use sprout_pp::Reader;

/// Typedefs can make a type's spelling grow exponentially.
const MAX_PARTS: u32 = 40;

impl Types {
    pub fn describe(&self, ty: Type, names: &Reader) -> String {
        self.declare(ty, String::new(), names, &mut { MAX_PARTS })
    }

    fn declare(&self, ty: Type, declarator: String, names: &Reader, budget: &mut u32) -> String {
        let Some(left) = budget.checked_sub(1) else { return format!("…{declarator}") };
        *budget = left;
        let qualifiers = [
            (Qualifiers::CONST, "const "),
            (Qualifiers::VOLATILE, "volatile "),
            (Qualifiers::RESTRICT, "restrict "),
        ];
        let qualifiers: String =
            qualifiers.iter().filter(|(bit, _)| ty.is(*bit)).map(|(_, word)| *word).collect();
        let suffixed = |suffix: String| match declarator.starts_with('*') {
            true => format!("({}){suffix}", declarator.trim_end()),
            false => format!("{declarator}{suffix}"),
        };
        let base = match self.kind(ty) {
            Kind::Void => "void".into(),
            Kind::Integer(integer) => INTEGERS[integer as usize].1.into(),
            Kind::Floating(floating) => FLOATINGS[floating as usize].1.into(),
            Kind::Enum(..) => "enum".into(),
            Kind::Record(id) => {
                let record = self.record(id);
                let tag = record.tag.map_or(&b"<unnamed>"[..], |tag| names.text(tag));
                let keyword = if record.is_union { "union" } else { "struct" };
                format!("{keyword} {}", String::from_utf8_lossy(tag))
            }
            Kind::Pointer(target) => {
                return self.declare(target, format!("*{qualifiers}{declarator}"), names, budget);
            }
            Kind::Array(element, length) => {
                let suffix = match length {
                    Length::Unknown => "[]".into(),
                    Length::Fixed(count) => format!("[{count}]"),
                    Length::Variable(_) => "[*]".into(),
                };
                return self.declare(element, suffixed(suffix), names, budget);
            }
            Kind::Function(id) => {
                let signature = &self.signatures[id.0 as usize];
                let mut params = Vec::new();
                for &param in signature.params.iter().take(MAX_PARTS as usize) {
                    params.push(self.declare(param, String::new(), names, budget));
                }
                if signature.variadic {
                    params.push("...".into());
                } else if signature.has_prototype && params.is_empty() {
                    params.push("void".into());
                }
                let declarator = suffixed(format!("({})", params.join(", ")));
                return self.declare(signature.result, declarator, names, budget);
            }
        };
        format!("{qualifiers}{base} {declarator}").trim_end().into()
    }
}
