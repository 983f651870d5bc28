//! Where `#[repr(C)]` puts fields on a target that this machine need not be able to compile for.

use super::api::{Api, Record, Type};
use super::targets::Target;
use crate::generator::MAX_DEPTH;

#[derive(PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) size: u64,
    pub(super) alignment: u64,
    /// One for each field.
    pub(super) offsets: Vec<u64>,
}

impl Layout {
    /// What clang measured where it did, and otherwise what Rust's rules give.
    pub(super) fn of(api: &Api, record: &Record, target: Target) -> Option<Self> {
        let computed = compute(api, record, forced_alignment(record), target, 0);
        let Some(measured) = &record.measured else {
            return computed.filter(|_| is_plain_c(record));
        };
        let offsets = record.fields.iter().enumerate().map(|(index, (name, _))| {
            measured
                .offsets
                .get(name)
                .or(computed.as_ref().map(|layout| &layout.offsets[index]))
                .copied()
        });
        let offsets = offsets.collect::<Option<_>>()?;
        Some(Self { size: measured.size, alignment: measured.alignment, offsets })
    }

    /// The layout of these fields with no packing or added alignment, which is all a spec can say.
    pub(super) fn natural(api: &Api, record: &Record, target: Target) -> Option<Self> {
        compute(api, record, 1, target, 0)
    }
}

fn is_plain_c(record: &Record) -> bool {
    let mut words = record.representation.iter().filter(|word| !word.starts_with("align("));
    words.next().is_some_and(|word| word == "C") && words.next().is_none()
}

fn forced_alignment(record: &Record) -> u64 {
    let alignments = (record.representation.iter())
        .filter_map(|word| word.strip_prefix("align(")?.strip_suffix(')')?.parse().ok());
    alignments.max().unwrap_or(1)
}

fn compute(
    api: &Api,
    record: &Record,
    alignment: u64,
    target: Target,
    depth: usize,
) -> Option<Layout> {
    let mut layout = Layout { size: 0, alignment, offsets: Vec::new() };
    for (_, field) in &record.fields {
        let (size, alignment) = size_and_alignment(api, field, target, depth + 1)?;
        let offset =
            if record.is_union { 0 } else { layout.size.checked_next_multiple_of(alignment)? };
        layout.offsets.push(offset);
        layout.size = layout.size.max(offset.checked_add(size)?);
        layout.alignment = layout.alignment.max(alignment);
    }
    layout.size = layout.size.checked_next_multiple_of(layout.alignment)?;
    Some(layout)
}

fn size_and_alignment(api: &Api, of: &Type, target: Target, depth: usize) -> Option<(u64, u64)> {
    match api.resolve(of) {
        _ if depth > MAX_DEPTH => None,
        Type::Pointer { .. } | Type::Function(_) => {
            Some((target.pointer_bytes(), target.pointer_bytes()))
        }
        Type::Array(element, length) => {
            let (size, alignment) = size_and_alignment(api, element, target, depth + 1)?;
            Some((size.checked_mul(*length)?, alignment))
        }
        Type::Named(name) => match api.records.get(name) {
            Some(Record { measured: Some(measured), .. }) => {
                Some((measured.size, measured.alignment))
            }
            Some(record) => compute(api, record, forced_alignment(record), target, depth)
                .map(|layout| (layout.size, layout.alignment)),
            None => target.primitive_layout(name),
        },
    }
}
