//! Threads with room for the compiler's recursion, which the nesting limit bounds.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Builder, ScopedJoinHandle};

use crate::failure::{Failure, Outcome};

/// Reserved, not used: only deeply nested input touches more than the first few pages.
const STACK_SIZE: usize = 256 << 20;

const MAX_WORKERS: usize = 8;

pub fn with_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Outcome<T> {
    thread::scope(|scope| Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work).map(join))
        .map_err(|cause| Failure::error(format!("cannot start a thread: {cause}")))
}

/// Maps on all processors, keeping the order. The calling thread works too.
pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    if items.len() < 2 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let take_turns = || -> Vec<(usize, U)> {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed.map_while(|index| Some((index, work(items.get(index)?)))).collect()
    };
    let count =
        thread::available_parallelism().map_or(1, usize::from).min(items.len()).min(MAX_WORKERS);
    let mut results = thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        let spawn = |_| Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, take_turns).ok();
        let others: Vec<_> = (1..count).filter_map(spawn).collect();
        take_turns().into_iter().chain(others.into_iter().flat_map(join)).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
