//! Finds the parameters that Mesa would misread: unions, and packed structs with an unaligned field.
//!
//! No query tells what a type holds, and Clover does not even name it, so this reads the source.

use std::collections::HashSet;

use super::number::Numbers;
use crate::signature::Signature;
use crate::source::Declarations;
use crate::{Parameter, Program};

/// For each parameter, what is wrong with it if it is passed by value.
pub(super) fn misread(program: &Program, kernel: &Signature) -> Vec<Option<&'static str>> {
    let source = program.source().unwrap_or_default();
    let is_suspect = source.contains("union") || source.contains("pack");
    let declarations = Declarations::of(if is_suspect { source.as_bytes() } else { &[] });
    let declared = declarations.parameters(&kernel.name);
    // Generated bindings know each offset, and have refused such a kernel already.
    let may_be_unaligned = program.interface().is_none();
    let parameters = kernel.parameters.iter().enumerate();
    let problem = |(index, parameter): (usize, &Parameter)| -> Option<&'static str> {
        // Under `#if`, the text has more parameters than the kernel, and any may be this one.
        let candidates = match declared.len() == kernel.parameters.len() {
            true => &declared[index..=index],
            false => &declared[..],
        };
        let values = candidates.iter().filter(|tokens| !tokens.iter().any(|one| **one == *b"*"));
        let types = values.flat_map(|tokens| tokens.split_last().map_or(&[][..], |(_, rest)| rest));
        let words = declarations.reached_from(match parameter.type_name() {
            Some(name) => name.split(' ').map(str::as_bytes).collect(),
            None => types.map(|word| &**word).collect(),
        });
        let has = |word: &str| words.contains(word.as_bytes());
        let is_packed =
            has("packed") || has("__packed__") || (declarations.has_pragma_pack && has("struct"));
        match is_packed && may_be_unaligned && has_several_widths(&words) {
            _ if has("union") => Some("a union"),
            true => Some("a packed struct"),
            false => None,
        }
    };
    parameters.map(problem).collect()
}

/// Fields of one width are aligned however tightly they are packed.
fn has_several_widths(words: &HashSet<&[u8]>) -> bool {
    let width = |word: &&[u8]| -> Option<usize> {
        let numbers = match *word {
            b"enum" => Numbers::of_opencl("int", 8),
            _ => Numbers::of_opencl(std::str::from_utf8(word).ok()?, 8),
        }?;
        Some(numbers.scalar.size * numbers.lanes)
    };
    words.iter().filter_map(width).collect::<HashSet<usize>>().len() > 1
}
