//! The weakest requirement under which a program builds and its kernels can be launched.
//!
//! It starts from a device that defines no more macros than the program insists on. Each further
//! macro that the program tests may lift a need of that reading, or bring needs of its own.

use std::rc::Rc;

use super::dialect::{DEFAULT_LANGUAGE, DEVICE_VERSION, Predefined, Switch, Target};
use super::finding::{self, Finding, Kind, Need, Remark};
use super::options;
use super::reading::Reading;
use super::request::Kernels;
use super::survey::Survey;
use crate::error::{Error, Result};

/// A requirement cannot be empty, and every device meets this one.
const ANY_DEVICE: &str = "version >= 1.0";

/// What [`Kernels::needs`] finds. Requirements are in the language of `opencl-caps`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Needs {
    /// For the whole program.
    pub requirement: String,
    /// Each kernel's name, and what it needs by itself.
    pub kernels: Vec<(String, String)>,
    /// Each term of those requirements, and where it comes from.
    pub terms: Vec<(String, Remark)>,
    /// What no requirement can settle, such as inline assembly.
    pub doubts: Vec<Remark>,
}

/// A need that holds unless a device meets one of some other requirements.
struct Term {
    finding: Finding,
    need: Need,
    unless: Vec<String>,
}

impl Term {
    fn new(finding: &Finding, unless: Vec<String>) -> Option<Self> {
        Some(Self { finding: finding.clone(), need: finding.need()?.clone(), unless })
    }

    /// For a test of the preprocessor, without which the program has this error.
    fn against(reading: &Reading, requirement: String) -> Option<Self> {
        let finding = reading.findings.iter().find(|one| one.is_error())?.clone();
        Some(Self { finding, need: Need::new(requirement, 0), unless: Vec::new() })
    }

    fn text(&self) -> String {
        [self.unless.clone(), vec![self.need.requirement()]].concat().join(" || ")
    }

    fn covers(&self, other: &Self) -> bool {
        self.need.covers(&other.need) && self.unless.iter().all(|one| other.unless.contains(one))
    }
}

impl Kernels {
    /// What the program needs of a device. Where it has a fallback, it needs only that.
    ///
    /// # Errors
    ///
    /// No device could run it; or as for [`Kernels::judge`].
    pub fn needs(&self) -> Result<Needs, Error> {
        Survey::run(self, |survey| {
            let of_options = options::findings(survey.program, survey.facts);
            refuse_forbidden(&of_options)?;
            if !options::is_readable(survey.program) {
                return Err(Error::new("only OpenCL C can be read, and not C++ for OpenCL"));
            }
            let (terms, readings) = terms(survey)?;
            finding::check(&readings[0].findings)?;
            refuse_forbidden(&readings[0].findings)?;
            let findings = of_options.iter().chain(readings.iter().flat_map(|one| &one.findings));
            let doubts = findings.filter(|one| matches!(one.kind, Kind::Doubt));
            let names = readings.iter().flat_map(|one| &one.kernels).map(|(name, _)| name);
            let own = |name: &String| {
                let is_own = |term: &&Term| term.finding.kernel.as_ref() == Some(name);
                (name.clone(), joined(terms.iter().filter(is_own)))
            };
            Ok(Needs {
                requirement: joined(terms.iter()),
                kernels: distinct(names.collect()).into_iter().map(own).collect(),
                terms: terms.iter().map(|term| (term.text(), term.finding.remark(""))).collect(),
                doubts: distinct(doubts.map(|one| one.remark("")).collect()),
            })
        })
    }
}

/// For a module of bindings, whose program `everything` has read without an error.
pub(super) fn requirement(survey: &mut Survey<'_>, everything: &Reading) -> Result<String> {
    let (mut terms, readings) = terms(survey)?;
    if readings[0].has_errors() {
        terms.extend(everything.findings.iter().filter_map(|one| Term::new(one, Vec::new())));
    }
    Ok(joined(terms.iter()))
}

fn refuse_forbidden(findings: &[Finding]) -> Result<()> {
    let first = findings.iter().find(|one| matches!(one.kind, Kind::Forbidden));
    first.map_or(Ok(()), |one| Err(finding::error_at(one.place.as_ref(), one.remark("").message)))
}

fn distinct<T: Clone + Eq + std::hash::Hash>(all: Vec<T>) -> Vec<T> {
    indexmap::IndexSet::<T>::from_iter(all).into_iter().collect()
}

fn joined<'a>(terms: impl Iterator<Item = &'a Term>) -> String {
    let mut kept: Vec<&Term> = Vec::new();
    for term in terms {
        if !kept.iter().any(|other| other.covers(term)) {
            kept.retain(|other| !term.covers(other));
            kept.push(term);
        }
    }
    kept.sort_by_key(|term| term.need.amount > 0);
    let is_one = kept.len() == 1;
    let texts = kept.iter().map(|term| term.text());
    let texts =
        texts.map(|text| if text.contains("||") && !is_one { format!("({text})") } else { text });
    texts.reduce(|all, next| all + " && " + &next).unwrap_or(ANY_DEVICE.to_owned())
}

/// Also the readings behind them. If the first has errors, no device that was tried is without.
fn terms(survey: &mut Survey<'_>) -> Result<(Vec<Term>, Vec<Rc<Reading>>)> {
    let language = survey.program.language.unwrap_or(DEFAULT_LANGUAGE);
    let of_options = options::findings(survey.program, survey.facts);
    loop {
        let mut switches = survey.switches(language);
        let count = switches.len();
        let weakest = Predefined::weakest(language);
        switches.retain(|one| one.is_certain);
        let switches = with_ranges_of_versions(survey, &weakest, switches)?;
        let (terms, readings) = under_switches(survey, &weakest, &switches)?;
        if survey.switches(language).len() == count {
            let of_options = of_options.iter().filter_map(|one| Term::new(one, Vec::new()));
            return Ok((of_options.chain(terms).collect(), readings));
        }
    }
}

/// Versions that the program treats alike become one switch. Those like the weakest's need none.
fn with_ranges_of_versions(
    survey: &mut Survey<'_>,
    weakest: &Predefined,
    switches: Vec<Switch>,
) -> Result<Vec<Switch>> {
    let (versions, mut others): (Vec<Switch>, Vec<Switch>) =
        switches.into_iter().partition(|one| one.name == DEVICE_VERSION);
    let (own, strongest) = (weakest.macros[DEVICE_VERSION], weakest.with(&others));
    let mut seen = Vec::new();
    // Only without `-cl-std` can a device be older than the language.
    for version in
        versions.iter().filter(|one| one.value >= own || survey.program.language.is_none())
    {
        let mut read = |start: &Predefined| -> Result<Option<*const Reading>> {
            let reading = survey.read(&start.with([version]), &Target::default())?;
            Ok((!reading.has_errors()).then_some(Rc::as_ptr(&reading)))
        };
        seen.push((version, [read(weakest)?, read(&strongest)?]));
    }
    let ranges = Vec::from_iter(seen.chunk_by(|one, next| one.1 == next.1));
    let bound =
        |operator: &str, range: &&[(&Switch, _)]| range[0].0.defined_if.replace("==", operator);
    for (at, range) in
        ranges.iter().enumerate().filter(|(_, range)| range.iter().all(|one| one.0.value != own))
    {
        let bounds =
            [(at > 0).then(|| bound(">=", range)), ranges.get(at + 1).map(|next| bound("<", next))];
        let defined_if = Vec::from_iter(bounds.into_iter().flatten()).join(" && ");
        others.push(Switch { defined_if, ..range[0].0.clone() });
    }
    Ok(others)
}

/// For a device that defines the macros that are `on`, and not the other `switches`.
fn read_with(
    survey: &mut Survey<'_>,
    weakest: &Predefined,
    switches: &[Switch],
    on: &[&Switch],
) -> Result<Rc<Reading>> {
    let predefined = weakest.with(on.iter().copied());
    let reading = survey.read(&predefined, &Target::default())?;
    // A fallback for devices without `double` need not compile on those that have it.
    let is_off = |names: &&Vec<String>| {
        switches.iter().any(|one| names.contains(&one.name))
            && !on.iter().any(|one| names.contains(&one.name))
    };
    let abilities = survey.facts.abilities.iter().map(|ability| &ability.clang);
    let without = abilities.filter(is_off).flatten().map(String::as_str).collect();
    if !reading.has_errors() {
        return Ok(reading);
    }
    survey.read(&predefined, &Target { without, ..Target::default() })
}

fn under_switches(
    survey: &mut Survey<'_>,
    weakest: &Predefined,
    switches: &[Switch],
) -> Result<(Vec<Term>, Vec<Rc<Reading>>)> {
    let mut read = |on: &[&Switch]| read_with(survey, weakest, switches, on);
    let (mut terms, mut required, all) = (Vec::new(), Vec::new(), Vec::from_iter(switches));
    if read(&[])?.has_errors() && !read(&all)?.has_errors() {
        for switch in switches.iter().filter(|one| one.name != DEVICE_VERSION) {
            let without = read(&Vec::from_iter(switches.iter().filter(|one| *one != switch)))?;
            if let Some(term) = Term::against(&without, switch.defined_if.clone()) {
                terms.push(term);
                required.push(switch);
            }
        }
    }
    let base = read(&required)?;
    let mut others = Vec::new();
    for switch in switches.iter().filter(|one| !required.contains(one)) {
        others.push((vec![switch], read(&[&required[..], &[switch]].concat())?));
    }
    // Two macros may be needed together to reach a branch.
    let features = Vec::from_iter(switches.iter().filter(|one| one.name != DEVICE_VERSION));
    let together = read(&features)?;
    if !Rc::ptr_eq(&together, &base) && !others.iter().any(|(_, one)| Rc::ptr_eq(one, &together)) {
        others.push((features, together));
    }
    Ok(compare(base, others, &required, terms))
}

/// A reading, with the macros that it has beyond the first one's.
type Variant<'a> = (Vec<&'a Switch>, Rc<Reading>);

/// Adds to `terms` what `base` needs, and how the `others` differ from it.
fn compare(
    base: Rc<Reading>,
    others: Vec<Variant<'_>>,
    required: &[&Switch],
    mut terms: Vec<Term>,
) -> (Vec<Term>, Vec<Rc<Reading>>) {
    let (working, failing): (Vec<Variant<'_>>, Vec<Variant<'_>>) =
        others.into_iter().partition(|(_, one)| !one.has_errors());
    let is_open = |finding: &&Finding, on: &[&Switch]| {
        let is_implied =
            |need: &Need| required.iter().chain(on).any(|one| need.is_implied_by(&one.name));
        finding.need().is_some_and(|need| !is_implied(need))
    };
    let has = |reading: &Reading, finding: &Finding| {
        let is_same = |(own, need): (&Need, &Need)| own.covers(need);
        reading.findings.iter().any(|own| own.need().zip(finding.need()).is_some_and(is_same))
    };

    let mut readings = Vec::from_iter(working.iter().map(|(_, reading)| reading.clone()));
    if base.has_errors() && !working.is_empty() {
        let choices = Vec::from_iter(working.iter().map(|(on, _)| test(on)));
        terms.extend(Term::against(&base, choices.join(" || ")));
    } else if base.has_errors() {
        return (terms, vec![base]);
    } else {
        readings.insert(0, base.clone());
        terms
            .extend(failing.iter().filter_map(|(on, reading)| Term::against(reading, negated(on))));
        for finding in base.findings.iter().filter(|one| is_open(one, &[])) {
            let lifting = working.iter().filter(|(_, reading)| !has(reading, finding));
            terms.extend(Term::new(finding, lifting.map(|(on, _)| test(on)).collect()));
        }
    }
    for (on, reading) in &working {
        for finding in reading.findings.iter().filter(|one| is_open(one, on)) {
            let is_everywhere = working.iter().all(|(_, other)| has(other, finding));
            match (base.has_errors(), is_everywhere) {
                (true, true) => terms.extend(Term::new(finding, Vec::new())),
                (false, true) if has(&base, finding) => {}
                _ if Rc::ptr_eq(reading, &base) => {}
                _ => terms.extend(Term::new(finding, vec![negated(on)])),
            }
        }
    }
    (terms, readings)
}

/// The requirement under which a device defines all of these.
fn test(on: &[&Switch]) -> String {
    Vec::from_iter(on.iter().map(|one| one.defined_if.as_str())).join(" && ")
}

fn negated(on: &[&Switch]) -> String {
    let test = test(on);
    match test.split(' ').collect::<Vec<&str>>()[..] {
        [word] => format!("!{word}"),
        [name, ">=", value] => format!("{name} < {value}"),
        [name, "<", value] => format!("{name} >= {value}"),
        _ => format!("!({test})"),
    }
}
