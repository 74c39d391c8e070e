//! The passes that take each function from IR to finished instructions, spread over the cores.

use crate::allocate::Allocator;
use crate::convention::Conventions;
use crate::flow::Flow;
use crate::frame::{Frame, FrameTooLarge, MAX_FRAME_BYTES};
use crate::inst::Code;
use crate::machine::Machine;
use crate::routines::Routine;
use crate::{early_exit, lower, peephole};
use rayon::prelude::*;
use sprout_ir::{Function, Program, SymbolId};

/// Holds the buffers of every pass, so that one function's allocations serve the next.
struct Generator {
    machine: &'static Machine,
    code: Code,
    allocator: Allocator,
    flow: Flow,
}

impl Generator {
    fn new(machine: &'static Machine) -> Generator {
        Generator {
            machine,
            code: Code::default(),
            allocator: Allocator::new(machine),
            flow: Flow::default(),
        }
    }

    fn generate(
        &mut self,
        symbol: SymbolId,
        function: &Function,
        conventions: &Conventions,
    ) -> Result<&Code, FrameTooLarge> {
        let (code, machine) = (&mut self.code, self.machine);
        lower::lower(function, conventions.of(symbol), conventions, machine, code);
        early_exit::split(code);
        let used_registers = self.allocator.allocate(code);
        let mut frame = Frame::lay_out(code, &function.slots, used_registers, machine)?;
        frame.plan_exits(code);
        self.flow.tidy(code);
        frame.build(code);
        peephole::shorten(&mut code.insts, machine);
        Ok(code)
    }
}

/// Gives what `finish` makes of each function's instructions, in the program's order, and then of
/// the routines'. Each thread has its own `State`.
pub fn generate_all<State: Default, Output: Send>(
    program: &Program,
    finish: impl Fn(&mut State, SymbolId, &Code) -> Output + Sync,
) -> Result<Vec<(SymbolId, Output)>, String> {
    let (conventions, machine) = (Conventions::new(program), Machine::of(program.target));
    let mut functions: Vec<_> = program.functions().collect();
    // Largest first, so that the threads end together.
    functions.sort_by_key(|(_, function)| std::cmp::Reverse(function.expr_count()));
    let work = |(generator, state): &mut (Generator, State), (symbol, function)| {
        let code = generator.generate(symbol, function, &conventions);
        (symbol, code.map(|code| finish(state, symbol, code)))
    };
    let mut done: Vec<_> = functions
        .into_iter()
        .par_bridge()
        .map_init(|| (Generator::new(machine), State::default()), work)
        .collect();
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
        Ok((symbol, finish(&mut state, symbol, &routine.code(machine, program.entry))))
    });
    checked.chain(routines).collect()
}
