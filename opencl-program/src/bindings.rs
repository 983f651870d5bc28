//! What generated kernel bindings call, and how a device comes to confirm them.

use std::collections::BTreeSet;
use std::fmt;

use opencl_caps::{ArgAddressQualifier, ArgTypeQualifier, Device};

use crate::{Error, Kernel, Parameter, Program};

/// What logs call the checks, which are compiled after the sources.
pub(crate) const CHECKS_NAME: &str = "<bindings>";

/// An array cannot have a negative length. Each is named after its line.
const PREAMBLE: &str = "\
#define OPENCL_BINDINGS_JOIN(line) opencl_bindings_check_##line
#define OPENCL_BINDINGS_NAME(line) OPENCL_BINDINGS_JOIN(line)
#define OPENCL_BINDINGS_ASSERT(ok) typedef char OPENCL_BINDINGS_NAME(__LINE__)[(ok) ? 1 : -1];
";

/// Clang reports 19 errors, and counts "too many errors" as its twentieth.
const USUAL_ERROR_LIMIT: usize = 19;

/// A complaint, and OpenCL C that does not compile where the complaint is true.
type Check = (&'static str, &'static str);

/// A parameter's name, its address space if it is a pointer, and its type's name if that is known.
type Expected = (&'static str, &'static str, &'static str);

/// What one generated module assumes of its program.
#[derive(Debug)]
pub struct Interface {
    /// These come first, and the last of them may undefine macros.
    constants: &'static [Check],
    types: &'static [&'static [Check]],
    kernels: &'static [KernelInterface],
}

/// What it assumes of one kernel.
#[derive(Debug)]
pub struct KernelInterface {
    name: &'static str,
    parameters: &'static [Expected],
    /// The parameters that take a union by value, or a packed struct with a field that is not aligned.
    delicate: &'static [&'static str],
    /// By their positions in the interface.
    types: &'static [usize],
    /// The last is the kernel's declaration.
    checks: &'static [Check],
}

impl KernelInterface {
    /// From the generator's tables.
    pub const fn new(
        name: &'static str,
        parameters: &'static [Expected],
        delicate: &'static [&'static str],
        types: &'static [usize],
        checks: &'static [Check],
    ) -> Self {
        Self { name, parameters, delicate, types, checks }
    }

    /// The first parameter that the driver describes otherwise. Drivers spell types in their own
    /// ways, so this only explains a declaration that has failed.
    fn first_difference(&self, found: &[Parameter]) -> Option<String> {
        let is_alike = |(name, space, type_name): &Expected, found: &Parameter| -> bool {
            let found_type = found.type_name().unwrap_or(type_name).trim_end_matches(['*', ' ']);
            let is_same_type = found_type.rsplit(' ').next() == type_name.rsplit(' ').next();
            found.name().is_none_or(|found| found.ends_with(name))
                && (type_name.is_empty() || is_same_type)
                && (space.is_empty() && type_name.is_empty()
                    || space_of(found).is_none_or(|found| found == *space))
        };
        let same = self.parameters.iter().zip(found).take_while(|(one, two)| is_alike(one, two));
        let index = same.count();
        let declared = |found: &Parameter| -> String {
            let is_const =
                found.type_qualifier().is_some_and(|q| q.contains(ArgTypeQualifier::CONST));
            let words =
                [space_of(found), is_const.then_some("const"), found.type_name(), found.name()];
            Vec::from_iter(words.into_iter().flatten()).join(" ").trim_start().to_owned()
        };
        Some(match (self.parameters.get(index), found.get(index).map(declared)) {
            (Some((name, ..)), Some(found)) => format!("parameter `{name}` is `{found}` there"),
            (Some((name, ..)), None) => format!("parameter `{name}` is missing there"),
            (None, found) => format!("it also takes `{}` there", found?),
        })
    }
}

fn space_of(parameter: &Parameter) -> Option<&'static str> {
    Some(match parameter.address_qualifier()? {
        ArgAddressQualifier::GLOBAL => "global",
        ArgAddressQualifier::CONSTANT => "constant",
        ArgAddressQualifier::LOCAL => "local",
        _ => "",
    })
}

impl Interface {
    /// From the generator's tables.
    pub const fn new(
        constants: &'static [Check],
        types: &'static [&'static [Check]],
        kernels: &'static [KernelInterface],
    ) -> Self {
        Self { constants, types, kernels }
    }

    /// The kernel at this position, from a program of [`Interface::builder`].
    ///
    /// # Errors
    ///
    /// The program is another, or lacks the kernel, or has its parameters in another order; or the
    /// driver would misread one of them.
    pub fn kernel(&self, program: &Program, index: usize) -> Result<Kernel, Error> {
        let is_own = program.interface() == Some(std::ptr::from_ref(self).addr());
        let expected =
            self.kernels.get(index).filter(|_| is_own).ok_or_else(|| Error::Bindings {
                problem: "the program does not come from this module's `builder`".to_owned(),
            })?;
        let kernel = program.kernel(expected.name)?;
        let quirks = program.context().driver().quirks();
        if let Some(name) = expected.delicate.first().filter(|_| quirks.misreads_values) {
            let problem = format!(
                "this driver misreads the union or packed struct in parameter `{name}` of kernel `{}`; pass it in a buffer",
                expected.name
            );
            return Err(Error::Bindings { problem });
        }
        let prefix = quirks.builtin_prefix.unwrap_or_default();
        let declared = |found: &str| expected.parameters.iter().find(|one| one.0 == found);
        // A declaration cannot tell two parameters of one type apart.
        for (found, (name, ..)) in kernel.parameters().iter().zip(expected.parameters) {
            let found = found.name().unwrap_or(name);
            let found = declared(found).or_else(|| declared(found.strip_prefix(prefix)?));
            if let Some((found, ..)) = found.filter(|found| found.0 != *name) {
                let kernel = expected.name;
                let problem = format!("kernel `{kernel}` has `{found}` in the place of `{name}`");
                return Err(Error::Bindings { problem });
            }
        }
        Ok(kernel)
    }

    /// `build` compiles the sources with the checks that it is given, or without any.
    pub(crate) fn confirm(
        &self,
        build: impl Fn(Option<String>) -> Result<Program, Error>,
    ) -> Result<Program, Error> {
        let mut checks = self.checks(|_| true);
        let mut failure = match build(Some(text(&checks))) {
            Err(failure @ Error::Build { .. }) => failure,
            settled => return settled,
        };
        // Its errors are the sources' own. Without any, it shows what the device does have.
        let unchecked = build(None)?;
        // A kernel or an enum may be there only for devices that have an extension.
        let mut wanted = self.checks(|name| unchecked.known_as(name).is_some());
        loop {
            let undeclared = Vec::from_iter(
                complaints(&failure, &checks).filter(|one| one.is_undeclared).map(|one| one.check),
            );
            wanted.retain(|check| !(undeclared.contains(check) && self.constants.contains(check)));
            if wanted.len() == checks.len() {
                break;
            }
            checks.clone_from(&wanted);
            failure = match build(Some(text(&checks))) {
                Err(failure @ Error::Build { .. }) => failure,
                settled => return settled,
            };
        }
        // A compiler stops after some errors, so the rest needs another build without those checks.
        let mut problems = Vec::new();
        loop {
            let failed = Vec::from_iter(complaints(&failure, &checks));
            problems.extend(failed.iter().map(|one| self.explain(one, &unchecked)));
            let (count, failed) =
                (checks.len(), Vec::from_iter(failed.iter().map(|one| one.check)));
            checks.retain(|check| !failed.contains(check));
            let was_cut = failed.len() >= USUAL_ERROR_LIMIT && checks.len() < count;
            match was_cut.then(|| build(Some(text(&checks)))) {
                Some(Err(more @ Error::Build { .. })) => failure = more,
                _ => break,
            }
        }
        problems.dedup();
        Err(if problems.is_empty() {
            failure
        } else {
            Error::Bindings { problem: listed(&problems) }
        })
    }

    fn checks(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&'static Check> {
        let kernels = || self.kernels.iter().filter(|kernel| is_wanted(kernel.name));
        let types = BTreeSet::from_iter(kernels().flat_map(|kernel| kernel.types));
        let types = types.into_iter().filter_map(|index| self.types.get(*index).copied());
        let groups = types.chain(kernels().map(|kernel| kernel.checks));
        self.constants.iter().chain(groups.flatten()).collect()
    }

    fn explain(&self, complaint: &Complaint<'_>, unchecked: &Program) -> (Device, String) {
        let Complaint { device, check: failed, .. } = complaint;
        let kernel = self.kernels.iter().find(|kernel| kernel.checks.last() == Some(failed));
        let detail = kernel.and_then(|kernel| {
            kernel.first_difference(unchecked.kernel(kernel.name).ok()?.parameters())
        });
        let detail = detail.map(|detail| format!("; {detail}")).unwrap_or_default();
        ((*device).clone(), format!("{}{detail}", failed.0))
    }
}

/// A line for each, which names the device where that changes.
fn listed(problems: &[(Device, String)]) -> String {
    let of_device = |same: &[(Device, String)]| -> String {
        let lines = Vec::from_iter(same.iter().map(|(_, problem)| problem.as_str()));
        format!("on {}, {}", same[0].0, lines.join("\n  and "))
    };
    Vec::from_iter(problems.chunk_by(|one, next| one.0 == next.0).map(of_device)).join("\n  ")
}

fn text(checks: &[&Check]) -> String {
    checks.iter().fold(PREAMBLE.to_owned(), |text, (_, code)| text + code + "\n")
}

/// An error that a device's compiler has with one of the checks.
struct Complaint<'a> {
    device: &'a Device,
    check: &'static Check,
    is_undeclared: bool,
}

fn complaints<'a>(
    failure: &'a Error,
    checks: &[&'static Check],
) -> impl Iterator<Item = Complaint<'a>> {
    let builds = if let Error::Build { builds, .. } = failure { &builds[..] } else { &[] };
    let by_line = checks.iter().flat_map(|check| check.1.split('\n').map(|_| *check));
    let by_line = Vec::from_iter(by_line);
    let lines = builds.iter().flat_map(|build| build.log().lines().map(move |line| (build, line)));
    let errors = lines.filter(|(_, line)| line.to_lowercase().contains("error"));
    errors.filter_map(move |(build, line)| {
        let (_, rest) = line.split_once(CHECKS_NAME)?;
        let digits = rest.split(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty())?;
        let index = digits.parse::<usize>().ok()?.checked_sub(1 + PREAMBLE.lines().count())?;
        let is_undeclared = rest.contains("undeclared identifier");
        Some(Complaint { device: build.device(), check: by_line.get(index)?, is_undeclared })
    })
}

/// Bytes of a generated struct that no field has. A device may write anything to them, so they
/// take no part in comparisons.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Padding<const N: usize>([u8; N]);

impl<const N: usize> Padding<N> {
    /// What the host writes.
    pub const ZERO: Self = Self([0; N]);
}

impl<const N: usize> PartialEq for Padding<N> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<const N: usize> fmt::Debug for Padding<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
