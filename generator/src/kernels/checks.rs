//! OpenCL C that compiles only if the device's compiler reads the source as clang did.

use std::collections::BTreeSet;

use super::model::{Constant, Field, Kernel, Model, Number, Shape, Takes, Type};

const NUMBERS: [&str; 11] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"];

pub(super) struct Check {
    /// What an error says if the code does not compile.
    pub(super) complaint: String,
    pub(super) code: String,
}

/// `opencl-program` defines the macro, since OpenCL C has no static assertion.
fn assertion(complaint: String, conditions: &[String]) -> Check {
    let code = format!("OPENCL_BINDINGS_ASSERT({})", conditions.join(" && "));
    Check { complaint, code }
}

fn same_type(found: &str, expected: &str) -> String {
    format!("__builtin_types_compatible_p({found}, {expected})")
}

pub(super) fn of_constant(Constant { name, value, is_macro, .. }: &Constant) -> Check {
    let mut guard = format!("defined({name})");
    let (shown, test) = match *value {
        Number::Integer(value) => {
            let (bits, is_positive) = (value as u64, u8::from(value > 0));
            (
                value.to_string(),
                format!("(unsigned long)({name}) == {bits}UL && (({name}) > 0) == {is_positive}"),
            )
        }
        Number::Float(value) => {
            (format!("{value:?}"), real_test(name, value.into(), format!("{value:e}f")))
        }
        // Without `double`, or by an option, the literals are floats and round otherwise.
        Number::Double(value) => {
            guard += " && defined(cl_khr_fp64)";
            let test = real_test(name, value, format!("{value:e}"));
            (format!("{value:?}"), format!("sizeof(1.0) == 4 || {test}"))
        }
    };
    // Only in this form does clang evaluate what is not strictly an integer constant.
    // NVIDIA's `INFINITY`, for one, is a call that it cannot evaluate.
    let otherwise = u8::from(!matches!(value, Number::Integer(_)));
    let condition = format!("__builtin_constant_p({test}) ? ({test}) : {otherwise}");
    let advice = "see `Kernels::run_time_define`";
    let mut check = assertion(format!("constant `{name}` is not {shown} ({advice})"), &[condition]);
    if *is_macro {
        check.code = format!("#if {guard}\n{}\n#endif", check.code);
    }
    check
}

fn real_test(name: &str, value: f64, literal: String) -> String {
    match value {
        _ if value.is_nan() => format!("!(({name}) <= 0 || ({name}) > 0)"),
        f64::INFINITY => format!("({name}) == INFINITY"),
        f64::NEG_INFINITY => format!("({name}) == -INFINITY"),
        _ => format!("({name}) == {literal}"),
    }
}

/// Keeps macros from changing what `checks` say: one such as `#define double float`, which would
/// make them expect the wrong type, and one of the sources that has the name of an earlier field.
pub(super) fn without_macros<'a>(model: &Model, checks: impl Iterator<Item = &'a Check>) -> Check {
    let is_built_in = |word: &str| -> bool {
        let lane = word.trim_start_matches("atomic_").trim_end_matches(char::is_numeric);
        NUMBERS.contains(&lane)
    };
    let words = checks.flat_map(|one| one.code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names = words.filter(|word| is_built_in(word) || model.macros.contains(*word));
    let lines = BTreeSet::from_iter(names.map(|name| format!("#undef {name}")));
    let code = Vec::from_iter(lines).join("\n");
    Check { complaint: "a macro cannot be undefined".to_owned(), code }
}

/// Nothing for a struct without a name, which is checked as a part of its parent.
pub(super) fn of_item(model: &Model, index: usize) -> Vec<Check> {
    let item = &model.items[index];
    let (Some(spelling), false) = (&item.spelling, matches!(item.shape, Shape::Typedef(_))) else {
        return Vec::new();
    };
    let mut members = Members { model, spelling, name: &item.name, checks: Vec::new() };
    members.check_fields(&Type::Item(index), "", 0);
    let complaint = format!("`{}` does not take {} bytes", item.name, item.size);
    members.checks.push(assertion(complaint, &[format!("sizeof({spelling}) == {}", item.size)]));
    members.check_count(spelling, &Type::Item(index), &[]);
    members.checks
}

struct Members<'a> {
    model: &'a Model,
    spelling: &'a str,
    name: &'a str,
    checks: Vec<Check>,
}

impl Members<'_> {
    fn check_fields(&mut self, of: &Type, prefix: &str, start: usize) {
        let (model, whole) = (self.model, self.spelling);
        for field in model.record(of).into_iter().flat_map(|record| &record.fields) {
            let offset = start + field.offset;
            if field.name.is_empty() {
                self.check_fields(&field.of, prefix, offset);
                continue;
            }
            let member = |path: &str| format!("(({whole}*)0)->{path}");
            let (mut path, mut part) = (format!("{prefix}{}", field.name), &field.of);
            let subject = format!("field `{path}` of `{}`", self.name);
            let mut conditions = vec![format!("__builtin_offsetof({whole}, {path}) == {offset}")];
            let mut lengths = String::new();
            loop {
                conditions.push(format!("sizeof({}) == {}", member(&path), model.size(part)));
                let Type::Array(element, length) = model.resolve(part) else { break };
                (path, part) = (path + "[0]", element);
                lengths += &format!("[{length}]");
            }
            let expected = model.spelling(part);
            let found = format!("__typeof__({})", member(&path));
            conditions.extend(expected.as_ref().map(|expected| same_type(&found, expected)));
            let shown = expected.as_deref().unwrap_or("struct");
            let complaint = format!("{subject} is no `{shown}{lengths}` at offset {offset}");
            self.checks.push(assertion(complaint, &conditions));
            if expected.is_none() {
                self.check_fields(part, &format!("{path}."), offset);
                self.check_count(&found, part, &[]);
            }
        }
    }

    /// A further field may hide in padding. One more value than there are fields then starts no
    /// second element of an array. `later` are the fields that follow an anonymous struct.
    fn check_count(&mut self, spelling: &str, of: &Type, later: &[&Field]) {
        let model = self.model;
        let Some(record) = model.record(of).filter(|record| !record.is_union) else { return };
        let fields = Vec::from_iter(record.fields.iter().chain(later.iter().copied()));
        let own = &fields[..record.fields.len()];
        for (at, field) in own.iter().enumerate().filter(|(_, field)| field.name.is_empty()) {
            self.check_count(spelling, &field.of, &fields[at + 1..]);
        }
        let has_padding =
            own.iter().map(|field| model.size(&field.of)).sum::<usize>() < model.size(of);
        let Some(first) =
            own.iter().position(|field| !field.name.is_empty()).filter(|_| has_padding)
        else {
            return;
        };
        let zero = |field: &&Field| match (model.resolve(&field.of), model.record(&field.of)) {
            (Type::Scalar(_) | Type::Atomic(_) | Type::Item(_), None) => "0",
            _ => "{}",
        };
        let values = Vec::from_iter(fields[first..].iter().map(zero)).join(", ");
        let array = format!("({spelling}[]){{[0].{} = {values}, {{}}}}", own[first].name);
        let complaint = format!("`{}` has a field that the bindings lack", self.name);
        self.checks
            .push(assertion(complaint, &[format!("(sizeof({array}) == 2 * sizeof({spelling}))")]));
    }
}

/// Its typedefs first, since only they name the parameter. The last check covers all parameters.
pub(super) fn of_kernel(model: &Model, kernel: &Kernel) -> Vec<Check> {
    let mut checks = Vec::new();
    for parameter in &kernel.parameters {
        if let Takes::Value(of @ Type::Item(index)) | Takes::Pointer(Some(of @ Type::Item(index))) =
            &parameter.takes
            && let (item, Some(expected)) = (&model.items[*index], model.spelling(of))
            && matches!(item.shape, Shape::Typedef(_))
        {
            let subject = format!("parameter `{}` of kernel `{}`", parameter.name, kernel.name);
            let complaint = format!("the `{}` of {subject} is no `{expected}`", item.name);
            checks.push(assertion(complaint, &[same_type(&item.name, &expected)]));
        }
    }
    let types = Vec::from_iter(kernel.parameters.iter().map(|one| one.spelling.trim()));
    if types.contains(&"") {
        return checks;
    }
    let types = if types.is_empty() { "void".to_owned() } else { types.join(", ") };
    checks.push(Check {
        complaint: format!("kernel `{}` does not take ({types})", kernel.name),
        code: format!("kernel void {}({types});", kernel.name),
    });
    checks
}

/// The items that a kernel's parameters are made of, innermost first.
pub(super) fn items_of(model: &Model, kernel: &Kernel) -> BTreeSet<usize> {
    let mut pending = Vec::new();
    for parameter in &kernel.parameters {
        if let Takes::Value(of) | Takes::Pointer(Some(of)) = &parameter.takes {
            pending.push(of);
        }
    }
    let mut items = BTreeSet::new();
    while let Some(of) = pending.pop() {
        if let Type::Item(index) = model.innermost(of)
            && items.insert(*index)
            && let Some(record) = model.record(of)
        {
            pending.extend(record.fields.iter().map(|field| &field.of));
        }
    }
    items
}
