//! The passes that take each function from IR to finished instructions, and the threads that run them.

use crate::allocate::Allocator;
use crate::convention::Conventions;
use crate::flow::Flow;
use crate::frame::{Frame, FrameTooLarge, MAX_FRAME_BYTES};
use crate::inst::Code;
use crate::routines::Routine;
use crate::{early_exit, lower, peephole};
use sprout_ir::{Function, Program, SymbolId};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// A further thread pays for its start only with this many IR nodes to work on.
const NODES_PER_THREAD: usize = 10_000;

/// Lowering recurses as deep as the source nests. The memory is only reserved.
const WORKER_STACK_BYTES: usize = 256 << 20;

/// Holds the buffers of every pass, so that one function's allocations serve the next.
#[derive(Default)]
struct Generator {
    code: Code,
    allocator: Allocator,
    flow: Flow,
    frame: Frame,
}

impl Generator {
    fn generate(
        &mut self,
        symbol: SymbolId,
        function: &Function,
        conventions: &Conventions,
    ) -> Result<&Code, FrameTooLarge> {
        let code = &mut self.code;
        lower::lower(function, conventions.of(symbol), conventions, code);
        early_exit::split(code);
        let used_registers = self.allocator.allocate(code);
        self.frame.lay_out(code, &function.slots, used_registers)?;
        self.frame.plan_exits(code);
        self.flow.tidy(code);
        self.frame.build(code);
        peephole::shorten(&mut code.insts);
        Ok(code)
    }
}

/// Gives what `finish` makes of each function's instructions, in the program's order and then the routines. Each thread
/// has its own `State`.
pub fn generate_all<State: Default, Output: Send>(
    program: &Program,
    finish: impl Fn(&mut State, SymbolId, &Code) -> Output + Sync,
) -> Result<Vec<(SymbolId, Output)>, String> {
    let conventions = Conventions::new(program);
    let mut functions: Vec<_> = program.functions().collect();
    // Largest first, so that the threads end together.
    functions.sort_by_key(|(_, function)| std::cmp::Reverse(function.expr_count()));
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut generator, mut state) = (Generator::default(), State::default());
        let mut done = Vec::new();
        while let Some(&(symbol, function)) = functions.get(next.fetch_add(1, Ordering::Relaxed)) {
            let code = generator.generate(symbol, function, &conventions);
            done.push((symbol, code.map(|code| finish(&mut state, symbol, code))));
        }
        done
    };

    let nodes = functions.iter().skip(1).map(|(_, function)| function.expr_count()).sum();
    let mut done = thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(WORKER_STACK_BYTES).spawn_scoped(scope, work);
        // A thread that cannot start leaves its share to the others.
        let workers: Vec<_> = (1..thread_count(nodes)).flat_map(spawn).collect();
        let mut done = work();
        for worker in workers {
            done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_unstable_by_key(|(symbol, _)| *symbol);

    let checked = done.into_iter().map(|(symbol, output)| match output {
        Ok(output) => Ok((symbol, output)),
        Err(FrameTooLarge) => Err(format!(
            "the local variables of {} need more than the limit of {} GiB",
            crate::describe(program, symbol),
            MAX_FRAME_BYTES >> 30
        )),
    });
    let mut state = State::default();
    let routines = Routine::ALL.map(|routine| {
        let symbol = conventions.routine(routine);
        Ok((symbol, finish(&mut state, symbol, &routine.code(program.entry))))
    });
    checked.chain(routines).collect()
}

fn thread_count(nodes: usize) -> usize {
    match nodes / NODES_PER_THREAD {
        0 | 1 => 1,
        wanted => thread::available_parallelism().map_or(1, |cores| wanted.min(cores.get())),
    }
}
