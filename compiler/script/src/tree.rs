//! The lowered program, which both emitters print.
//!
//! It has no `goto`, fall-through, function pointer, frame or intrinsic left: only variables,
//! memory, structured statements and direct calls. [`Dialect`] says what else a host can take.

pub use sprout_ir::Range;
use sprout_ir::{CaseRange, Name, Width};

/// What a host's language can express, and what its calls cost.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Leaves out every pass that only gains speed, and keeps the names of constants.
    pub is_plain: bool,
    /// In a plain script, a function with no more locals than this has them as the host's own.
    pub max_own_locals: usize,
    /// [`Kind::Call`] may occur, and `&&`, `||` and `?:` skip the operands they do not need.
    /// Otherwise those operands cannot trap, and tests may hold [`Kind::After`].
    pub calls_in_expressions: bool,
    /// Whether a call may be an operand. If not, it is a statement, with nothing waiting for it.
    pub nests_calls: bool,
    /// `Break` and `Continue` may name a loop other than the innermost.
    pub multi_level_jumps: bool,
    /// Arithmetic is exact for magnitudes up to two to this power.
    pub exact_bits: u32,
    /// Further arguments travel in globals.
    pub max_parameters: usize,
    pub max_recursive_parameters: usize,
    /// A function whose statements nest deeper is flattened into one loop around one switch.
    pub max_nesting: usize,
    /// The size of the largest object that may have a cell for each byte.
    pub max_byte_cells: u32,
    /// Whether words may be kept in [`Script::arrays`].
    pub has_arrays: bool,
    /// What one active call takes from [`Register::Depth`].
    pub call_cost: fn(caller: &Function, site: Site) -> i32,
}

impl Dialect {
    pub fn plain_if(self, is_plain: bool) -> Dialect {
        match is_plain {
            true => Dialect { is_plain, max_byte_cells: 0, has_arrays: false, ..self },
            false => self,
        }
    }
}

/// Where a call stands in its function.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// The statements around it.
    pub nesting: usize,
    /// The commands that follow it in the blocks around it.
    pub followers: usize,
    /// The branches of the chains around it whose tests hold statements.
    pub branches: usize,
}

/// A whole program. Memory that no object initialises reads as zero.
#[derive(Debug, Default)]
pub struct Script {
    /// The program's own in source order, then the runtime's.
    pub functions: Vec<Function>,
    /// A plain script gives its constants, globals and objects their values in functions of its own.
    pub is_plain: bool,
    pub constants: Vec<Constant>,
    pub globals: Vec<Global>,
    pub objects: Vec<Object>,
    pub arrays: Vec<Array>,
    /// Static data ends here.
    pub heap_start: i32,
    /// No byte from here on has a cell of its own.
    pub byte_cells_end: i32,
    /// The registers that are used. The emitter gives each its first value.
    pub registers: Vec<Register>,
    /// The host functions that are called, each once.
    pub host_calls: Vec<Name>,
    /// What recursions of a known depth take from [`Register::Depth`], without counting.
    pub reserved_depth: i32,
    /// Takes no arguments.
    pub entry: usize,
}

#[derive(Debug)]
pub struct Constant {
    pub name: Name,
}

/// A C variable that never needs an address.
#[derive(Debug)]
pub struct Global {
    pub name: Name,
    pub value: i32,
    pub in_runtime: bool,
}

/// Static data in memory.
#[derive(Debug, Default)]
pub struct Object {
    /// Empty for a string literal.
    pub name: Name,
    /// A multiple of four. No word of `bytes` is shared with another object.
    pub address: i32,
    pub size: u32,
    /// The first bytes, without trailing zeros.
    pub bytes: Vec<u8>,
    /// Whether `bytes` are best shown as a string. They hold no NUL then.
    pub is_text: bool,
    /// If it has a cell for each byte, how they are extended.
    pub byte_cells: Option<Width>,
    pub in_runtime: bool,
}

/// The little-endian word at `start`. Bytes past the end read as zero.
pub fn word_at(bytes: &[u8], start: usize) -> i32 {
    i32::from_le_bytes(std::array::from_fn(|index| bytes.get(start + index).copied().unwrap_or(0)))
}

/// Cells apart from the rest of memory, whose numbers take less arithmetic than addresses.
#[derive(Debug, Default)]
pub struct Array {
    /// The object whose elements it holds, by index. Else it holds one member of structs, by their address.
    pub object: Option<usize>,
    /// Of the member, in the element or the struct.
    pub offset: i32,
    /// The first values that are not zero, each after its number.
    pub values: Vec<(i32, i32)>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub name: Name,
    /// The parameters are the first locals. Every call passes exactly that many arguments.
    pub param_count: usize,
    pub locals: Vec<Local>,
    pub body: Block,
    /// Whether it lies on a cycle of calls.
    pub is_recursive: bool,
    /// Whether all its locals are the host's own, whose names concern no other function.
    pub has_own_locals: bool,
    pub in_runtime: bool,
    /// Its C text, under `--annotate`.
    pub source: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Default)]
pub struct Local {
    /// Fit to be a global of the host: functions share a name only where they cannot disturb each
    /// other, except through a call that lists it in [`Call::live`]. Never the name of a function.
    pub name: Name,
    /// Whether some call lists it in [`Call::live`].
    pub survives_recursion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variable {
    Local(usize),
    Global(usize),
    Register(Register),
    /// These two are assigned once, before the program starts.
    Constant(usize),
    /// Holds the address of an object.
    Object(usize),
}

/// The globals that the lowering adds. All start as zero, except `Depth` and `Stack`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Register {
    /// The value of the last call; any call may change it.
    Result,
    /// What is left of the recursion budget, which the emitter chooses to suit the host.
    Depth,
    /// The first free byte of the stack, which grows upwards from [`STACK_START`].
    Stack,
    /// The label that a `goto` is on its way to, or zero.
    Goto,
    /// With frames in memory, the call that a function is on its way back to, or zero.
    Resume,
    /// The buffer that `longjmp` is on its way to, or zero.
    Unwind,
    /// The jump that is leaving several loops, or zero.
    Leave,
    /// The part of a flattened function, or with frames in memory the function, that runs next.
    Next,
    Argument(usize),
}

/// Leaves room for a null pointer plus a small offset.
pub const FIRST_ADDRESS: i32 = 1000;
/// The heap lies between the static data and this address.
pub const STACK_START: i32 = 1 << 30;
/// Every address that a program may follow.
pub const ADDRESSES: Range = Range::new(0, 0x7f00_0000);
pub const STACK: Range = Range::new(STACK_START as i64, ADDRESSES.high);

/// Whether a number of this range that is a valid address modulo 2^32 must be that address.
pub fn is_exact_address(range: Range) -> bool {
    range.within(Range::new(ADDRESSES.high - (1 << 32) + 1, (1 << 32) - 1))
}

impl Register {
    pub fn name(self) -> Name {
        match self {
            Register::Result => "R".into(),
            Register::Depth => "DEPTH".into(),
            Register::Stack => "SP".into(),
            Register::Goto => "GOTO".into(),
            Register::Unwind => "UNWIND".into(),
            Register::Resume => "RESUME".into(),
            Register::Leave => "LEAVE".into(),
            Register::Next => "NEXT".into(),
            Register::Argument(index) => compact_str::format_compact!("ARG{index}"),
        }
    }
}

impl From<Register> for Variable {
    fn from(register: Register) -> Variable {
        Variable::Register(register)
    }
}

impl From<Register> for Expr {
    fn from(register: Register) -> Expr {
        Variable::from(register).into()
    }
}

impl Script {
    pub fn variable_name(&self, function: &Function, variable: Variable) -> Name {
        match variable {
            Variable::Local(index) => function.locals[index].name.clone(),
            Variable::Global(index) => self.globals[index].name.clone(),
            Variable::Register(register) => register.name(),
            Variable::Constant(index) => self.constants[index].name.clone(),
            Variable::Object(index) => self.objects[index].name.clone(),
        }
    }
}

pub type Block = Vec<Stmt>;

/// Names a loop within its function.
pub type Label = u32;

/// How a load or store reaches memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// All or part of one word's cell.
    Aligned(Width),
    /// The address must be tested. Only a dialect with calls in expressions is left with these.
    Unaligned(Width),
    /// The cell of one byte, apart from those of words, which keeps what is stored as it is.
    ByteCell,
    /// Likewise a cell of one of [`Script::arrays`]. Its number stands in for the address.
    Element(u32),
}

impl Access {
    pub const WORD: Access = Access::Aligned(Width::Word);
}

/// Every value that a statement takes is a signed 32-bit word. An address only
/// [is exact](is_exact_address).
#[derive(Clone, Debug, PartialEq)]
pub enum Stmt {
    Set(Variable, Expr),
    /// Stores the low bytes of `value`.
    Store {
        access: Access,
        address: Expr,
        value: Expr,
    },
    Call(Call, Option<Variable>),
    /// A chain may be of any length.
    If(Vec<Branch>, Block),
    /// Without a test it runs until a jump leaves it.
    Loop {
        label: Label,
        test: Option<Expr>,
        body: Block,
    },
    /// Runs one arm, or else `default`. The value is a variable, and there may be any number of
    /// arms. Jumps pay no heed to a switch.
    Switch {
        value: Expr,
        arms: Vec<Arm>,
        default: Block,
    },
    Break(Label),
    Continue(Label),
    Return(Option<Expr>),
    /// Exists only during the lowering.
    Pending(Pending),
}

/// Control flow that no host has.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    /// A block that `Break` can leave.
    Scope(Label, Block),
    Label(Label),
    Goto(Label),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub test: Expr,
    pub body: Block,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arm {
    pub cases: Vec<CaseRange>,
    /// In a plain script, those of the cases that the source names.
    pub written: Vec<Expr>,
    pub body: Block,
}

impl Arm {
    pub fn new(low: i32, high: i32, body: Block) -> Arm {
        Arm { cases: vec![CaseRange { low, high }], written: Vec::new(), body }
    }

    pub fn as_written(&self, case: i32) -> Option<&Expr> {
        self.written.iter().find(|written| written.range == case.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: Callee,
    pub args: Vec<Expr>,
    /// Whether it can lead back to the caller. Such a call is always a statement.
    pub recurses: bool,
    /// If it recurses, the caller's locals that are needed afterwards.
    pub live: Vec<usize>,
    /// Whether its result may be needed beyond the next statement.
    pub result_lasts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    Function(usize),
    /// A primitive, or a function from a file given on the command line.
    Host(Name),
}

/// Only [`Kind::Call`] and [`Kind::After`] have effects, and the operands of a node can be
/// evaluated in any order unless it is `And`, `Or` or `Select`. Depth and size are small.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    /// May rest on the tests that lead here. Evaluated ahead of those, the expression has no
    /// meaningful value, but does no harm unless it [may trap](Expr::may_trap).
    pub range: Range,
}

/// The same computation, whatever is known of its values.
impl PartialEq for Expr {
    fn eq(&self, other: &Expr) -> bool {
        self.kind == other.kind
    }
}

/// Arithmetic is on exact integers, within [`Dialect::exact_bits`]; only `Wrap` wraps.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Const(i32),
    Hexadecimal {
        value: u32,
        digits: u8,
    },
    Get(Variable),
    /// The address of an object plus an offset, which is a constant.
    Address {
        object: usize,
        offset: i32,
    },
    /// A load from a wild address must be harmless.
    Load(Access, Box<Expr>),
    /// Reduces any exact value to the range of the width.
    Wrap(Width, Box<Expr>),
    Negate(Box<Expr>),
    Complement(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    /// C's `&&`, `||` and `?:`.
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Select(Box<Expr>, Box<Expr>, Box<Expr>),
    Call(Box<Call>),
    /// Statements without jumps, then a value. Occurs only as the test of a branch or loop, or
    /// under the `And`, `Or` and `After` nodes at the top of one.
    After(Block, Box<Expr>),
    /// A string of the host. Occurs only as an argument of a host function.
    Text(Vec<u8>),
}

/// Operands are words, except those of `Add`, `Sub` and `Mul`, the left one of `Shl`, and the
/// left one of `BitAnd` with a constant that is not negative. Shift counts are from 0 to 31.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// The low word of a product that may be too large to be exact.
    MulWrapped,
    /// Both round toward zero.
    Div,
    Rem,
    BitAnd,
    BitOr,
    BitXor,
    /// Multiplies by a power of two. Only directly under `Wrap` can it exceed the exact range.
    Shl,
    Shr,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    /// These read their operands as unsigned and yield a signed word. They occur only where an
    /// operand may be negative.
    DivUnsigned,
    RemUnsigned,
    ShrUnsigned,
    LtUnsigned,
    LeUnsigned,
    GtUnsigned,
    GeUnsigned,
}
