use std::cell::{Cell, OnceCell};
use std::marker::PhantomData;
use std::sync::Arc;

use opencl_caps::sys::cl_kernel;
use opencl_caps::{Device, Query, kernel_info, work_group_info};

use crate::driver::{Handle, fetch};
use crate::run::LaunchFacts;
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

impl Kernel {
    pub(crate) fn new(
        program: &Program,
        handle: Handle<cl_kernel>,
        name: &str,
    ) -> Result<Self, Error> {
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
        kernel.launch_facts.get_or_init(|| LaunchFacts::ask(&kernel, true));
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
        let (driver, kernel) = (self.handle.driver(), self.as_raw());
        // SAFETY: the kernel is built for this device, and this is the query's function.
        Ok(unsafe {
            fetch!(driver, device, query, clGetKernelWorkGroupInfo(kernel, device.as_raw()))
        }?)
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
    pub(crate) fn unused_handle(&self) -> Result<Arc<Handle<cl_kernel>>, Error> {
        match Arc::strong_count(&self.handle) {
            1 => Ok(self.handle.clone()),
            _ => Ok(self.program.kernel(self.name())?.handle),
        }
    }

    pub(crate) fn launch_facts(&self) -> &LaunchFacts {
        self.launch_facts.get_or_init(|| LaunchFacts::ask(self, false))
    }
}
