//! Joins clang's reading of a program with what devices report.

use std::cell::RefCell;
use std::collections::HashMap;

use opencl_caps::{Device, Finding, Outcome, ParseRequirementError, Requirement};
use opencl_caps_generator::{Answer, Error, Judgement, Remark};
use serde_json::{Value, json};

use super::source::Source;

/// One for each device.
pub(super) fn on(source: &Source, devices: &[Device]) -> Result<Vec<Judgement>, Error> {
    let parsed: RefCell<HashMap<String, Result<Requirement, ParseRequirementError>>> =
        RefCell::default();
    source.kernels().judge(devices, |device, text| {
        match parsed.borrow_mut().entry(text.to_owned()).or_insert_with(|| text.parse()) {
            Ok(requirement) => answer(requirement, device),
            Err(mistake) => Answer::Unknown(mistake.to_string()),
        }
    })
}

fn answer(requirement: &Requirement, device: &Device) -> Answer {
    let verdict = requirement.check(device);
    let decisive = verdict.reasons().find(|reason| reason.outcome() == verdict.outcome());
    let found = decisive.map_or("", Finding::found);
    // A size is followed by its bytes.
    let size = found.split_once("iB (").map(|(number, _)| format!("{number}iB"));
    let found = size.unwrap_or(found.to_owned());
    match verdict.outcome() {
        Outcome::Met => Answer::Met,
        Outcome::Unmet => Answer::Unmet(found),
        Outcome::Unknown => Answer::Unknown(found),
    }
}

pub(super) fn remark_json(Remark { kernel, file, line, message, .. }: &Remark) -> Value {
    json!({ "kernel": kernel, "file": file, "line": line, "message": message })
}
