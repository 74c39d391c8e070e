//! For a plain script: the functions that give the constants and globals their values, and lay out
//! the static data. Each object starts where the last one ends, so no address needs checking.

use super::Context;
use super::constants::Constants;
use super::layout::Home;
use crate::tree::{
    Access, Block, Call, Callee, Expr, FIRST_ADDRESS, Function, Object, Script, Stmt, Variable,
    word_at,
};
use rustc_hash::FxHashMap;
use sprout_ir::Data;

/// The most bytes of a string on one line.
const MAX_TEXT: usize = 72;

/// Appends the functions to the script, and returns their indices.
pub fn add(script: &mut Script, context: &Context, mut constants: Constants) -> Vec<usize> {
    let memory = lay_out_memory(context, &mut constants);
    let mut order: Vec<_> = constants.definitions.into_iter().enumerate().collect();
    order.sort_by_key(|(_, (_, place))| *place);
    let define = |(index, (value, _))| Stmt::Set(Variable::Constant(index), value);
    let globals = context.layout.globals.iter().enumerate();
    let tables: [(_, Block); 3] = [
        ("define_constants", order.into_iter().map(define).collect()),
        (
            "set_globals",
            globals
                .map(|(index, it)| Stmt::Set(Variable::Global(index), it.value.into()))
                .collect(),
        ),
        ("lay_out_memory", memory),
    ];
    script.constants = constants.all;
    let first = script.functions.len();
    for (name, body) in tables.into_iter().filter(|(_, body)| !body.is_empty()) {
        let source = (script.functions.len() == first).then(|| "---- the tables ----".into());
        script.functions.push(Function { name: name.into(), body, source, ..Function::default() });
    }
    let added: Vec<_> = (first..script.functions.len()).collect();
    let call = |&index| Stmt::Call(Call::new(Callee::Function(index), Vec::new()), None);
    let body = added.iter().chain([&script.entry]).map(call).collect();
    script.entry = script.functions.len();
    script.functions.push(Function { name: "run_program".into(), body, ..Function::default() });
    added
}

fn address(objects: &[Object], object: usize, offset: i32) -> Expr {
    Expr::address(objects, object).plus(offset)
}

fn host(name: &str, arg: Expr, result: Option<Variable>) -> Stmt {
    Stmt::Call(Call::host(name, vec![arg]), result)
}

fn lay_out_memory(context: &Context, constants: &mut Constants) -> Block {
    let (program, objects) = (context.program, &context.layout.objects);
    let formulas = program.functions().filter_map(|(_, function)| function.formulas.as_ref());
    let sizes = formulas.flat_map(|formulas| &formulas.object_sizes);
    let sizes: FxHashMap<_, _> = sizes.map(|(name, size)| ((name, size.value), size)).collect();
    let mut order: Vec<_> = (0..objects.len()).collect();
    order.sort_by_key(|&index| objects[index].address);

    let (mut block, mut next, mut is_filled) =
        (Block::new(), FIRST_ADDRESS, vec![false; objects.len()]);
    for index in order {
        let (object, name) = (&objects[index], Some(Variable::Object(index)));
        if object.address != next {
            block.push(host("__host_skip", (object.address - next).into(), None));
        }
        next = object.address + object.size.max(1).next_multiple_of(4) as i32;
        is_filled[index] = object.is_text && object.size as usize == object.bytes.len() + 1;
        is_filled[index] &= object.bytes.len() <= MAX_TEXT;
        let size = match sizes.get(&(&object.name, object.size as i32)) {
            _ if is_filled[index] => {
                block.push(host("__host_place_text", Expr::text(&object.bytes), name));
                continue;
            }
            Some(size) if size.value > 0 => constants.expression(size, context.dialect.exact_bits),
            _ => (object.size.max(1) as i32).into(),
        };
        block.push(host("__host_place", size.word(), name));
    }
    for (symbol, home) in program.symbols.iter().zip(&context.layout.homes) {
        if let (Some(data), &Home::Object(index)) = (symbol.data(), home)
            && !is_filled[index]
        {
            fill(context, index, data, &mut block);
        }
    }
    block
}

fn fill(context: &Context, index: usize, data: &Data, out: &mut Block) {
    let objects = &context.layout.objects;
    let Object { bytes, is_text, size, .. } = &objects[index];
    // Storing text may write a terminator.
    if *is_text && bytes.len() < *size as usize {
        for (text, offset) in bytes.chunks(MAX_TEXT).zip((0..).step_by(MAX_TEXT)) {
            let args = vec![address(objects, index, offset), Expr::text(text)];
            out.push(Stmt::Call(Call::host("__host_store_text", args), None));
        }
        return;
    }
    for (word, offset) in bytes.chunks(4).zip((0..).step_by(4)) {
        let relocation = data.relocations.binary_search_by_key(&offset, |it| it.offset as i32);
        let relocation = relocation.ok().map(|found| data.relocations[found]);
        let value = match relocation.map(|it| (&context.layout.homes[it.symbol.index()], it.addend))
        {
            Some((&Home::Object(target), addend)) => address(objects, target, addend),
            _ => word_at(word, 0).into(),
        };
        if value != 0.into() {
            out.push(Stmt::Store {
                access: Access::WORD,
                address: address(objects, index, offset),
                value,
            });
        }
    }
}
