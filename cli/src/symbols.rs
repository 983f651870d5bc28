//! Every name that the specs know, with its value and notes.

use std::sync::LazyLock;

pub(crate) struct Symbol {
    pub(crate) name: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) c_type: &'static str,
    pub(crate) value: &'static str,
    pub(crate) notes: &'static str,
}

pub(crate) static SYMBOLS: LazyLock<Vec<Symbol>> = LazyLock::new(|| {
    let lines = include_str!("generated/symbols.tsv").lines();
    let rows = lines.filter_map(|line| match line.split('\t').collect::<Vec<&str>>()[..] {
        [name, kind, c_type, value, notes] => Some(Symbol { name, kind, c_type, value, notes }),
        _ => None,
    });
    rows.collect()
});

pub(crate) static EXTENSIONS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    SYMBOLS.iter().filter(|symbol| symbol.kind == "extension").map(|symbol| symbol.name).collect()
});
