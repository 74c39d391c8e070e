//! Where everything lives: in a host variable, at a fixed address, or on the stack.
//!
//! Memory holds, from low addresses up: initialised data, the frames of the functions that do not
//! recurse, zeroed data (largest last, so that most addresses are short), the heap and the stack.

use super::pointers::Pointers;
use crate::analysis::call_graph::{CallGraph, Usage};
use crate::tree::{FIRST_ADDRESS, Global, Object, STACK, STACK_START, word_at};
use compact_str::format_compact;
use sprout_ir::{
    Base, Callee, Data, DataKind, Expr, Function, Intrinsic, Name, Place, Program, Range, Slot,
    SymbolId, Width,
};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Layout {
    pub globals: Vec<Global>,
    pub objects: Vec<Object>,
    /// By symbol.
    pub homes: Vec<Home>,
    /// By function.
    pub frames: Vec<Frame>,
    pub heap_start: i32,
    /// Whether everything in memory has a name, and a place of its own.
    is_plain: bool,
}

#[derive(Clone, Default)]
pub enum Home {
    #[default]
    Nowhere,
    Pointer(i32),
    Object(usize),
    /// By offset: the global, and how it is extended.
    Globals(BTreeMap<i32, (usize, Width)>),
}

#[derive(Default)]
pub struct Frame {
    /// The offset of each slot that is used.
    pub slots: Vec<Option<i32>>,
    /// The offset of the unnamed arguments that it passes.
    pub outgoing: i32,
    pub size: i32,
    /// Its fixed address, unless it is on the stack or empty.
    pub address: Option<i32>,
    /// With a fixed address, the object that names each slot.
    pub objects: Vec<Option<usize>>,
    pub outgoing_object: Option<usize>,
    pub on_stack: bool,
    pub has_setjmp: bool,
}

/// Hands out addresses. It may run past the limit, which [`Layout::of`] then reports.
struct Memory(u64);

impl Memory {
    fn take(&mut self, size: u64, align: u32) -> i32 {
        let address = self.0.next_multiple_of(align.max(4).into());
        self.0 = address + size.max(1).next_multiple_of(4);
        address as i32
    }
}

impl Layout {
    pub fn of(
        program: &Program,
        usage: &Usage,
        graph: &CallGraph,
        pointers: &Pointers,
        is_plain: bool,
    ) -> Result<Layout, String> {
        let homes = vec![Home::Nowhere; program.symbols.len()];
        let mut layout = Layout { homes, is_plain, ..Layout::default() };
        for (id, &pointer) in pointers {
            layout.homes[id.index()] = Home::Pointer(pointer);
        }
        let mut in_memory = Vec::new();
        for (index, fields) in scalar_fields(program, usage, graph).into_iter().enumerate() {
            let id = SymbolId::new(index);
            let Some(data) = program.symbol(id).data().filter(|_| usage.reachable[index]) else {
                continue;
            };
            match fields.filter(|fields| are_separate(fields, data)) {
                Some(fields) => layout.add_globals(program, id, fields),
                None => in_memory.push((id, data)),
            }
        }
        let (mut zeroed, filled): (Vec<_>, Vec<_>) =
            in_memory.into_iter().partition(|(_, data)| {
                data.kind != DataKind::Literal
                    && data.bytes.is_empty()
                    && data.relocations.is_empty()
            });
        zeroed.sort_by_key(|(_, data)| data.size);

        let above_pointers = pointers.values().next_back().map_or(0, |&last| last as u64 + 1);
        let mut memory = Memory(above_pointers.max(FIRST_ADDRESS as u64));
        filled.iter().for_each(|&(id, data)| layout.add_object(program, id, data, &mut memory));
        layout.add_frames(program, graph, &mut memory)?;
        zeroed.iter().for_each(|&(id, data)| layout.add_object(program, id, data, &mut memory));
        layout.heap_start = memory.take(0, 16);
        if memory.0 > STACK_START as u64 {
            return Err("the program's static data is larger than a script's 1 GiB".into());
        }
        for (index, symbol) in program.symbols.iter().enumerate() {
            symbol.data().into_iter().for_each(|data| layout.initialise(index, data));
        }
        Ok(layout)
    }

    /// The variable that stands for a place, and how it is extended.
    pub fn global_at(&self, place: Place) -> Option<(usize, Width)> {
        let Base::Symbol(symbol) = place.base else { return None };
        let Home::Globals(globals) = &self.homes[symbol.index()] else { return None };
        globals.get(&place.offset).copied()
    }

    /// Bounds on the address of a place in a function's frame or in static data.
    pub fn address_range(&self, function: usize, place: Place) -> Range {
        let frame = &self.frames[function];
        let start = match place.base {
            Base::Slot(slot) => {
                let offset = frame.slots[slot.index()].unwrap_or(0);
                frame.address.map_or(STACK, Range::from).plus(offset.into())
            }
            Base::Symbol(symbol) => match self.homes[symbol.index()] {
                Home::Pointer(pointer) => pointer.into(),
                Home::Object(object) => self.objects[object].address.into(),
                Home::Nowhere | Home::Globals(_) => 0.into(),
            },
            Base::Pointer(_) => Range::WORD,
        };
        start.plus(place.offset.into()).wrapped(Width::Word)
    }

    fn add_globals(&mut self, program: &Program, id: SymbolId, fields: Fields) {
        let symbol = program.symbol(id);
        let mut globals = BTreeMap::new();
        for (&offset, &width) in &fields {
            let name = match fields.len() {
                1 => symbol.name.clone(),
                _ => format_compact!("{}_{offset}", symbol.name),
            };
            globals.insert(offset, (self.globals.len(), width));
            self.globals.push(Global { name, value: 0, in_runtime: symbol.in_runtime });
        }
        self.homes[id.index()] = Home::Globals(globals);
    }

    fn add_object(&mut self, program: &Program, id: SymbolId, data: &Data, memory: &mut Memory) {
        let symbol = program.symbol(id);
        self.homes[id.index()] = Home::Object(self.objects.len());
        self.objects.push(Object {
            name: if self.is_plain && symbol.name.is_empty() {
                literal_name(data)
            } else {
                symbol.name.clone()
            },
            address: memory.take(data.size.into(), data.align),
            size: data.size,
            in_runtime: symbol.in_runtime,
            ..Object::default()
        });
    }

    /// A frame lies above those of all that it calls, so functions that are never active together
    /// share cells.
    fn add_frames(
        &mut self,
        program: &Program,
        graph: &CallGraph,
        memory: &mut Memory,
    ) -> Result<(), String> {
        self.frames.resize_with(graph.symbols.len(), Frame::default);
        let floor = memory.0.next_multiple_of(4);
        let mut tops = Vec::with_capacity(graph.components.len());
        for component in &graph.components {
            let callees = component.functions.iter().flat_map(|&caller| &graph.callees[caller]);
            let below = callees.filter_map(|&callee| tops.get(graph.component_of[callee]));
            let mut top =
                if self.is_plain { memory.0 } else { below.copied().max().unwrap_or(floor) };
            for &index in &component.functions {
                let symbol = program.symbol(graph.symbols[index]);
                let Some(function) = symbol.function() else { continue };
                let mut frame = Frame::of(program, function).ok_or_else(|| {
                    format!("the locals of `{}` are larger than a script's stack", symbol.name)
                })?;
                frame.on_stack |= component.is_recursive && frame.size > 0;
                if !frame.on_stack && frame.size > 0 {
                    frame.address = Some(top as i32);
                    self.name_slots(&mut frame, function, symbol.in_runtime);
                    top += frame.size as u64;
                }
                self.frames[index] = frame;
            }
            memory.0 = memory.0.max(top);
            tops.push(top);
        }
        Ok(())
    }

    fn name_slots(&mut self, frame: &mut Frame, function: &Function, in_runtime: bool) {
        let (base, is_plain) = (frame.address.unwrap_or(0), self.is_plain);
        let mut add = |name: &str, offset: i32, size: u32| {
            let address = base.wrapping_add(offset);
            self.objects.push(Object {
                name: name.into(),
                address,
                size,
                in_runtime,
                ..Object::default()
            });
            self.objects.len() - 1
        };
        for (slot, offset) in function.slots.iter().zip(&frame.slots) {
            let offset = offset.filter(|_| is_plain || !slot.name.is_empty());
            frame.objects.push(offset.map(|offset| add(slot_name(slot), offset, slot.size)));
        }
        let size = (frame.size - frame.outgoing) as u32;
        frame.outgoing_object =
            (is_plain && size > 0).then(|| add("arguments", frame.outgoing, size));
    }

    fn initialise(&mut self, symbol: usize, data: &Data) {
        if matches!(self.homes[symbol], Home::Nowhere) {
            return;
        }
        let mut bytes = data.bytes.clone();
        for relocation in &data.relocations {
            let address = match self.homes[relocation.symbol.index()] {
                Home::Pointer(pointer) => pointer,
                Home::Object(object) => self.objects[object].address,
                Home::Nowhere | Home::Globals(_) => unreachable!("its address is taken"),
            };
            let start = relocation.offset as usize;
            bytes.resize(bytes.len().max(start + 4), 0);
            let word = address.wrapping_add(relocation.addend);
            bytes[start..start + 4].copy_from_slice(&word.to_le_bytes());
        }
        match &self.homes[symbol] {
            Home::Globals(globals) => {
                for (&offset, &(global, width)) in globals {
                    self.globals[global].value = width.extend(word_at(&bytes, offset as usize));
                }
            }
            &Home::Object(object) => {
                bytes
                    .truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
                let printable = bytes.iter().filter(|byte| matches!(byte, b' '..=b'~')).count();
                let looks_like_text = data.align == 1 && printable * 2 > bytes.len();
                let is_text =
                    (data.kind == DataKind::Literal || looks_like_text) && !bytes.contains(&0);
                self.objects[object].is_text = is_text;
                self.objects[object].bytes = bytes;
            }
            Home::Nowhere | Home::Pointer(_) => {}
        }
    }
}

pub fn slot_name(slot: &Slot) -> &str {
    if slot.name.is_empty() { "temporary" } else { &slot.name }
}

/// The first words of a string literal as an identifier, or else the names of its characters.
fn literal_name(data: &Data) -> Name {
    const MAX_LENGTH: usize = 40;
    let text = &data.bytes[..data.bytes.len().saturating_sub(1).min(2 * MAX_LENGTH)];
    let words = text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(|word| word.escape_ascii().to_string()).collect();
    if words.is_empty() {
        words.extend(text.iter().map(|&byte| sprout_ir::character_name(byte.into())));
    }
    words.extend(text.is_empty().then(|| "empty".into()));
    let mut name = Name::new("TEXT");
    for word in &words {
        if name.len() + word.len() >= MAX_LENGTH {
            break;
        }
        name.extend(["_", word]);
    }
    name
}

impl Frame {
    /// `None` if it is too large.
    fn of(program: &Program, function: &Function) -> Option<Frame> {
        let mut frame = Frame { slots: vec![None; function.slots.len()], ..Frame::default() };
        let (mut size, mut outgoing) = (0, 0);
        function.walk(&mut |_, expr| {
            if let Some(Base::Slot(slot)) = expr.place().map(|place| place.base) {
                frame.slots[slot.index()].get_or_insert_with(|| {
                    let offset = size as i32;
                    size += u64::from(function.slots[slot.index()].size.max(4));
                    offset
                });
            }
            match expr {
                Expr::Call(Callee::Direct(callee), args) => {
                    let callee = program.symbol(callee).function();
                    let unnamed = callee.map_or(0, |callee| args.len - callee.param_count);
                    outgoing = outgoing.max(unnamed);
                }
                Expr::Intrinsic(Intrinsic::SetJump, _) => frame.has_setjmp = true,
                Expr::Intrinsic(Intrinsic::Alloca, _) => frame.on_stack = true,
                _ => {}
            }
        });
        frame.outgoing = size as i32;
        // `longjmp` knows a call by the address of its frame, which must therefore be its own.
        size += 4 * u64::from(outgoing.max(frame.has_setjmp.into()));
        frame.size = size as i32;
        (size < STACK_START as u64 / 2).then_some(frame)
    }
}

/// The width of the accesses at each offset of an object.
type Fields = BTreeMap<i32, Width>;

/// By symbol: its fields, if it is only ever accessed by name and with one size at each offset.
fn scalar_fields(program: &Program, usage: &Usage, graph: &CallGraph) -> Vec<Option<Fields>> {
    let mut all: Vec<_> =
        usage.address_taken.iter().map(|taken| (!taken).then(Fields::new)).collect();
    for function in graph.symbols.iter().filter_map(|&id| program.symbol(id).function()) {
        function.walk(&mut |_, expr| {
            let (Expr::Load(width, place) | Expr::Store(width, _, place)) = expr else { return };
            let Base::Symbol(symbol) = place.base else { return };
            let Some(fields) = &mut all[symbol.index()] else { return };
            let known = fields.entry(place.offset).or_insert(width);
            if known.bytes() != width.bytes() {
                all[symbol.index()] = None;
            } else if matches!(expr, Expr::Load(..)) {
                *known = width;
            }
        });
    }
    all
}

/// Whether the fields lie inside the object and do not overlap.
fn are_separate(fields: &Fields, data: &Data) -> bool {
    let end = fields.iter().try_fold(0, |free_from, (&offset, width)| {
        (i64::from(offset) >= free_from).then(|| i64::from(offset) + i64::from(width.bytes()))
    });
    !fields.is_empty() && end.is_some_and(|end| end <= data.size.into())
}
