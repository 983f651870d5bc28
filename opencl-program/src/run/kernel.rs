use std::cell::{Cell, OnceCell};
use std::ffi::CString;
use std::marker::PhantomData;
use std::sync::Arc;

use opencl_caps::__private::nearest;
use opencl_caps::sys::cl_kernel;
use opencl_caps::{Device, Query, kernel_info, work_group_info};

use super::launch_facts::{LaunchFacts, ask_group};
use crate::driver::Handle;
use crate::signature::{Signature, ask_kernel};
use crate::{Error, Parameter, Program};

/// A kernel of a program. Run it with [`Queue::launch`](crate::Queue::launch).
///
/// It is `Send` but not `Sync`, because OpenCL keeps the arguments in the kernel. Each thread
/// takes its own from [`Program::kernel`].
///
/// ```compile_fail,E0277
/// fn shared<T: Sync>() {}
/// shared::<opencl_program::Kernel>();
/// ```
#[derive(Debug)]
pub struct Kernel {
    handle: Arc<Handle<cl_kernel>>,
    signature: Signature,
    program: Program,
    /// Asked for at the first launch.
    launch_facts: OnceCell<LaunchFacts>,
    not_sync: PhantomData<Cell<()>>,
}

impl Program {
    /// A new object for the kernel of this name.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchKernel`], which lists the kernels and suggests the nearest.
    pub fn kernel(&self, name: &str) -> Result<Kernel, Error> {
        let known = self.known_as(name).and_then(|known| Some((known, CString::new(known).ok()?)));
        let Some((known, c_name)) = known else {
            let names = self.kernel_names();
            let suggestion = nearest(name, names.iter().map(String::as_str), 1 + name.len() / 3);
            return Err(Error::NoSuchKernel {
                name: name.to_owned(),
                available: names.to_vec(),
                suggestion: suggestion.map(str::to_owned),
            });
        };
        Kernel::new(self, self.object().create_kernel(&c_name)?, known)
    }

    /// A new object for each kernel, sorted by name.
    ///
    /// # Errors
    ///
    /// The driver fails to create one.
    pub fn kernels(&self) -> Result<Vec<Kernel>, Error> {
        self.kernel_names().iter().map(|name| self.kernel(name)).collect()
    }
}

impl Kernel {
    fn new(program: &Program, handle: Handle<cl_kernel>, name: &str) -> Result<Self, Error> {
        let signature = match program.stored_signature(name) {
            Some(stored) => stored.clone(),
            None => Signature::ask(program.context(), &handle)?,
        };
        Ok(Self {
            handle: Arc::new(handle),
            signature,
            program: program.clone(),
            launch_facts: OnceCell::new(),
            not_sync: PhantomData,
        })
    }

    /// Shares a kernel that another binding made from `program`, and retains it.
    ///
    /// # Safety
    ///
    /// `raw` is a valid kernel of the program's library, and no other thread sets its arguments
    /// or launches it while this one does.
    ///
    /// # Errors
    ///
    /// It is null or of another program.
    pub unsafe fn from_raw(program: &Program, raw: cl_kernel) -> Result<Self, Error> {
        let context = program.context();
        // SAFETY: the caller vouches for the kernel.
        let handle = unsafe { Handle::retain(context.driver(), raw) }?;
        let owner = ask_kernel(context, &handle, kernel_info::PROGRAM)?;
        let name = ask_kernel(context, &handle, kernel_info::FUNCTION_NAME)?;
        if owner != program.as_raw() {
            return Err(Error::invalid(format!("kernel `{name}` is of another program")));
        }
        let kernel = Self::new(program, handle, &name)?;
        kernel
            .launch_facts
            .get_or_init(|| LaunchFacts::ask(program, &kernel.handle, &kernel.signature, true));
        Ok(kernel)
    }

    /// Its name in the source.
    pub fn name(&self) -> &str {
        &self.signature.name
    }

    /// Its parameters, in order; the same from the cache as from source.
    pub fn parameters(&self) -> &[Parameter] {
        &self.signature.parameters
    }

    /// Its `__attribute__`s as the driver reports them; the same from the cache as from source.
    /// Empty on Oclgrind, whose answer is garbled.
    pub fn attributes(&self) -> &str {
        &self.signature.attributes
    }

    /// Answers a query from [`work_group_info`], such as the largest work-group on `device`.
    ///
    /// # Errors
    ///
    /// The program is not built for the device, or the driver does not answer.
    pub fn work_group_info<T>(
        &self,
        device: &Device,
        query: Query<work_group_info::Scope, T>,
    ) -> Result<T, Error> {
        self.program.check_built_for(device)?;
        // SAFETY: the kernel is built for this device.
        unsafe { ask_group(&self.handle, device, query) }
    }

    /// The program that it is part of.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The handle, valid while this kernel lives.
    pub fn as_raw(&self) -> cl_kernel {
        self.handle.raw()
    }

    /// The handle, with one reference for the caller to release.
    pub fn into_raw(self) -> cl_kernel {
        self.handle.share()
    }

    /// A handle whose arguments no launch is still to read: its own, or else a new one.
    pub(super) fn unused_handle(&self) -> Result<Arc<Handle<cl_kernel>>, Error> {
        match Arc::strong_count(&self.handle) {
            1 => Ok(self.handle.clone()),
            _ => Ok(self.program.kernel(self.name())?.handle),
        }
    }

    pub(super) fn launch_facts(&self) -> &LaunchFacts {
        self.launch_facts
            .get_or_init(|| LaunchFacts::ask(&self.program, &self.handle, &self.signature, false))
    }
}
