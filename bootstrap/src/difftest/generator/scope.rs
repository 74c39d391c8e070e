//! What the code at one point of a program may read, write and jump to.

use super::types::Integer;

/// The depth of the block whose end an object does not outlive.
pub type Level = u32;
pub const STATIC: Level = 0;
pub const FUNCTION: Level = 1;

#[derive(Clone)]
pub struct Scope {
    pub level: Level,
    /// The most times that this point is reached in one call.
    pub repeats: u64,
    /// How many names of locals are taken.
    pub locals: u32,
    pub scalars: Vec<Scalar>,
    pub regions: Vec<Region>,
    pub pointers: Vec<Pointer>,
    pub records: Vec<Record>,
    /// Places in memory that the code keeps coming back to, so that loads repeat around stores.
    pub favourites: Vec<String>,
    /// Statements that leave this point for a later one: `break;`, `continue;`, `goto L;`.
    pub exits: Vec<String>,
    /// What `return` takes here, if it is allowed.
    pub result: Option<Value>,
}

impl Default for Scope {
    fn default() -> Self {
        Self {
            level: STATIC,
            repeats: 1,
            locals: 0,
            scalars: Vec::new(),
            regions: Vec::new(),
            pointers: Vec::new(),
            records: Vec::new(),
            favourites: Vec::new(),
            exits: Vec::new(),
            result: None,
        }
    }
}

impl Scope {
    pub fn add_scalar(&mut self, name: &str, access: Access) {
        self.scalars.push(Scalar { name: name.into(), access, level: self.level });
    }

    pub fn add_region(&mut self, start: &str, element: Integer, count: u32) {
        let extent = Extent { element, count };
        self.regions.push(Region { start: start.into(), extent, level: self.level });
    }

    /// Makes sure that control leaves the code that follows only at its end.
    pub fn seal(&mut self) {
        self.exits.clear();
        self.result = None;
    }
}

/// An integer variable or member.
#[derive(Clone)]
pub struct Scalar {
    pub name: String,
    pub access: Access,
    pub level: Level,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Calls and stores through pointers may change it.
    Shared,
    /// A local whose address is never taken.
    Private,
    ReadOnly,
    /// Read-only, and between these values.
    Counter(i64, i64),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    pub element: Integer,
    pub count: u32,
}

impl Extent {
    pub fn bytes(self) -> u32 {
        self.element.size * self.count
    }
}

/// Memory in which every bit has been written, and none belongs to an address.
#[derive(Clone)]
pub struct Region {
    /// A pointer to the first element, as an operand that needs no parentheses.
    pub start: String,
    pub extent: Extent,
    pub level: Level,
}

/// A pointer variable, which may be given any region of its extent that lives as long as it does.
#[derive(Clone)]
pub struct Pointer {
    pub name: String,
    pub extent: Extent,
    pub level: Level,
}

/// A struct in which the members that its layout calls used have been written.
#[derive(Clone)]
pub struct Record {
    pub name: String,
    pub layout: usize,
    pub level: Level,
}

/// The type of a parameter or a result. Structs are given by the index of their layout.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Void,
    Integer(Integer),
    /// How many more times a function may call itself.
    Depth,
    Pointer(Extent),
    VoidPointer(Extent),
    Record(usize),
    RecordPointer(usize),
}
