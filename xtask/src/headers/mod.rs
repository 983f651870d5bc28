//! Reads C headers through bindgen: to check the bindings, and to turn a vendor's into a spec.

mod api;
mod clang;
mod compare;
mod constant_types;
mod import;
mod known;
mod layout;
mod macros;
mod syntax;
mod targets;
mod translate;
mod verify;

pub use import::import_header;
pub use verify::Headers;

/// A titled list of names, folded to fit a terminal. Nothing if there are none.
fn name_list(title: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const WIDTH: usize = 100;
    let (mut lines, mut count) = (Vec::<String>::new(), 0);
    for name in names {
        let name = name.as_ref();
        match lines.last_mut().filter(|line| line.len() + name.len() < WIDTH) {
            Some(line) => *line += &format!(" {name}"),
            None => lines.push(format!("  {name}")),
        }
        count += 1;
    }
    if count == 0 { String::new() } else { format!("\n{title} ({count}):\n{}", lines.join("\n")) }
}
