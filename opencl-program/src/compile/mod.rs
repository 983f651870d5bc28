//! Compiles prepared sources, and makes the driver's answer point at the caller's files.

mod folder;
mod inputs;
mod paths;
mod prepared;
mod scratch;
mod search;
mod strays;
#[cfg(test)]
mod tests;

use folder::Folder;
use opencl_caps::Device;
pub(crate) use prepared::{Prepared, Request};
use search::Search;
use strays::Declared;

use crate::program::{Parts, ProgramObject};
use crate::source::{Failures, Output, Route};
use crate::{Context, DeviceBuild, Error, Origin};

impl Prepared<'_> {
    pub(crate) fn compile(
        &mut self,
        context: &Context,
        devices: &[Device],
    ) -> Result<Parts, Error> {
        scratch::remove_abandoned();
        let (options, bypasses_cache) = (self.request.options, self.bypasses_driver_cache());
        let (result, failures): (Result<Parts, Error>, &Failures) = match &mut self.route {
            Route::Inline(output, failures) => {
                (compile(context, devices, output, options), failures)
            }
            Route::HandOver(tree) => {
                // A driver's own cache can miss edits to headers, so the text differs each time.
                let is_trusted =
                    context.driver().quirks().notices_changed_includes && !bypasses_cache;
                let declared = Declared::new(self.stamps.iter().map(|(path, _)| path));
                let (sources, search) = (&self.request.sources, self.search);
                let attempt = |is_checked: bool| -> Result<Parts, Error> {
                    let mut output = Output::default();
                    if search != Search::Nothing && !is_trusted {
                        output.push(format!(
                            "typedef int opencl_program_{:032x};\n",
                            fastrand::u128(..)
                        ));
                    }
                    let folder =
                        Folder::new(tree, sources, search, &declared, is_checked, &mut output)?;
                    let options = format!("{}{options}", folder.options.text);
                    let mut result = compile(context, devices, &mut output, options.trim_end());
                    for build in builds_in(&mut result) {
                        build.log = folder.restore_paths(std::mem::take(&mut build.log));
                    }
                    result
                };
                let mut result = attempt(search == Search::Copies);
                let logs: String = builds_in(&mut result).iter().map(DeviceBuild::log).collect();
                if declared.has_read_original(&logs)? {
                    result = attempt(false);
                }
                (result, &tree.failures)
            }
        };
        result.map_err(|error| match &error {
            Error::Build { builds, .. } => {
                builds.iter().find_map(|build| failures.explain(&build.log)).unwrap_or(error)
            }
            _ => error,
        })
    }
}

fn compile(
    context: &Context,
    devices: &[Device],
    output: &mut Output,
    options: &str,
) -> Result<Parts, Error> {
    let object = ProgramObject::with_source(context, &mut output.text)?;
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
