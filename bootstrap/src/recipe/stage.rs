//! What a recipe is made of: stages, their actions, and the words of their commands.

pub struct Stage {
    pub name: String,
    /// What the stage is for, as a comment for the script.
    pub purpose: &'static str,
    pub actions: Vec<Action>,
    pub products: Vec<Product>,
}

pub struct Product {
    /// Its path in the working folder.
    pub path: String,
    /// Its path in the output folder and in the lock file.
    pub name: String,
}

pub enum Action {
    Run(Program, Vec<Word>),
    /// A script cannot set the execute bit of what it writes.
    MakeExecutable(String),
    MakeFolder(String),
    Copy {
        from: Origin,
        files: List,
        to: String,
    },
    /// The driver has checked TCC's source when it read it; the script checks its copy.
    CheckTccSource,
    WriteLine {
        path: String,
        line: &'static str,
    },
}

pub enum Program {
    Sprout,
    Shell,
    Awk,
    HostCompiler,
    /// An i386 program from an earlier stage.
    Built(String),
    /// An x86-64 program, or one from the system's compiler. It gets no emulator.
    BuiltForHost(String),
}

#[derive(Clone)]
pub enum Word {
    Plain(String),
    /// A path from the root of the project.
    Project(String),
    List(List),
}

/// Words that the script keeps in a variable of this name.
#[derive(Clone)]
pub struct List {
    pub name: &'static str,
    pub words: Vec<String>,
}

pub enum Origin {
    Project(String),
    /// TCC's source, which is checked against the pinned sums.
    Tcc,
}

/// A stage that makes the one file `name`, which belongs in `folder` of the output.
pub fn compile(
    folder: &str,
    name: &str,
    purpose: &'static str,
    program: Program,
    words: Vec<Word>,
) -> Stage {
    let products = vec![Product { path: name.into(), name: format!("{folder}/{name}") }];
    Stage { name: name.into(), purpose, actions: vec![output(program, words, name)], products }
}

pub fn output(program: Program, words: Vec<Word>, path: &str) -> Action {
    Action::Run(program, [words, vec![plain("-o"), plain(path)]].concat())
}

pub fn built(path: &str) -> Program {
    Program::Built(path.into())
}

pub fn plain(word: impl Into<String>) -> Word {
    Word::Plain(word.into())
}

pub fn plain_words(words: &str) -> Vec<Word> {
    words.split(' ').map(plain).collect()
}
