//! Prints a spec the way a person would write it: one line an item, lists one element a line.

use toml::{Spanned, Table, Value};

use crate::generator::{Error, Result, Spec, Text};

/// Text that comes from no file.
pub(crate) fn text(value: impl ToString) -> Text {
    Spanned::new(0..0, value.to_string())
}

pub(crate) fn expression(value: impl ToString) -> Spanned<Value> {
    Spanned::new(0..0, Value::String(value.to_string()))
}

/// `banner` is one line of comment.
pub(crate) fn to_toml(banner: &str, spec: &Spec) -> Result<String> {
    let mut out = format!("# {banner}\n");
    for (section, content) in &Table::try_from(spec).map_err(Error::new)? {
        let Value::Table(content) = content else { continue };
        if !content.values().all(Value::is_table) {
            out += &block(section, content);
            continue;
        }
        let items = content.iter().filter_map(|(name, item)| Some((name, item.as_table()?)));
        let (long, short): (Vec<_>, Vec<_>) =
            items.partition(|(_, item)| item.values().any(Value::is_array));
        if !short.is_empty() {
            out += &format!("\n[{section}]\n");
        }
        for (name, item) in short {
            let pairs: Vec<String> = item.iter().map(|(key, value)| pair(key, value)).collect();
            out += &format!("{name} = {{ {} }}\n", pairs.join(", "));
        }
        for (name, item) in long {
            out += &block(&format!("{section}.{name}"), item);
        }
    }
    Ok(out)
}

fn block(header: &str, table: &Table) -> String {
    let pairs: String = table.iter().map(|(key, value)| pair(key, value) + "\n").collect();
    format!("\n[{header}]\n{pairs}")
}

fn pair(key: &str, value: &Value) -> String {
    match value {
        Value::Array(elements) if elements.len() > 1 => {
            let lines: String =
                elements.iter().map(|element| format!("    {element},\n")).collect();
            format!("{key} = [\n{lines}]")
        }
        // Written bare, a number keeps its radix, which a TOML integer would lose.
        Value::String(number) if key.starts_with("value") && is_toml_integer(number) => {
            format!("{key} = {number}")
        }
        _ => format!("{key} = {value}"),
    }
}

fn is_toml_integer(text: &str) -> bool {
    match text.strip_prefix("0x") {
        Some(hex) => i64::from_str_radix(hex, 16).is_ok(),
        None => text.parse::<i64>().is_ok_and(|number| number.to_string() == text),
    }
}
