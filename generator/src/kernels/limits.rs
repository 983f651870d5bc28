//! What a kernel takes of the things that a device has only so much of.

use std::collections::{HashMap, HashSet};

use clang::{Entity, EntityKind, TypeKind};
use indexmap::IndexSet;

use super::compiler::{Space, place, printed, space_of};
use super::finding::{Finding, Kind, Need};
use super::graph::Graph;
use crate::c::{Evaluator, Expression, PointerWidth, Scalar, Symbols};

/// A device query, and what OpenCL guarantees of it even in the embedded profile.
type Limit = (&'static str, u64);

const LOCAL_BYTES: Limit = ("local_mem_size", 1024);
const CONSTANT_BYTES: Limit = ("max_constant_buffer_size", 1024);
const GLOBAL_VARIABLE_BYTES: Limit = ("max_global_variable_size", 64 << 10);
const PARAMETER_BYTES: Limit = ("max_parameter_size", 256);

/// `reached` starts with the kernel.
pub(super) fn of_kernel(graph: &Graph<'_>, reached: &IndexSet<usize>) -> Vec<Finding> {
    let kernel = graph.nodes[reached[0]].entity;
    let parts = reached.iter().flat_map(|node| &graph.nodes[*node].parts);
    let used = parts.filter(|(part, _)| part.get_kind() == EntityKind::DeclRefExpr);
    let used: IndexSet<Entity<'_>> = used.filter_map(|(part, _)| part.get_reference()).collect();
    let variables =
        |space: Space| used.iter().copied().filter(move |one| is_variable_in(*one, space));

    let mut findings = Vec::from_iter(in_all(variables(Space::Local), LOCAL_BYTES, "local memory"));
    findings.extend(in_all(variables(Space::Constant), CONSTANT_BYTES, "constant data"));
    let largest = variables(Space::Global).max_by_key(|one| size_of(*one));
    findings.extend(in_all(
        largest.into_iter(),
        GLOBAL_VARIABLE_BYTES,
        "global memory in one variable",
    ));
    findings.extend(of_parameters(kernel));
    findings.extend(of_group(kernel));
    findings
}

/// NVIDIA's driver has one bank for the constant data of all kernels.
pub(super) fn of_program(graph: &Graph<'_>, of_kernels: &[Finding]) -> Option<Finding> {
    let all = graph
        .nodes
        .iter()
        .flat_map(|node| node.parts.iter().map(|part| part.0).chain([node.entity]));
    let all: HashSet<Entity<'_>> =
        all.filter(|one| is_variable_in(*one, Space::Constant)).collect();
    let mut total = in_all(all.iter().copied(), CONSTANT_BYTES, "constant data in all")?;
    let Kind::Need(need) = &mut total.kind else { return None };
    if of_kernels.iter().filter_map(Finding::need).any(|own| own.covers(need)) {
        return None;
    }
    need.form += " || !cl_nv_compiler_options";
    Some(total)
}

fn is_variable_in(entity: Entity<'_>, space: Space) -> bool {
    entity.get_kind() == EntityKind::VarDecl && entity.get_type().map(space_of) == Some(space)
}

fn size_of(entity: Entity<'_>) -> u64 {
    entity.get_type().and_then(|of| of.get_sizeof().ok()).unwrap_or(0) as u64
}

/// At the place of the largest.
fn in_all<'a>(
    variables: impl Iterator<Item = Entity<'a>> + Clone,
    limit: Limit,
    what: &str,
) -> Option<Finding> {
    let total = variables.clone().map(size_of).fold(0, u64::saturating_add);
    let largest = variables.max_by_key(|one| (size_of(*one), one.get_name()))?;
    over(limit, total, largest, format!("needs {} of {what}", bytes(total)))
}

fn over((query, guaranteed): Limit, amount: u64, at: Entity<'_>, text: String) -> Option<Finding> {
    let need = Kind::Need(Need::new(format!("{query} >= {{}}"), amount));
    (amount > guaranteed).then(|| Finding::new(need, place(at.get_location()), text))
}

fn bytes(count: u64) -> String {
    if count.is_multiple_of(1024) {
        format!("{} KiB", count / 1024)
    } else {
        format!("{count} bytes")
    }
}

fn of_parameters(kernel: Entity<'_>) -> impl Iterator<Item = Finding> {
    let own = kernel.get_type().and_then(|of| of.get_canonical_type().get_argument_types());
    let types = own.unwrap_or_default();
    let total = types.iter().fold(0_u64, |end, of| {
        let [size, alignment] =
            [of.get_sizeof().unwrap_or(0), of.get_alignof().unwrap_or(1).max(1)];
        end.next_multiple_of(alignment as u64).saturating_add(size as u64)
    });
    let count = |is_one: &dyn Fn(&clang::Type<'_>) -> bool| {
        types.iter().filter(|of| is_one(of)).count() as u64
    };
    let images =
        |access: &str| count(&|of| of.get_display_name().contains(&format!("{access} image")));
    let constants = count(&|of| of.get_pointee_type().map(space_of) == Some(Space::Constant));
    let both = images("read_write");
    let counts = [
        (("max_constant_args", 4), constants, "`constant` pointers"),
        (("max_samplers", 8), count(&|of| of.get_kind() == TypeKind::OCLSampler), "samplers"),
        (("max_read_image_args", 8), images("read_only"), "images to read"),
        (("max_write_image_args", 1), images("write_only"), "images to write"),
        (
            ("max_read_write_image_args", 1),
            both + both.min(1) * images("write_only"),
            "writable images",
        ),
    ];
    let counts = counts.map(|(limit, n, what)| over(limit, n, kernel, format!("takes {n} {what}")));
    let size =
        over(PARAMETER_BYTES, total, kernel, format!("takes {} of parameters", bytes(total)));
    counts.into_iter().chain([size]).flatten()
}

fn of_group(kernel: Entity<'_>) -> Vec<Finding> {
    let (text, mut needs) = (printed(kernel), Vec::new());
    let numbers = |attribute: &str| Some(numbers_in(text.split_once(&format!("{attribute}("))?.1));
    match numbers("reqd_work_group_size") {
        Some(Some(sides)) => {
            let total = sides.iter().fold(1, |total, side| u64::saturating_mul(total, *side));
            // AMD's device reports the size that it prefers, and takes up to 1,024.
            let amd = " || cl_amd_device_attribute_query && max_work_group_size_amd >= {}";
            let form = format!(
                "max_work_group_size >= {{}}{}",
                if (257..=1024).contains(&total) { amd } else { "" }
            );
            needs.push((form, total, format!("needs work-groups of {total}")));
            for (index, side) in sides.into_iter().enumerate() {
                let text = format!("needs work-groups of {side} in dimension {index}");
                needs.push((format!("max_work_item_sizes[{index}] >= {{}}"), side, text));
            }
        }
        Some(None) => {
            let text = "has a required group size that is no plain arithmetic";
            return vec![Finding::new(Kind::Doubt, place(kernel.get_location()), text)];
        }
        None => {}
    }
    for size in numbers("intel_reqd_sub_group_size").flatten().into_iter().flatten() {
        let form = format!("sub_group_sizes_intel == {size} || !cl_intel_required_subgroup_size");
        needs.push((form, size, format!("needs sub-groups of {size}")));
    }
    let finding = |(form, amount, text): (String, u64, String)| {
        Finding::new(Kind::Need(Need::new(form, amount)), place(kernel.get_location()), text)
    };
    needs.into_iter().filter(|(_, amount, _)| *amount > 1).map(finding).collect()
}

/// An attribute's arguments, up to the parenthesis that closes them. New releases of clang print
/// them as they were written, and not as numbers.
fn numbers_in(text: &str) -> Option<Vec<u64>> {
    let mut depth = 1;
    let closes = |c: char| -> bool {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    let symbols = Symbols { constants: HashMap::new(), scalar: &Scalar::from_c_name };
    let number = |text: &str| -> Option<u64> {
        let value =
            Evaluator::new(&symbols, PointerWidth::Wide).evaluate(&Expression::parse(text).ok()?);
        value.ok()?.to_integer()?.try_into().ok()
    };
    text.split_once(closes)?.0.split(',').map(number).collect()
}
