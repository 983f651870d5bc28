//! Holds a program against devices.

use std::fmt;

use super::dialect::{DEFAULT_LANGUAGE, Predefined, Switch, Target, Version};
use super::finding::{Finding, Kind, Need, Remark};
use super::options;
use super::request::Kernels;
use super::survey::Survey;
use crate::error::{Error, Result};

/// Whether a device meets a requirement. The text says what it has, or why that is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It does.
    Met,
    /// It does not.
    Unmet(String),
    /// Its driver or its report does not tell.
    Unknown(String),
}

/// Whether a device will run a program, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No obstacle is known.
    Clear,
    /// A fact of the device is missing, or only its own compiler can judge.
    Unknown,
    /// The program needs something that the device does not report.
    Blocked,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What [`Kernels::judge`] says of one device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The worst that any obstacle comes to.
    pub verdict: Verdict,
    /// Those that lead to the verdict.
    pub obstacles: Vec<Remark>,
}

type Ask<'a> = &'a dyn Fn(&str) -> Answer;

impl Kernels {
    /// Reads the program as the compiler of each device would, and says what stands in its way
    /// there. `ask` tells whether a device meets a requirement in the language of `opencl-caps`.
    ///
    /// # Errors
    ///
    /// Clang is missing, a source cannot be read, or a limit is passed. A mistake in a source is an
    /// obstacle, and no error.
    pub fn judge<D>(
        &self,
        devices: &[D],
        ask: impl Fn(&D, &str) -> Answer,
    ) -> Result<Vec<Judgement>, Error> {
        Survey::run(self, |survey| {
            devices.iter().map(|device| judge(survey, &|text| ask(device, text))).collect()
        })
    }
}

fn judge(survey: &mut Survey<'_>, ask: Ask<'_>) -> Result<Judgement> {
    let compiler = Finding::new(Kind::Need(Need::new("c_std >= 1.0", 0)), None, "needs a compiler");
    let mut findings = options::findings(survey.program, survey.facts);
    findings.extend(survey.program.language.is_none().then_some(compiler));
    let of_options = weigh(&findings, ask);
    if of_options.verdict == Verdict::Blocked || !options::is_readable(survey.program) {
        return Ok(of_options);
    }
    let older = [((1, 0), "c_version < 1.1"), ((1, 1), "c_version < 1.2")];
    let own = older.into_iter().find(|(_, test)| ask(test) == Answer::Met).map(|found| found.0);
    let language = survey.program.language.or(own).unwrap_or(DEFAULT_LANGUAGE);
    loop {
        let switches = survey.switches(language);
        let of_source = with_switches(survey, language, &switches, ask)?;
        // Otherwise a file that only this device includes has tested for more.
        if survey.switches(language).len() == switches.len() {
            return Ok(worst([of_options, of_source]));
        }
    }
}

/// A macro that the device may or may not define is tried both ways.
fn with_switches(
    survey: &mut Survey<'_>,
    language: Version,
    switches: &[Switch],
    ask: Ask<'_>,
) -> Result<Judgement> {
    let (mut defined, mut uncertain) = (Vec::new(), Vec::new());
    for switch in switches {
        match ask(&switch.defined_if) {
            Answer::Met if switch.is_certain => defined.push(switch),
            Answer::Unmet(_) => {}
            _ => uncertain.push(switch),
        }
    }
    let predefined = Predefined::weakest(language).with(defined);
    let plain = read_and_weigh(survey, &predefined, ask)?;
    let together = (uncertain.len() > 1).then(|| uncertain.clone());
    for tried in uncertain.iter().map(|one| vec![*one]).chain(together) {
        let other = read_and_weigh(survey, &predefined.with(tried.iter().copied()), ask)?;
        if other.verdict != plain.verdict {
            let names = Vec::from_iter(tried.iter().map(|one| one.name.as_str())).join("`, `");
            let mut obstacles = worst([plain, other]).obstacles;
            for obstacle in &mut obstacles {
                obstacle.message +=
                    &format!(", depending on whether its compiler defines `{names}`");
            }
            return Ok(Judgement { verdict: Verdict::Unknown, obstacles });
        }
    }
    Ok(plain)
}

fn read_and_weigh(
    survey: &mut Survey<'_>,
    predefined: &Predefined,
    ask: Ask<'_>,
) -> Result<Judgement> {
    let mut target =
        Target { is_32_bit: ask("address_bits == 32") == Answer::Met, ..Target::default() };
    let reading = survey.read(predefined, &target)?;
    if !reading.has_errors() {
        return Ok(weigh(&reading.findings, ask));
    }
    // A call that is ambiguous beside `double` is not without it, for example.
    let lacks =
        survey.facts.abilities.iter().filter(|one| matches!(ask(&one.needs), Answer::Unmet(_)));
    target.without = lacks.flat_map(|one| &one.clang).map(String::as_str).collect();
    let own = survey.read(predefined, &target)?;
    let others = reading.findings.iter().filter(|one| !one.is_error());
    let findings = others.chain(own.findings.iter().filter(|one| one.is_error()));
    Ok(weigh(&Vec::from_iter(findings.cloned()), ask))
}

fn weigh(findings: &[Finding], ask: Ask<'_>) -> Judgement {
    let mut obstacles: Vec<(Verdict, &Finding, String)> = Vec::new();
    for finding in findings {
        let (verdict, ending) = match &finding.kind {
            // The need at that place says it better.
            Kind::Error { .. }
                if obstacles.iter().any(|(verdict, other, _)| {
                    *verdict == Verdict::Blocked && other.place == finding.place
                }) =>
            {
                continue;
            }
            Kind::Error { .. } | Kind::Forbidden => (Verdict::Blocked, String::new()),
            Kind::DoubtWhere(test) if matches!(ask(test), Answer::Unmet(_)) => continue,
            Kind::Doubt | Kind::DoubtWhere(_) => (Verdict::Unknown, String::new()),
            Kind::Need(need) => match ask(&need.requirement()) {
                Answer::Met => continue,
                Answer::Unmet(found) => {
                    (Verdict::Blocked, format!("; the device {}", lack(need, &found)))
                }
                Answer::Unknown(why) => {
                    (Verdict::Unknown, format!("; `{}` is unknown: {why}", need.requirement()))
                }
            },
        };
        obstacles.push((verdict, finding, ending));
        if obstacles.len() == MAX_OBSTACLES && obstacles.iter().any(|one| one.0 == Verdict::Blocked)
        {
            break;
        }
    }
    worst(obstacles.iter().map(|(verdict, finding, ending)| Judgement {
        verdict: *verdict,
        obstacles: vec![finding.remark(ending)],
    }))
}

/// Far more than anybody reads. A broken source can have an error on every line.
const MAX_OBSTACLES: usize = 1000;

fn lack(need: &Need, found: &str) -> String {
    match need.fact.and_then(|fact| fact.lack.clone()) {
        Some(lack) => lack,
        None if need.amount > 0 || need.form.starts_with("c_") => format!("has {found}"),
        None => format!("does not report {}", need.requirement().replace("||", "or")),
    }
}

fn worst(parts: impl IntoIterator<Item = Judgement>) -> Judgement {
    let parts = Vec::from_iter(parts);
    let verdict = parts.iter().map(|part| part.verdict).max().unwrap_or(Verdict::Clear);
    let decisive = parts.into_iter().filter(|part| part.verdict == verdict);
    Judgement { verdict, obstacles: decisive.flat_map(|part| part.obstacles).collect() }
}
