//! `opencl-program needs`.

use opencl_caps_generator::Remark;
use serde_json::{Value, json};

use super::judge::remark_json;
use super::source::Source;
use crate::failure::Failure;
use crate::screen::{Screen, complain};

/// Returns whether any device could run the program.
pub(super) fn run(source: &Source, as_json: bool, screen: &mut Screen) -> Result<bool, Failure> {
    let needs = match source.kernels().needs() {
        Ok(needs) => needs,
        // A line is a mistake in the program; anything else, one in the command.
        Err(error) if error.line().is_some() => {
            complain(error);
            return Ok(false);
        }
        Err(error) => return Err(Failure::Kernels(error)),
    };
    if !as_json {
        screen.line(&needs.requirement);
        needs.doubts.iter().for_each(|doubt| complain(format_args!("note: {doubt}")));
        return Ok(true);
    }
    let terms_of = |kernel: Option<&String>| -> Vec<Value> {
        let term = |(text, remark): &(String, Remark)| -> Value {
            let mut term = remark_json(remark);
            term["term"] = json!(text);
            term
        };
        needs
            .terms
            .iter()
            .filter(|(_, remark)| remark.kernel.as_ref() == kernel)
            .map(term)
            .collect()
    };
    let kernels = needs.kernels.iter().map(|(name, requirement)| {
        json!({ "name": name, "requirement": requirement, "terms": terms_of(Some(name)) })
    });
    screen.json(&json!({
        "requirement": needs.requirement,
        "kernels": Vec::from_iter(kernels),
        "terms": terms_of(None),
        "doubts": Vec::from_iter(needs.doubts.iter().map(remark_json)),
    }));
    Ok(true)
}
