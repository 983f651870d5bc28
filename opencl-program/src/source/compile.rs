//! Compiles prepared sources, and makes the driver's answer point at the caller's files.

use std::path::Path;

use opencl_caps::Device;

use super::Sources;
use super::delegate::Delegated;
use super::expand::{Expansion, Lessons, Trap, expand};
use super::files::Files;
use super::output::Output;
use crate::program::{Parts, ProgramObject};
use crate::{Context, DeviceBuild, Error, Origin};

/// Sources that have been read, and can be hashed and then compiled without another look at disk.
pub(crate) struct Prepared {
    files: Files,
    expansion: Expansion,
}

impl Prepared {
    /// `opaque_options` says why the options make the driver read files, if they do.
    pub(crate) fn new(sources: Sources, opaque_options: Option<String>) -> Result<Self, Error> {
        let mut files = Files::new(sources);
        let expansion = match opaque_options {
            None => expand(&mut files, &Lessons::default())?,
            Some(why) => Expansion::left_to_driver(why),
        };
        Ok(Self { files, expansion })
    }

    /// The text that decides what is compiled, or why no text does.
    pub(crate) fn whole_text(&self) -> Result<&[u8], &str> {
        let Expansion { opaque, clock, output, .. } = &self.expansion;
        opaque.as_deref().or(clock.as_deref()).map_or(Ok(&output.text), Err)
    }

    pub(crate) fn into_text(self) -> Vec<u8> {
        self.expansion.output.text
    }

    pub(crate) fn has_read(&self, path: &Path) -> bool {
        self.files.has_read(path)
    }

    pub(crate) fn compile(
        mut self,
        context: &Context,
        devices: &[Device],
        options: &str,
    ) -> Result<Parts, Error> {
        let mut lessons = Lessons::default();
        while self.expansion.opaque.is_none() {
            let error = match compile(context, devices, &self.expansion.output, options) {
                Ok(parts) => return Ok(Parts { source: Some(self.into_text()), ..parts }),
                Err(error) => error,
            };
            let Error::Build { builds, .. } = &error else { return Err(error) };
            let sprung: Vec<&Trap> =
                builds.iter().flat_map(|build| self.expansion.sprung(&build.log)).collect();
            // Only the first is sure to be no consequence of another.
            let Some((first, others)) = sprung.split_first() else { return Err(error) };
            if !lessons.learn(first) {
                return Err(first.error());
            }
            others.iter().for_each(|trap| _ = lessons.learn(trap));
            self.expansion = expand(&mut self.files, &lessons)
                .map_err(|limit| if first.is_recursion() { first.error() } else { limit })?;
        }
        let delegated = Delegated::new(&mut self.files, context.driver().quirks())?;
        let options = format!("{}{options}", delegated.options);
        let mut result = compile(context, devices, &delegated.output, &options);
        for build in builds_in(&mut result) {
            build.log = delegated.restore_paths(std::mem::take(&mut build.log));
        }
        Ok(Parts { source: Some(delegated.output.text), ..result? })
    }
}

fn compile(
    context: &Context,
    devices: &[Device],
    output: &Output,
    options: &str,
) -> Result<Parts, Error> {
    let object = ProgramObject::with_source(context, &output.text)?;
    let mut result = object.build(devices, options, Origin::Source).and_then(|()| {
        let builds = object.reports(devices, Origin::Source);
        Parts::new(object, builds)
    });
    let is_shared_failure = result.is_err() && devices.len() > 1;
    for build in builds_in(&mut result) {
        // PoCL stops at the first device that fails, and leaves the others without a log.
        if is_shared_failure && build.log.trim().is_empty() {
            let mut alone = compile(context, std::slice::from_ref(&build.device), output, options);
            builds_in(&mut alone).iter().for_each(|own| build.clone_from(own));
        } else if let Some(sent_name) = context.driver().quirks().source_name_in_logs {
            build.log = output.locate(&build.log, sent_name);
        }
    }
    result
}

pub(crate) fn builds_in(result: &mut Result<Parts, Error>) -> &mut [DeviceBuild] {
    match result {
        Ok(Parts { builds, .. }) | Err(Error::Build { builds, .. }) => builds,
        Err(_) => &mut [],
    }
}
