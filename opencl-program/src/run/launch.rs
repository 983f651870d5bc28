//! Checks a launch against its kernel and device, and hands it to the queue.

use std::ptr;

use opencl_caps::sys::cl_uint;

use super::command::{Receipt, enqueue};
use super::range::{self, Launch};
use super::set_arguments::{Held, explain_constants};
use crate::{Argument, Error, Event, Kernel, Queue};

impl Queue {
    /// Runs a kernel over one to three dimensions, and waits for it. The work-groups have the
    /// kernel's `reqd_work_group_size`, or else a size of the driver's choice.
    ///
    /// # Safety
    ///
    /// The kernel is code that Rust cannot check. With these sizes and arguments it stays inside
    /// its buffers and has no data race, and no other thread uses a buffer or image that it writes.
    /// No command of another queue conflicts with what it reads and writes. Where
    /// the driver gives no [`parameters`](Kernel::parameters), or a `typedef` hides a type, each
    /// argument is of its parameter's kind and size.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] for a wrong count or kind, and [`Error::WorkGroup`] for a size of groups
    /// that does not fit. Otherwise the range is wrong, the kernel needs too much local memory or
    /// is not built for this queue's context and device, or the driver fails.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same, since the kernel has ended on return.
        unsafe { self.enqueue(kernel, global_size, arguments) }?;
        self.finish()
    }

    /// Like [`Queue::launch`], in work-groups of `group_size`.
    ///
    /// # Safety
    ///
    /// As for [`Queue::launch`].
    ///
    /// # Errors
    ///
    /// As for [`Queue::launch`].
    pub unsafe fn launch_in_groups(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        group_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        let launch = Launch::new(global_size).groups(group_size);
        // SAFETY: the caller's promise is the same, since the kernel has ended on return.
        unsafe { self.submit::<()>(kernel, &launch, arguments) }?;
        self.finish()
    }

    /// Like [`Queue::launch`], but returns at once and makes no event. The kernel and the arguments
    /// may be used again or dropped right away.
    ///
    /// # Safety
    ///
    /// As for [`Queue::launch`], and that holds until the kernel has ended. So it covers what other
    /// queues do to the kernel's buffers and images meanwhile, and mappings made through them.
    ///
    /// # Errors
    ///
    /// As for [`Queue::launch`].
    pub unsafe fn enqueue(
        &self,
        kernel: &Kernel,
        global_size: &[usize],
        arguments: &[&dyn Argument],
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.submit(kernel, &Launch::new(global_size), arguments) }
    }

    /// Like [`Queue::enqueue`], with groups, an offset or events to wait for, and gives an event.
    ///
    /// # Safety
    ///
    /// As for [`Queue::enqueue`].
    ///
    /// # Errors
    ///
    /// An event is of another context or has failed; or as for [`Queue::launch`].
    pub unsafe fn enqueue_with(
        &self,
        kernel: &Kernel,
        launch: &Launch<'_>,
        arguments: &[&dyn Argument],
    ) -> Result<Event, Error> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.submit(kernel, launch, arguments) }
    }

    /// # Safety
    ///
    /// As for [`Queue::enqueue`].
    unsafe fn submit<R: Receipt>(
        &self,
        kernel: &Kernel,
        launch: &Launch<'_>,
        arguments: &[&dyn Argument],
    ) -> Result<R, Error> {
        if kernel.program().context() != self.context() {
            return Err(Error::OtherContext { object: "kernel" });
        }
        let (limits, quirks) = (kernel.launch_facts().on(self.device())?, self.driver().quirks());
        quirks.check_kernel_name(kernel.name())?;
        let group = range::check(kernel, launch, limits)?;
        let sizes = |sizes: Option<&[usize]>| sizes.map_or(ptr::null(), <[usize]>::as_ptr);
        let _guard = self.driver().enter();
        let (mut raw, mut held) = (kernel.as_raw(), Held::default());
        if quirks.reads_arguments_late {
            self.deferred.release_started();
            let unused = kernel.unused_handle()?;
            raw = unused.raw();
            held.objects.push(unused);
        }
        let (global, offset) = (launch.global, sizes(launch.offset));
        // SAFETY: the caller vouches for the kernel and its arguments, and each list has the
        // stated length.
        unsafe {
            self.set_arguments(kernel, raw, arguments, limits, &mut held)?;
            self.command(&[], launch.after, held.objects, |tail| {
                let dimensions = global.len() as cl_uint;
                enqueue!(
                    self,
                    tail,
                    clEnqueueNDRangeKernel(raw, dimensions, offset, global.as_ptr(), sizes(group))
                )
            })
        }
        .map_err(|error| match error {
            Error::OpenCl(error) => match range::explain(error, kernel, limits, global, group) {
                Error::OpenCl(error) => explain_constants(error, kernel, self.device(), arguments),
                explained => explained,
            },
            other => other,
        })
    }
}
