//! How Rust can hold a struct that clang has laid out.

use super::model::{Field, Model, Packing, Record, Type};

/// Finds the `repr` under which Rust puts each field where C has it, given explicit padding. Fails
/// with the name of a field that no `repr` can hold.
pub(super) fn lay_out(
    model: &Model,
    fields: Vec<Field>,
    is_union: bool,
    own: clang::Type<'_>,
) -> Result<Record, String> {
    let alignment_of = |field: &Field| -> usize {
        let record = model.record(&field.of);
        record.map_or_else(|| model.size(model.innermost(&field.of)), |inner| inner.alignment)
    };
    let is_aligned_record =
        |field: &&Field| model.record(&field.of).is_some_and(|inner| inner.has_stated_alignment);
    let is_vector = |field: &Field| matches!(model.innermost(&field.of), Type::Vector(..));
    let (size, own_alignment) = (own.get_sizeof().unwrap_or(0), own.get_alignof().unwrap_or(1));
    // Rust holds a union as bytes.
    let parts = if is_union { &[] } else { &fields[..] };
    let natural = parts.iter().map(alignment_of).max().unwrap_or(1);
    let is_misaligned = !size.is_multiple_of(natural)
        || parts.iter().any(|field| !field.offset.is_multiple_of(alignment_of(field)));
    let (packing, alignment) = match parts.iter().find(is_aligned_record) {
        Some(field) if is_misaligned => return Err(field.name.clone()),
        // Another struct may hold it at any offset, though its own fields happen to be aligned.
        None if is_misaligned || own_alignment < natural => (Packing::Packed, 1),
        _ if own_alignment > natural => (Packing::Aligned, own_alignment),
        _ => (Packing::Natural, natural),
    };
    let has_stated_alignment = packing == Packing::Aligned
        || (packing == Packing::Natural
            && parts.iter().any(|field| is_vector(field) || is_aligned_record(&field)));
    let widest_of = |field: &Field| -> usize {
        let record = model.record(&field.of);
        record.map_or_else(|| model.size(model.innermost(&field.of)), |inner| inner.widest)
    };
    let has_unaligned_number = fields.iter().any(|field| {
        let (stride, width) = (model.size(model.innermost(&field.of)), widest_of(field));
        !field.offset.is_multiple_of(width)
            || (model.size(&field.of) > stride && !stride.is_multiple_of(width))
            || model.record(&field.of).is_some_and(|inner| inner.has_unaligned_number)
    });
    let widest = fields.iter().map(widest_of).max().unwrap_or(1);
    let holds_union = |field: &Field| model.record(&field.of).is_some_and(|inner| inner.has_union);
    Ok(Record {
        has_union: is_union || fields.iter().any(holds_union),
        is_union,
        fields,
        packing,
        alignment,
        has_stated_alignment,
        widest,
        has_unaligned_number,
    })
}
