//! The threads that every phase runs on.

use rustix::process::{Resource, getrlimit};

use crate::failure::{Failure, Outcome};
use crate::heap;

/// Room for the compiler's recursion, which the nesting limit bounds. It is reserved, not used:
/// only deeply nested input touches more than the first few pages.
const STACK_SIZE: usize = 32 << 20;

/// More threads take longer to start than they save.
const MAX_WORKERS: usize = 4;

pub fn in_pool<T: Send>(work: impl FnOnce() -> T + Send) -> Outcome<T> {
    heap::prepare();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(worker_count())
        .stack_size(STACK_SIZE)
        .start_handler(|_| heap::prepare_thread())
        .build();
    Ok(pool
        .map_err(|cause| Failure::error(format!("cannot start a thread: {cause}")))?
        .install(work))
}

/// Each thread reserves a stack and a heap. Under `ulimit -v`, that takes room from the program.
fn worker_count() -> usize {
    let gibibytes = getrlimit(Resource::As).current.map_or(usize::MAX, |cap| (cap >> 30) as usize);
    let processors = std::thread::available_parallelism().map_or(1, usize::from);
    processors.min(gibibytes).clamp(1, MAX_WORKERS)
}
