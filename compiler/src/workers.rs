//! The threads that every phase runs on.

use crate::failure::{Failure, Outcome};
use crate::heap;

/// Room for the compiler's recursion, which the nesting limit bounds. It is reserved, not used:
/// only deeply nested input touches more than the first few pages.
const STACK_SIZE: usize = 32 << 20;

/// More threads take longer to start than they save.
const MAX_WORKERS: usize = 4;

pub fn in_pool<T: Send>(work: impl FnOnce() -> T + Send) -> Outcome<T> {
    heap::prepare();
    let count = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(count)
        .stack_size(STACK_SIZE)
        .start_handler(|_| heap::prepare_thread())
        .build();
    Ok(pool
        .map_err(|cause| Failure::error(format!("cannot start a thread: {cause}")))?
        .install(work))
}
