//! `diff`: what changed between two machines. The order of platforms and devices is no change.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use opencl_caps::__private::Printable;
use opencl_caps::{Device, Error, Feature, OpenCl, Platform, QueryValue, Value};
use serde::Serialize;
use serde_json::json;

use crate::failure::Failure;
use crate::input;
use crate::screen::{BAD, GOOD, HEADING, LABEL, Screen, styled};
use crate::snapshot::{Identifiers, fit_to_pass_on, has_stand_ins};

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum Fact {
    Single(String),
    /// Names, whose order means nothing.
    Set(BTreeSet<String>),
}

/// One loader, platform or device that is not the same. Scripts rely on these keys.
#[derive(Serialize)]
struct Change {
    kind: &'static str,
    /// Its names, where it exists.
    before: Option<String>,
    after: Option<String>,
    facts: Vec<ChangedFact>,
}

#[derive(Serialize)]
struct ChangedFact {
    name: &'static str,
    before: Option<Fact>,
    after: Option<Fact>,
}

type Facts = BTreeMap<&'static str, Fact>;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// The earlier snapshot or report
    a: PathBuf,
    /// The later one [default: this machine, or --from]
    b: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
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
    let machines = [input::open(Some(&request.a))?, input::open(request.b.as_deref().or(from))?];
    // A stand-in can be compared only with another.
    let masks = machines.iter().flat_map(|one| &one.snapshot).any(has_stand_ins);
    let [before, after] = machines.each_ref().map(|one| match masks {
        true => {
            fit_to_pass_on(&one.cl, Identifiers::Alike).map(|file| OpenCl::from_snapshot(&file))
        }
        false => Ok(one.cl.clone()),
    });
    let changes = compare(&before?, &after?);
    if !changes.is_empty() {
        machines.iter().for_each(|one| one.note_gaps_among(|_| true));
    }
    if request.json {
        screen.json(&json!({ "same": changes.is_empty(), "changes": changes }));
    } else if changes.is_empty() {
        screen.line("No differences.");
    } else {
        changes.iter().for_each(|change| change.print(screen));
    }
    Ok(changes.is_empty())
}

fn compare(before: &OpenCl, after: &OpenCl) -> Vec<Change> {
    let mut changes =
        Vec::from_iter(Change::of("loader", (Some(before), Some(after)), |_| "", loader_facts));
    let [before, after] = [before, after].map(|cl| cl.platforms().unwrap_or_default());
    for (before, after) in pair_up(before, after, Platform::name) {
        let pair = (before.as_ref(), after.as_ref());
        changes.extend(Change::of("platform", pair, Platform::name, platform_facts));
        let (Some(before), Some(after)) = pair else { continue };
        let [before, after] =
            [before, after].map(|platform| platform.devices().unwrap_or_default());
        for (before, after) in pair_up(before, after, Device::name) {
            let pair = (before.as_ref(), after.as_ref());
            changes.extend(Change::of("device", pair, Device::name, device_facts));
        }
    }
    changes
}

/// By name. If one is left on each side, it was renamed, as PoCL's devices are by an upgrade.
fn pair_up<T>(before: Vec<T>, after: Vec<T>, name: fn(&T) -> &str) -> Vec<(Option<T>, Option<T>)> {
    let mut namesakes: BTreeMap<String, VecDeque<(usize, T)>> = BTreeMap::new();
    for (position, item) in after.into_iter().enumerate() {
        namesakes.entry(name(&item).to_owned()).or_default().push_back((position, item));
    }
    let mut pairs: Vec<(Option<T>, Option<T>)> = Vec::new();
    for item in before {
        let twin = namesakes.get_mut(name(&item)).and_then(VecDeque::pop_front);
        pairs.push((Some(item), twin.map(|(_, twin)| twin)));
    }
    let mut added: BTreeMap<usize, T> = namesakes.into_values().flatten().collect();
    let mut unpaired: Vec<&mut Option<T>> =
        pairs.iter_mut().map(|(_, twin)| twin).filter(|twin| twin.is_none()).collect();
    if let ([twin], 1) = (&mut unpaired[..], added.len()) {
        **twin = added.pop_first().map(|(_, item)| item);
    }
    pairs.extend(added.into_values().map(|item| (None, Some(item))));
    pairs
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

impl Change {
    fn of<T>(
        kind: &'static str,
        (before, after): (Option<&T>, Option<&T>),
        name: fn(&T) -> &str,
        facts_of: fn(&T) -> Facts,
    ) -> Option<Self> {
        let mut facts = Vec::new();
        if let (Some(before), Some(after)) = (before, after) {
            let (mut before, mut after) = (facts_of(before), facts_of(after));
            let names: BTreeSet<&'static str> =
                before.keys().chain(after.keys()).copied().collect();
            let pair =
                |name| ChangedFact { name, before: before.remove(name), after: after.remove(name) };
            facts = names.into_iter().map(pair).filter(|fact| fact.before != fact.after).collect();
            if facts.is_empty() {
                return None;
            }
        }
        let [before, after] = [before, after].map(|item| item.map(|item| name(item).to_owned()));
        Some(Self { kind, before, after, facts })
    }

    fn print(&self, screen: &mut Screen) {
        let (kind, title) = (self.kind, self.kind[..1].to_uppercase() + &self.kind[1..]);
        screen.line(match [&self.before, &self.after].map(|name| name.as_deref().map(Printable)) {
            [Some(was), Some(now)] if was.0 == now.0 => {
                styled(HEADING, format!("{title} {was}").trim_end())
            }
            [Some(was), Some(now)] => styled(HEADING, format_args!("{title} {was} -> {now}")),
            [Some(was), None] => styled(BAD, format_args!("- {kind} {was}")),
            [None, now] => styled(GOOD, format_args!("+ {kind} {}", now.unwrap_or(Printable("")))),
        });
        let shown = |fact: &Option<Fact>| -> String {
            match fact {
                None => "(absent)".to_owned(),
                Some(Fact::Single(text)) => text.clone(),
                Some(Fact::Set(items)) if items.is_empty() => "(none)".to_owned(),
                Some(Fact::Set(items)) => Vec::from_iter(items.iter().cloned()).join(", "),
            }
        };
        for ChangedFact { name, before: was, after: now } in &self.facts {
            let name = styled(LABEL, name);
            let (Some(Fact::Set(was)), Some(Fact::Set(now))) = (was, now) else {
                screen.line(format_args!("  {name}: {} -> {}", shown(was), shown(now)));
                continue;
            };
            screen.line(format_args!("  {name}"));
            was.difference(now)
                .for_each(|item| screen.line(styled(BAD, format_args!("    - {item}"))));
            now.difference(was)
                .for_each(|item| screen.line(styled(GOOD, format_args!("    + {item}"))));
        }
    }
}
