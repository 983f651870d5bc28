//! Finds out which kernels a program has.

use std::ptr;

use opencl_caps::sys::cl_kernel;
use opencl_caps::{Device, kernel_info, program_info};

use super::ProgramObject;
use crate::Error;
use crate::driver::{Handle, call};
use crate::signature::ask_kernel;

impl ProgramObject {
    /// Sorted. `built` are the devices that it is built for.
    pub(super) fn kernel_names(&self, built: &[Device]) -> Result<Vec<String>, Error> {
        let mut names = match self.driver().quirks().longest_listed_kernel_name {
            _ if built.is_empty() => Vec::new(),
            None => self.listed_names()?,
            Some(longest) => {
                let binaries = self.binaries(built).unwrap_or_default();
                let names = entries_of_ptx(binaries.first().map_or(&[], Vec::as_slice));
                let is_safe = names.iter().all(|name| name.len() <= longest);
                if is_safe { self.names_of_created_kernels()? } else { names }
            }
        };
        names.sort_unstable();
        Ok(names)
    }

    fn listed_names(&self) -> Result<Vec<String>, Error> {
        let count = self.get(program_info::NUM_KERNELS).ok();
        if count == Some(0) {
            return Ok(Vec::new());
        }
        match self.get(program_info::KERNEL_NAMES) {
            Ok(names) if count.is_none_or(|count| count == names.len()) => Ok(names),
            // OpenCL 1.1 has no such query, and Intel's GPU driver answers it for the context's
            // first device, built or not.
            _ => self.names_of_created_kernels(),
        }
    }

    fn names_of_created_kernels(&self) -> Result<Vec<String>, Error> {
        let (driver, program, mut count) = (self.driver(), self.handle.raw(), 0);
        // SAFETY: the first call only counts, and the second has room for that many kernels,
        // each of which is then ours to release.
        let kernels: Vec<Handle<cl_kernel>> = unsafe {
            call!(driver, clCreateKernelsInProgram(program, 0, ptr::null_mut(), &raw mut count))?;
            let mut kernels = vec![ptr::null_mut(); count as usize];
            if count > 0 {
                let room = kernels.as_mut_ptr();
                call!(driver, clCreateKernelsInProgram(program, count, room, ptr::null_mut()))?;
            }
            kernels.into_iter().filter_map(|raw| Handle::adopt(driver, raw)).collect()
        };
        (kernels.into_iter())
            .map(|kernel| ask_kernel(&self.context, &kernel, kernel_info::FUNCTION_NAME))
            .collect()
    }
}

/// NVIDIA's binary is assembly text, in which a kernel starts with `.entry name(`.
fn entries_of_ptx(binary: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(binary);
    let lines = text.lines().map(|line| line.trim_start().trim_start_matches(".visible "));
    let entries = lines.filter_map(|line| line.strip_prefix(".entry ")?.split('(').next());
    entries.map(|name| name.trim().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn ptx_names_its_kernels_and_no_other_function() {
        let ptx =
            b"// .entry comment(\n.func helper(\n)\n.entry one(\n)\n.visible .entry two()\n\0";
        assert_eq!(super::entries_of_ptx(ptx), ["one", "two"]);
    }
}
