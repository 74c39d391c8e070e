//! Functions and calls. A function calls only earlier ones, and itself to a given depth.

use super::scope::{Access, Value};
use super::types::Integer;
use super::{BUDGET, Feature, Generator};

const DEEPEST_RECURSION: u32 = 3;

#[derive(Clone)]
pub struct Function {
    name: String,
    signature: Signature,
    /// It has no side effects, so an expression may call it.
    is_pure: bool,
    cost: u64,
}

#[derive(Clone, PartialEq)]
struct Signature {
    result: Value,
    parameters: Vec<Value>,
    /// How many parameters are named. The rest come through `...`.
    named: usize,
}

impl Generator {
    pub(super) fn functions(&mut self) {
        for _ in 0..self.dice.below(3) {
            self.pure_function();
        }
        let count = self.dice.between(1, 5);
        for _ in 0..count {
            self.function(BUDGET / u64::from(2 * count + 2));
        }
        self.main();
    }

    fn main(&mut self) {
        self.line("");
        self.spent.set(0);
        self.allowance = BUDGET;
        self.scope.locals = 0;
        let globals = self.scope.clone();
        self.braces("int main(int argc, char **argv)", |this| {
            this.line("zero = argc - 1;");
            for _ in 0..this.dice.between(1, 3) {
                this.declaration();
            }
            // The second round finds the frames and variables that the first left behind.
            for round in 0..2 {
                for function in this.functions.clone() {
                    if !function.is_pure && (round == 0 || this.can_afford(function.cost)) {
                        this.call_function(&function, None);
                    }
                }
                this.statements();
            }
            for scalar in this.scope.scalars.clone() {
                this.show(&scalar.name);
            }
            for region in &globals.regions {
                if this.dice.chance(70) {
                    this.show_region(region);
                }
            }
            this.line("return 0;");
        });
    }

    fn pure_function(&mut self) {
        let parameters = vec![self.parameter_type(), self.parameter_type()];
        let result = Value::Integer(self.variable_type());
        let signature = Signature { result, parameters, named: 2 };
        let name = self.name("pure");
        self.define(&name, &signature, |this| {
            if this.dice.chance(50) {
                this.line(format!("if ({}) {}", this.condition(1), this.return_statement(result)));
            }
        });
        self.functions.push(Function { name, signature, is_pure: true, cost: self.spent.get() });
    }

    fn function(&mut self, allowance: u64) {
        let earlier = self.dice.any(self.functions.iter().filter(|function| !function.is_pure));
        let signature = match earlier {
            Some(earlier) if self.sometimes(Feature::FunctionPointers, 50) => {
                earlier.signature.clone()
            }
            _ => self.signature(),
        };
        let mut function = Function { name: self.name("f"), signature, is_pure: false, cost: 0 };
        let recurses = function.signature.parameters.first() == Some(&Value::Depth);
        let self_calls: u64 = if recurses { self.dice.pick(&[1, 1, 2]) } else { 0 };
        let activations: u64 = (0..=DEEPEST_RECURSION).map(|depth| self_calls.pow(depth)).sum();
        self.allowance = allowance / activations;
        self.define(&function.name, &function.signature, |this| {
            for _ in 0..self_calls {
                this.declaration();
                this.statement();
                this.braces("if (depth > 0)", |this| {
                    this.call_function(&function, Some("depth - 1"))
                });
            }
            if recurses && let Some(region) = this.dice.recent(&this.scope.regions) {
                this.show(&format!("{}[0]", region.start));
            }
            this.body();
        });
        function.cost = self.spent.get() * activations;
        self.functions.push(function);
    }

    fn signature(&self) -> Signature {
        let many = self.sometimes(Feature::ManyParameters, 60);
        let count = if many { self.dice.between(9, 26) } else { self.dice.below(4) };
        let mut parameters: Vec<_> = (0..count).map(|_| self.parameter_type()).collect();
        if self.sometimes(Feature::Recursion, 60) {
            parameters.insert(0, Value::Depth);
        }
        let mut named = parameters.len();
        if self.sometimes(Feature::Variadics, 60) {
            // `va_start` needs a parameter that promotion leaves alone.
            named = self.dice.between(named.min(1) as u32, named as u32) as usize + 1;
            parameters.insert(named - 1, Value::Integer(Integer::INT));
        }
        let result = match self.dice.below(6) {
            0 => Value::Void,
            1 if self.has(Feature::Records) => Value::Record(self.any_layout()),
            _ => Value::Integer(self.variable_type()),
        };
        Signature { result, parameters, named }
    }

    fn parameter_type(&self) -> Value {
        match self.dice.below(12) {
            0..3 if self.has(Feature::Pointers) => Value::Pointer(self.pointer_extent()),
            3 if self.has(Feature::Pointers) => Value::VoidPointer(self.pointer_extent()),
            4 if self.has(Feature::Records) => Value::Record(self.any_layout()),
            5 if self.has(Feature::Records) => Value::RecordPointer(self.any_layout()),
            _ => Value::Integer(self.variable_type()),
        }
    }

    fn define(&mut self, name: &str, signature: &Signature, body: impl FnOnce(&mut Self)) {
        let Signature { result, ref parameters, named } = *signature;
        self.scope.locals = 0;
        let parameters: Vec<(Value, String)> = parameters
            .iter()
            .map(|&ty| (ty, if ty == Value::Depth { "depth".into() } else { self.local() }))
            .collect();
        let mut list: Vec<_> =
            parameters[..named].iter().map(|(ty, name)| format!("{} {name}", spell(*ty))).collect();
        let is_variadic = named < parameters.len();
        if is_variadic {
            list.push("...".into());
        }
        let list = if list.is_empty() { "void".into() } else { list.join(", ") };
        self.line("");
        self.spent.set(0);
        self.braces(&format!("static {} {name}({list})", spell(result)), |this| {
            if is_variadic {
                this.line(format!("va_list list; va_start(list, {});", parameters[named - 1].1));
                for (ty, name) in &parameters[named..] {
                    this.line(format!(
                        "{} {name} = va_arg(list, {});",
                        spell(*ty),
                        spell(promoted(*ty))
                    ));
                }
                this.line("va_end(list);");
            }
            for (ty, name) in &parameters {
                this.add_value(name, *ty);
            }
            this.scope.result = Some(result);
            body(this);
            this.line(this.return_statement(result));
        });
    }

    fn add_value(&mut self, name: &str, ty: Value) {
        match ty {
            Value::Void => {}
            Value::Integer(ty) => self.add_variable(name, ty, Access::Private),
            Value::Depth => {
                self.scope.add_scalar(name, Access::Counter(0, DEEPEST_RECURSION.into()))
            }
            Value::Pointer(extent) => self.add_pointer(name, name, extent),
            Value::VoidPointer(extent) => {
                self.add_pointer(name, &format!("(({} *){name})", extent.element), extent);
            }
            Value::Record(layout) => self.add_record(name, layout),
            Value::RecordPointer(layout) => self.add_record(&format!("(*{name})"), layout),
        }
    }

    pub(super) fn argument(&self, ty: Value) -> String {
        match ty {
            Value::Void => String::new(),
            Value::Integer(_) => self.expression(self.dice.below(self.complexity + 1)),
            Value::Depth => self.dice.pick(&["2".into(), self.index(DEEPEST_RECURSION + 1, 0)]),
            Value::Pointer(extent) | Value::VoidPointer(extent) => {
                self.address(extent, self.scope.level)
            }
            Value::Record(layout) => self.record(layout),
            Value::RecordPointer(layout) => format!("&{}", self.record(layout)),
        }
    }

    pub(super) fn pure_call(&self) -> Option<String> {
        let affordable = self.functions.iter().filter(|f| f.is_pure && self.can_afford(f.cost));
        let function = self.dice.any(affordable)?;
        self.charge(function.cost);
        // Leaves keep one call's arguments from holding further calls without end.
        let arguments = function.signature.parameters.iter().map(|&ty| match ty {
            Value::Integer(_) => self.leaf(),
            _ => self.argument(ty),
        });
        Some(format!("{}({})", function.name, arguments.collect::<Vec<_>>().join(", ")))
    }

    pub(super) fn call(&mut self) {
        let affordable = self.functions.iter().filter(|f| !f.is_pure && self.can_afford(f.cost));
        match self.dice.any(affordable).cloned() {
            Some(function) => self.call_function(&function, None),
            None => self.line(format!("{};", self.update(&self.place()))),
        }
    }

    /// `depth` is given when the function calls itself.
    fn call_function(&mut self, function: &Function, depth: Option<&str>) {
        let Signature { result, ref parameters, named } = function.signature;
        let arguments = parameters.iter().enumerate().map(|(index, &ty)| match (ty, depth) {
            (Value::Depth, Some(depth)) => depth.into(),
            _ if index >= named && matches!(ty, Value::Integer(_)) => {
                format!("({}){}", spell(ty), self.argument(ty))
            }
            _ => self.argument(ty),
        });
        let arguments = arguments.collect::<Vec<_>>().join(", ");
        let call = format!("{}({arguments})", self.callee(function));
        // Nothing else in these statements reads what the callee might change.
        let private = self.scope.scalars.iter().filter(|scalar| scalar.access == Access::Private);
        match (result, self.dice.recent(private)) {
            (Value::Integer(_), Some(local)) if self.dice.chance(50) => {
                self.line(format!(
                    "{} {}= {call};",
                    local.name,
                    self.dice.pick(&["", "+", "-", "*"])
                ));
            }
            (Value::Integer(_), _) => self.show(&call),
            (Value::Record(layout), _) => {
                let name = self.local();
                self.braces("", |this| {
                    this.line(format!("{} {name} = {call};", spell(result)));
                    this.line(format!("{} = {name};", this.record(layout)));
                });
            }
            _ => self.line(format!("{call};")),
        }
    }

    /// The function's name, or a pointer that may also hold a cheaper one of its type.
    fn callee(&self, function: &Function) -> String {
        let name = &function.name;
        self.charge(function.cost);
        if !self.sometimes(Feature::FunctionPointers, 60) {
            return name.clone();
        }
        let alike = self
            .functions
            .iter()
            .filter(|other| other.signature == function.signature && other.cost <= function.cost);
        let other = self.dice.any(alike).map_or(name, |other| &other.name);
        if self.dice.chance(50) {
            format!("({} ? {name} : {other})", self.condition(0))
        } else {
            format!("(__typeof__({name}) *[]){{{name}, {other}}}[{}]", self.index(2, 0))
        }
    }
}

fn promoted(ty: Value) -> Value {
    match ty {
        Value::Integer(ty) => Value::Integer(ty.promoted()),
        _ => ty,
    }
}

fn spell(ty: Value) -> String {
    match ty {
        Value::Void => "void".into(),
        Value::Integer(ty) => ty.to_string(),
        Value::Depth => "int".into(),
        Value::Pointer(extent) => format!("{} *", extent.element),
        Value::VoidPointer(_) => "void *".into(),
        Value::Record(layout) => format!("struct S{layout}"),
        Value::RecordPointer(layout) => format!("struct S{layout} *"),
    }
}
