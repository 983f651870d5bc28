use std::fmt;
use std::sync::OnceLock;

use super::{Finding, Outcome, Requirement, evaluate};
use crate::Device;

/// Whether one device meets a requirement, and why not. It prints the device and the first 32
/// reasons.
#[derive(Clone)]
pub struct Verdict {
    device: Device,
    requirement: Requirement,
    outcome: Outcome,
    /// A snapshot may have thousands of devices and never changes, so theirs are made on demand.
    findings: OnceLock<Vec<Finding>>,
    /// Selection's findings, which follow those of the terms.
    rejections: Vec<Finding>,
}

impl Verdict {
    pub(super) fn of(requirement: &Requirement, device: &Device) -> Self {
        let mut findings = device.checked_source().source.is_live().then(Vec::new);
        Self {
            device: device.clone(),
            requirement: requirement.clone(),
            outcome: evaluate::outcome(requirement, device, findings.as_mut()),
            findings: findings.map(OnceLock::from).unwrap_or_default(),
            rejections: Vec::new(),
        }
    }

    /// The device that was checked.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// What the whole requirement comes to.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the outcome is [`Outcome::Met`].
    pub fn is_met(&self) -> bool {
        self.outcome == Outcome::Met
    }

    /// Every term, in the order written.
    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| {
            let mut findings = Vec::new();
            evaluate::outcome(&self.requirement, &self.device, Some(&mut findings));
            findings.extend_from_slice(&self.rejections);
            findings
        })
    }

    /// The terms that keep the requirement from being met. An unmet alternative to a met term
    /// is not one.
    pub fn reasons(&self) -> impl Iterator<Item = &Finding> {
        let findings = if self.is_met() { &[] } else { self.findings() };
        findings.iter().filter(|finding| finding.is_reason)
    }

    pub(crate) fn reject(&mut self, needed: String, found: String) {
        self.outcome = Outcome::Unmet;
        let finding = Finding { needed, found, outcome: Outcome::Unmet, is_reason: true };
        self.findings.get_mut().unwrap_or(&mut self.rejections).push(finding);
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 32;
        write!(f, "{} ({}): {}", self.device, self.device.platform(), self.outcome)?;
        // The findings go with the copy, so that printing every device does not keep them all.
        let copy = self.clone();
        let mut reasons = copy.reasons();
        reasons.by_ref().take(SHOWN).try_for_each(|reason| write!(f, "\n  {reason}"))?;
        match reasons.count() {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl fmt::Debug for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Verdict").field("device", &self.device).field("outcome", &self.outcome))
            .field("findings", &self.clone().findings())
            .finish()
    }
}
