//! The targets, and all that the phases before the back ends know about them.

use crate::Class;
use serde::{Deserialize, Serialize};
use std::ops::Deref;
use std::str::FromStr;

/// Dereferences to its [`Description`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    I386,
    Sh,
    Awk,
    X86_64,
    /// For processors without SSE2.
    I386SoftFloat,
}

pub struct Description {
    /// The spelling after `--target=`.
    pub name: &'static str,
    /// Macros that are predefined as 1, beside those that follow from the other fields.
    pub macros: &'static [&'static str],
    pub model: DataModel,
    /// Whether the IR has the floating classes. If not, such values are left to helpers.
    pub has_floats: bool,
    /// Whether the intrinsics that stand for a processor's instructions exist.
    pub has_processor: bool,
    /// How many accesses a copy may take before it becomes a call.
    pub inline_copy_limit: u32,
    pub inlining: InliningPolicy,
    /// Whether the functions and variables that the source names stay in the output.
    pub keeps_names: bool,
    /// The folder of the runtime that holds the system layer.
    pub system: &'static str,
    /// Folders of the runtime whose functions replace portable ones.
    pub tuned_library: &'static [&'static str],
}

/// The sizes and alignment of C's types, where they differ between targets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DataModel {
    /// The class of pointers and of `long`, and the widest integer class in the IR.
    pub pointer: Class,
    pub long_double_size: u32,
    /// A scalar is aligned to its size, or to this if it is less.
    pub max_scalar_align: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InliningPolicy {
    /// Whatever is likely to be quicker.
    Speed,
    /// Only what leaves the output as readable as before.
    Readability,
}

impl DataModel {
    /// i386 System V. Scripts have it too, so that a program prints the same there.
    pub const ILP32: DataModel =
        DataModel { pointer: Class::I32, long_double_size: 12, max_scalar_align: 4 };
    /// x86-64 System V.
    pub const LP64: DataModel =
        DataModel { pointer: Class::I64, long_double_size: 16, max_scalar_align: 16 };

    /// Also the alignment of the stack, and the unit in which arguments are passed.
    #[inline]
    pub fn pointer_size(self) -> u32 {
        self.pointer.width().bytes()
    }
}

const I386: Description = Description {
    name: "i386",
    macros: &["__i386__", "__i386", "__sprout_native__", "__ELF__"],
    model: DataModel::ILP32,
    has_floats: true,
    has_processor: true,
    inline_copy_limit: 8,
    inlining: InliningPolicy::Speed,
    keeps_names: false,
    system: "linux",
    tuned_library: &["sse2"],
};

const I386_SOFT_FLOAT: Description =
    Description { name: "i386-soft-float", has_floats: false, tuned_library: &[], ..I386 };

const X86_64: Description = Description {
    name: "x86-64",
    macros: &["__x86_64__", "__x86_64", "__amd64__", "__amd64", "__sprout_native__", "__ELF__"],
    model: DataModel::LP64,
    ..I386
};

const SH: Description = Description {
    name: "sh",
    macros: &["__i386__", "__i386", "__sprout_script__", "__sprout_sh__"],
    model: DataModel::ILP32,
    has_floats: false,
    has_processor: false,
    inline_copy_limit: 4,
    inlining: InliningPolicy::Readability,
    keeps_names: true,
    system: "script",
    tuned_library: &[],
};

const AWK: Description = Description {
    name: "awk",
    macros: &["__i386__", "__i386", "__sprout_script__", "__sprout_awk__"],
    ..SH
};

impl Deref for Target {
    type Target = Description;

    #[inline]
    fn deref(&self) -> &Description {
        match self {
            Target::I386 => &I386,
            Target::Sh => &SH,
            Target::Awk => &AWK,
            Target::X86_64 => &X86_64,
            Target::I386SoftFloat => &I386_SOFT_FLOAT,
        }
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Target, String> {
        Target::ALL.into_iter().find(|target| target.name == name).ok_or_else(|| {
            format!(
                "unknown target `{name}`; the targets are {}",
                Target::ALL.map(Target::name).join(", ")
            )
        })
    }
}

impl Target {
    pub const ALL: [Target; 5] =
        [Target::I386, Target::Sh, Target::Awk, Target::X86_64, Target::I386SoftFloat];

    pub fn name(self) -> &'static str {
        self.name
    }

    /// The option that selects it.
    pub fn flag(self) -> String {
        format!("--target={}", self.name)
    }

    /// Whether the script back end serves it. Earlier phases ask for a property instead.
    pub fn is_script(self) -> bool {
        matches!(self, Target::Sh | Target::Awk)
    }

    /// Whether the IR has values of a class.
    pub fn has_class(self, class: Class) -> bool {
        match class {
            Class::I32 => true,
            Class::I64 => self.model.pointer == Class::I64,
            Class::F32 | Class::F64 | Class::F80 => self.has_floats,
        }
    }
}
