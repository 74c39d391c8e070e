//! Refuses options and inputs that do not go together.

use crate::command::{Command, Goal, Input, target_named};
use crate::failure::{Outcome, usage};

pub fn check(command: &Command) -> Outcome {
    check_target(command)?;
    check_goal(command)
}

fn check_target(command: &Command) -> Outcome {
    let target = command.target();
    for path in &command.host_files {
        let language = path.extension().and_then(target_named);
        if !target.is_script() || language.is_some_and(|language| language != target) {
            return usage(format!(
                "`{}` holds host functions, which the {} target cannot call",
                path.display(),
                target.name()
            ));
        }
    }
    let (flag, wanted) = match target.is_script() {
        false if command.plain => ("--plain", "sh and awk targets"),
        false if command.annotate => ("--annotate", "sh and awk targets"),
        false if command.frames_in_memory => ("--frames-in-memory", "sh and awk targets"),
        true if command.goal == Goal::Assembly => ("-S", "x86 targets"),
        _ => return Ok(()),
    };
    usage(format!("`{flag}` is only for the {wanted}"))
}

fn check_goal(command: &Command) -> Outcome {
    if command.run.is_some()
        && (command.goal != Goal::Program
            || command.output.is_some()
            || command.emit_ir
            || command.shared)
    {
        return usage(
            "`sprout run` writes no file, so it takes none of -o, -c, -S, -E, -M, -shared and --emit-ir",
        );
    }
    if command.goal == Goal::Objects && command.output.is_some() && command.sources().count() > 1 {
        return usage("`-o` cannot name the objects of several sources");
    }
    let compiled = command
        .inputs
        .iter()
        .find_map(|input| if let Input::Compiled(path) = input { Some(path) } else { None });
    match compiled.or(command.host_files.first()) {
        Some(path) if command.goal <= Goal::Objects => {
            usage(format!("`{}` is for linking, which this command does not do", path.display()))
        }
        _ => Ok(()),
    }
}
