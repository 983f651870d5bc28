//! Whether an argument fits its parameter.

use opencl_caps::{ArgAccessQualifier as Access, ArgAddressQualifier as Address};
use opencl_caps::{ArgTypeQualifier, MemFlags, MemObjectType};

use super::argument::{Passed, Payload};
use super::number::Numbers;
use crate::Parameter;
use crate::driver::Quirks;

impl Passed<'_> {
    /// Fails with what is wrong. Except for an image, that depends only on the argument's type.
    pub(super) fn check_type(
        &self,
        parameter: &Parameter,
        pointer_bytes: usize,
        quirks: &Quirks,
    ) -> Result<(), String> {
        let Some(address) = parameter.address_qualifier() else { return Ok(()) };
        let (name, access) = (parameter.type_name().unwrap_or(""), parameter.access_qualifier());
        let is_pipe =
            parameter.type_qualifier().is_some_and(|q| q.contains(ArgTypeQualifier::PIPE));
        let is_image =
            ["image1d_", "image2d_", "image3d_"].iter().any(|kind| name.starts_with(kind))
                && name.ends_with("_t")
                && access != Some(Access::NONE);
        let element = name.strip_suffix('*').unwrap_or(name).trim_end();
        let declared = Numbers::of_opencl(element, pointer_bytes);
        // A `typedef` hides what it stands for.
        let may_be_typedef = declared.is_none() && element == name && !is_image && !is_pipe;
        let has_access = access.is_some_and(|access| access != Access::NONE);
        let is_pointer = matches!(address, Address::GLOBAL | Address::CONSTANT)
            && !(is_image || is_pipe || (may_be_typedef && has_access));
        let both = declared.zip(Numbers::of_rust(self.element_id));
        // Of another crate's type, such as a 16-bit float, only the alignment is known.
        let is_too_narrow =
            self.element_alignment == 2 && declared.is_some_and(|one| one.scalar.size > 2);
        let same_element = !is_too_narrow
            && both.is_none_or(|(declared, given)| {
                let same_stride = [1, declared.lanes].contains(&given.lanes) || declared.lanes == 1;
                given.is_bytes || (declared.scalar == given.scalar && same_stride)
            });
        let (fits, is_missed_if_renamed) = match self.payload {
            Payload::Value(bytes) => {
                let is_object = matches!(name, "sampler_t" | "queue_t") || is_image;
                let same_size =
                    declared.is_none_or(|one| one.scalar.size * one.lanes == bytes.len());
                (address == Address::PRIVATE && !is_object && same_element && same_size, false)
            }
            Payload::Buffer(..) => (is_pointer && same_element, false),
            Payload::Null => (is_pointer, false),
            Payload::LocalBytes(_) => (address == Address::LOCAL && same_element, false),
            Payload::Image(_, kind) if is_image => {
                (image_name(kind) == name.replace("_depth", ""), false)
            }
            Payload::Image(..) => {
                (may_be_typedef && access != Some(Access::NONE), quirks.misses_renamed_images)
            }
            Payload::Sampler(..) if name == "sampler_t" => (true, false),
            Payload::Sampler(..) => (
                may_be_typedef && address == Address::PRIVATE && !name.contains(' '),
                quirks.misses_renamed_samplers,
            ),
            Payload::Raw(_) => (true, false),
        };
        let is_unpadded = element.ends_with('3') && both.is_some_and(|(_, given)| given.lanes == 3);
        let note = match fits {
            true if is_missed_if_renamed && !name.is_empty() => {
                ", which this driver cannot pass through a `typedef`; write the type out".to_owned()
            }
            true => return Ok(()),
            false if is_unpadded => {
                format!("; a `{element}` is padded to four elements, as `cl_{element}` is")
            }
            false => String::new(),
        };
        Err(self.mismatch(parameter, &note))
    }

    /// Fails if the kernel is to do with it what its flags forbid.
    pub(super) fn check_access(&self, parameter: &Parameter) -> Result<(), String> {
        let (flags, reads, writes) = match (&self.payload, parameter.access_qualifier()) {
            (Payload::Buffer(memory), _) => (memory.whole.flags, is_const(parameter), false),
            (Payload::Image(memory, _), Some(access)) => (
                memory.whole.flags,
                matches!(access, Access::READ_ONLY | Access::READ_WRITE),
                matches!(access, Access::WRITE_ONLY | Access::READ_WRITE),
            ),
            _ => return Ok(()),
        };
        if reads && flags.contains(MemFlags::WRITE_ONLY) {
            return Err(self.mismatch(parameter, ", which is write-only"));
        }
        if writes && flags.contains(MemFlags::READ_ONLY) {
            return Err(self.mismatch(parameter, ", which is read-only"));
        }
        Ok(())
    }

    #[cold]
    fn mismatch(&self, parameter: &Parameter, note: &str) -> String {
        let is_image = parameter.access_qualifier().is_some_and(|access| access != Access::NONE);
        let space = match parameter.address_qualifier() {
            Some(Address::GLOBAL) if is_const(parameter) => "global const ",
            Some(Address::GLOBAL) if !is_image => "global ",
            Some(Address::CONSTANT) => "constant ",
            Some(Address::LOCAL) => "local ",
            _ => "",
        };
        let name = parameter.type_name().unwrap_or("…");
        format!("it is `{space}{name}` and was given {}{note}", self.description())
    }
}

fn image_name(kind: MemObjectType) -> &'static str {
    match kind {
        MemObjectType::IMAGE1D => "image1d_t",
        MemObjectType::IMAGE1D_ARRAY => "image1d_array_t",
        MemObjectType::IMAGE2D => "image2d_t",
        MemObjectType::IMAGE2D_ARRAY => "image2d_array_t",
        _ => "image3d_t",
    }
}

pub(super) fn is_const(parameter: &Parameter) -> bool {
    parameter.address_qualifier() == Some(Address::CONSTANT)
        || parameter.type_qualifier().is_some_and(|q| q.contains(ArgTypeQualifier::CONST))
}
