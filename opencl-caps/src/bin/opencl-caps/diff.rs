//! `diff`: what changed between two machines. The order of platforms and devices is no change.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt::Display;
use std::path::{Path, PathBuf};

use opencl_caps::__text::Printable;
use opencl_caps::{Device, Error, Feature, OpenCl, Platform, QueryValue, Value};

use crate::failure::Failure;
use crate::input;
use crate::screen::{BAD, GOOD, HEADING, LABEL, Screen, styled};

#[derive(PartialEq)]
enum Fact {
    Single(String),
    /// Names, whose order means nothing.
    Set(BTreeSet<String>),
}

type Facts = BTreeMap<&'static str, Fact>;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// The earlier snapshot or report
    a: PathBuf,
    /// The later one [default: this machine, or --from]
    b: Option<PathBuf>,
}

/// Returns whether they are the same.
pub(crate) fn run(
    request: &Request,
    from: Option<&Path>,
    screen: &mut Screen,
) -> Result<bool, Failure> {
    if request.b.is_some() && from.is_some() {
        return Err(Failure::BadInput(
            "give the later machine as B or with --from, not both".to_owned(),
        ));
    }
    Ok(print(&input::open(Some(&request.a))?, &input::open(request.b.as_deref().or(from))?, screen))
}

fn print(before: &OpenCl, after: &OpenCl, screen: &mut Screen) -> bool {
    let mut lines = changes("Loader", &loader_facts(before), &loader_facts(after));
    let [before, after] = [before, after].map(|cl| cl.platforms().unwrap_or_default());
    for pair in pair_up(before, after, Platform::name) {
        let (Some(before), Some(after)) = pair else {
            lines.push(presence("platform", pair));
            continue;
        };
        lines.extend(changes(
            &title("Platform", &before, &after),
            &platform_facts(&before),
            &platform_facts(&after),
        ));
        let [before, after] =
            [before, after].map(|platform| platform.devices().unwrap_or_default());
        for pair in pair_up(before, after, Device::name) {
            match pair {
                (Some(before), Some(after)) => {
                    lines.extend(changes(
                        &title("Device", &before, &after),
                        &device_facts(&before),
                        &device_facts(&after),
                    ));
                }
                _ => lines.push(presence("device", pair)),
            }
        }
    }
    if lines.is_empty() {
        screen.line("No differences.");
    }
    lines.iter().for_each(|line| screen.line(line));
    lines.is_empty()
}

/// By name. If one is left on each side, it was renamed, as PoCL's devices are by an upgrade.
fn pair_up<T>(before: Vec<T>, after: Vec<T>, name: fn(&T) -> &str) -> Vec<(Option<T>, Option<T>)> {
    let mut positions: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (position, item) in after.iter().enumerate() {
        positions.entry(name(item).to_owned()).or_default().push_back(position);
    }
    let mut after: Vec<Option<T>> = after.into_iter().map(Some).collect();
    let mut pairs: Vec<(Option<T>, Option<T>)> = Vec::new();
    for item in before {
        let twin = positions
            .get_mut(name(&item))
            .and_then(VecDeque::pop_front)
            .and_then(|position| after[position].take());
        pairs.push((Some(item), twin));
    }
    let mut added: Vec<T> = after.into_iter().flatten().collect();
    let mut unpaired: Vec<&mut Option<T>> =
        pairs.iter_mut().map(|(_, twin)| twin).filter(|twin| twin.is_none()).collect();
    if let ([twin], 1) = (&mut unpaired[..], added.len()) {
        **twin = added.pop();
    }
    pairs.extend(added.into_iter().map(|item| (None, Some(item))));
    pairs
}

fn title(kind: &str, before: &impl Display, after: &impl Display) -> String {
    let (before, after) = (before.to_string(), after.to_string());
    if before == after { format!("{kind} {before}") } else { format!("{kind} {before} -> {after}") }
}

fn presence<T: Display>(kind: &str, (before, after): (Option<T>, Option<T>)) -> String {
    let removed = before.map(|item| styled(BAD, format_args!("- {kind} {item}")));
    removed.or(after.map(|item| styled(GOOD, format_args!("+ {kind} {item}")))).unwrap_or_default()
}

fn failure<T>(label: &'static str, result: Result<T, Error>) -> Option<(&'static str, Fact)> {
    result.err().map(|error| (label, Fact::Single(error.to_string())))
}

fn loader_facts(cl: &OpenCl) -> Facts {
    let library = cl.library_path().map(|path| Printable(&path.to_string_lossy()).to_string());
    let loader = cl
        .loader_info()
        .map_or_else(|error| Some(error.to_string()), |loader| Some(loader?.to_string()));
    let known = [("library", library), ("loader", loader)].into_iter();
    known
        .filter_map(|(label, text)| Some((label, Fact::Single(text?))))
        .chain(failure("platforms", cl.platforms()))
        .collect()
}

fn platform_facts(platform: &Platform) -> Facts {
    query_facts(platform.values()).chain(failure("devices", platform.devices())).collect()
}

fn device_facts(device: &Device) -> Facts {
    let supported = Feature::all().filter(|feature| device.capabilities().supports(*feature));
    let features = Fact::Set(supported.map(|feature| feature.to_string()).collect());
    query_facts(device.values()).chain([("features", features)]).collect()
}

fn query_facts(values: Vec<QueryValue>) -> impl Iterator<Item = (&'static str, Fact)> {
    values.into_iter().map(|query| {
        let fact = match query.value() {
            Ok(Value::List(items)) if !matches!(items.first(), Some(Value::Integer(_))) => {
                Fact::Set(items.iter().map(Value::to_string).collect())
            }
            Ok(Value::Named(bits, names)) if names.is_flags => {
                Fact::Set(names.of(*bits).into_iter().filter(|_| *bits != 0).collect())
            }
            Ok(value) => Fact::Single(value.to_string()),
            Err(error) => Fact::Single(error.to_string()),
        };
        (query.name(), fact)
    })
}

fn changes(title: &str, before: &Facts, after: &Facts) -> Vec<String> {
    let shown = |fact: Option<&Fact>| -> String {
        match fact {
            None => "(absent)".to_owned(),
            Some(Fact::Single(text)) => text.clone(),
            Some(Fact::Set(items)) if items.is_empty() => "(none)".to_owned(),
            Some(Fact::Set(items)) => Vec::from_iter(items.iter().cloned()).join(", "),
        }
    };
    let mut lines = Vec::new();
    for name in before.keys().chain(after.keys()).collect::<BTreeSet<&&str>>() {
        match (before.get(name), after.get(name)) {
            (was, now) if was == now => {}
            (Some(Fact::Set(was)), Some(Fact::Set(now))) => {
                lines.push(format!("  {}", styled(LABEL, name)));
                lines.extend(
                    was.difference(now).map(|item| styled(BAD, format_args!("    - {item}"))),
                );
                lines.extend(
                    now.difference(was).map(|item| styled(GOOD, format_args!("    + {item}"))),
                );
            }
            (was, now) => {
                lines.push(format!("  {}: {} -> {}", styled(LABEL, name), shown(was), shown(now)))
            }
        }
    }
    if !lines.is_empty() {
        lines.insert(0, styled(HEADING, title));
    }
    lines
}
