//! The one decoder, for live replies and recorded ones alike. An error says what is wrong.

use super::shape::{Element, Fixed, Layout};

/// One element.
#[inline]
pub fn one<T: Fixed>(bytes: &[u8], layout: Layout) -> Result<T, String> {
    T::read(T::ELEMENT.single(bytes, layout)?, layout)
}

/// Exactly `N` elements.
pub fn array<T: Fixed + Copy + Default, const N: usize>(
    bytes: &[u8],
    layout: Layout,
) -> Result<[T; N], String> {
    let mut values = [T::default(); N];
    for (value, bytes) in values.iter_mut().zip(T::ELEMENT.split(bytes, layout, Some(N))?) {
        *value = T::read(bytes, layout)?;
    }
    Ok(values)
}

/// Any number of elements.
pub fn list<T: Fixed>(bytes: &[u8], layout: Layout) -> Result<Vec<T>, String> {
    T::ELEMENT.split(bytes, layout, None)?.map(|element| T::read(element, layout)).collect()
}

/// A list without its closing zero, which drivers may leave out.
pub fn zero_terminated<T: Fixed>(bytes: &[u8], layout: Layout) -> Result<Vec<T>, String> {
    list(without_terminator(T::ELEMENT, bytes, layout), layout)
}

pub(crate) fn without_terminator(element: Element, bytes: &[u8], layout: Layout) -> &[u8] {
    let size = element.size(layout);
    match bytes.split_at_checked(bytes.len().wrapping_sub(size)) {
        Some((rest, last))
            if rest.len().is_multiple_of(size) && last.iter().all(|byte| *byte == 0) =>
        {
            rest
        }
        _ => bytes,
    }
}

pub(crate) fn c_string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|byte| *byte == 0).next().unwrap_or_default()).into_owned()
}

/// Text up to the first NUL, if there is one.
pub fn text(bytes: &[u8], _: Layout) -> Result<String, String> {
    Ok(c_string(bytes))
}

/// Text that goes on after a NUL, as some build logs do.
pub fn log(bytes: &[u8], _: Layout) -> Result<String, String> {
    Ok(split(&String::from_utf8_lossy(bytes), |c| c == '\0', |part| part).join("\n"))
}

/// The parts that are not empty once they are trimmed.
fn split(text: &str, is_separator: fn(char) -> bool, trim: fn(&str) -> &str) -> Vec<String> {
    text.split(is_separator).map(trim).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

/// Names with any white space between them.
pub fn words(bytes: &[u8], _: Layout) -> Result<Vec<String>, String> {
    Ok(split(&c_string(bytes), char::is_whitespace, str::trim))
}

/// Names with semicolons between them.
pub fn names(bytes: &[u8], _: Layout) -> Result<Vec<String>, String> {
    Ok(split(&c_string(bytes), |c| c == ';', str::trim))
}

/// The texts that a reply of pointers led to, each followed by a NUL.
pub fn strings(bytes: &[u8], _: Layout) -> Result<Vec<String>, String> {
    Ok(bytes.split_inclusive(|byte| *byte == 0).map(c_string).collect())
}
