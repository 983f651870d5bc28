//! Takes users' names out of the findings, which people paste into bug reports. The rest of a path
//! stays, since it is the diagnosis.

use std::env;
use std::path::PathBuf;

use serde_json::Value;

use crate::paths::replace_private_paths;

const STAND_IN: &str = "(user)";
const SEPARATORS: [char; 2] = ['/', '\\'];

/// The names of whoever runs the doctor, or `None` if nothing is to be hidden.
pub(super) struct Privacy(Option<Vec<String>>);

impl Privacy {
    pub(super) fn new(keeps_identifiers: bool) -> Self {
        // A service's home may be `/tmp`.
        let home = env::home_dir().filter(|home: &PathBuf| home.iter().count() > 2);
        let of_home = home.and_then(|home: PathBuf| Some(home.file_name()?.to_str()?.to_owned()));
        let names = ["USER", "USERNAME", "LOGNAME"].map(env::var).into_iter().flatten();
        let names = of_home.into_iter().chain(names).filter(|name: &String| !name.is_empty());
        Self((!keeps_identifiers).then(|| names.collect()))
    }

    pub(super) fn text(&self, text: &str) -> String {
        let Some(names) = &self.0 else { return text.to_owned() };
        replace_private_paths(text, |path: &str| -> String {
            let (mut shown, mut parent) = (String::new(), "");
            for part in path.split_inclusive(SEPARATORS) {
                match name_length(parent, part, names) {
                    0 => shown += part,
                    length => shown.extend([STAND_IN, &part[length..]]),
                }
                parent = part;
            }
            shown
        })
    }

    pub(super) fn json(&self, json: &mut Value) {
        match json {
            Value::String(text) => *text = self.text(text),
            Value::Array(items) => items.iter_mut().for_each(|item: &mut Value| self.json(item)),
            Value::Object(fields) => fields.values_mut().for_each(|one: &mut Value| self.json(one)),
            _ => {}
        }
    }
}

/// How many bytes at the start of `part` name a user. It may go on into the words after the path.
fn name_length(parent: &str, part: &str, names: &[String]) -> usize {
    let parent = parent.trim_end_matches(SEPARATORS).to_ascii_lowercase();
    let ends: &[char] = match parent.as_str() {
        "home" => &['/', '\\', ':', '"', ' '],
        // On Windows a name may have spaces.
        "users" => &['/', '\\', ':', '"'],
        _ => {
            let starts_part = |name: &&String| -> bool {
                part.split_at_checked(name.len()).is_some_and(|(start, rest): (&str, &str)| {
                    start.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_alphanumeric)
                })
            };
            return names.iter().filter(starts_part).map(String::len).max().unwrap_or(0);
        }
    };
    part.find(ends).unwrap_or(part.len())
}
