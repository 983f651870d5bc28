//! Checks a launch against its kernel and device, and hands it to the queue.

use std::ptr;

use opencl_caps::sys::cl_uint;

use super::range;
use super::set_arguments::{Held, explain_constants};
use crate::driver::call;
use crate::{Argument, Error, Event, Kernel, Queue};

/// The shape of a launch, and what it waits for.
///
/// ```
/// let launch = opencl_program::Launch::new(&[1920, 1080]).groups(&[16, 8]);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Launch<'a> {
    pub(super) global: &'a [usize],
    pub(super) group: Option<&'a [usize]>,
    pub(super) offset: Option<&'a [usize]>,
    after: &'a [&'a Event],
}

impl<'a> Launch<'a> {
    /// This many work-items in each of one to three dimensions.
    pub fn new(global_size: &'a [usize]) -> Self {
        Self { global: global_size, group: None, offset: None, after: &[] }
    }

    /// In work-groups of this size. Without it, the kernel's `reqd_work_group_size` holds, or else
    /// the driver chooses.
    pub fn groups(self, group_size: &'a [usize]) -> Self {
        Self { group: Some(group_size), ..self }
    }

    /// With `get_global_id` starting here instead of at zero.
    pub fn offset(self, offset: &'a [usize]) -> Self {
        Self { offset: Some(offset), ..self }
    }

    /// Once these have ended, which may be of other queues of the context.
    pub fn after(self, events: &'a [&'a Event]) -> Self {
        Self { after: events, ..self }
    }
}

impl Queue {
    /// Gives an event if one is wanted.
    ///
    /// # Safety
    ///
    /// As for [`Queue::enqueue`].
    pub(super) unsafe fn submit(
        &self,
        kernel: &Kernel,
        launch: &Launch<'_>,
        arguments: &[&dyn Argument],
        wants_event: bool,
    ) -> Result<Option<Event>, Error> {
        if kernel.program().context() != self.context() {
            return Err(Error::invalid(format!(
                "kernel `{}` is of another context",
                kernel.name()
            )));
        }
        let (limits, quirks) = (kernel.launch_facts().on(self.device())?, self.driver().quirks());
        quirks.check_kernel_name(kernel.name())?;
        let group = range::check(kernel, launch, limits)?;
        let sizes = |sizes: Option<&[usize]>| sizes.map_or(ptr::null(), <[usize]>::as_ptr);
        let _guard = self.driver().enter();
        let waits = self.wait_list(launch.after)?;
        let (mut raw, mut held, mut event) = (kernel.as_raw(), Held::default(), ptr::null_mut());
        if quirks.reads_arguments_late {
            self.deferred.release_started();
            let unused = kernel.unused_handle()?;
            raw = unused.raw();
            held.objects.push(unused);
        }
        let needs_event = wants_event || quirks.reads_arguments_late;
        // SAFETY: the caller vouches for the kernel and its arguments, and each list has the
        // stated length.
        unsafe {
            self.set_arguments(kernel, raw, arguments, limits, &mut held)?;
            call!(
                self.driver(),
                clEnqueueNDRangeKernel(
                    self.as_raw(),
                    raw,
                    launch.global.len() as cl_uint,
                    sizes(launch.offset),
                    launch.global.as_ptr(),
                    sizes(group),
                    waits.count(),
                    waits.as_ptr(),
                    if needs_event { &raw mut event } else { ptr::null_mut() },
                )
            )
        }
        .map_err(|error| {
            match range::explain(error, kernel, limits, launch.global, group) {
                Error::OpenCl(error) => explain_constants(error, kernel, self.device(), arguments),
                explained => explained,
            }
        })?;
        self.note_command(launch.after);
        if !needs_event {
            return Ok(None);
        }
        // SAFETY: the driver has just given us the event.
        let event = unsafe { Event::adopt(self, "clEnqueueNDRangeKernel", event) }?;
        if quirks.reads_arguments_late {
            self.deferred.keep_until_started(&event, held.objects)?;
        }
        Ok(Some(event))
    }
}
