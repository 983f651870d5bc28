//! Fills buffers, and copies between them.

use std::ops::{Range, RangeBounds};
use std::sync::Arc;

use bytemuck::Pod;
use opencl_caps::sys::cl_mem;

use super::claim::Use;
use super::command::{Receipt, enqueue};
use super::placement::{check_apart, in_three};
use crate::{Buffer, Error, Event, Placement, Queue};

/// OpenCL fills only with a value whose size is a power of two up to this.
const LARGEST_PATTERN_BYTES: usize = 128;
/// Other values are copied from a buffer of this many bytes.
const FILL_STEP_BYTES: usize = 1 << 20;

impl Queue {
    /// Sets each element of a range to `value`, once `after` have ended.
    ///
    /// # Errors
    ///
    /// The range is not inside the buffer, or is [in use](Error::InUse); the buffer or an event is
    /// of another context; an event has failed; or the driver fails.
    pub fn enqueue_fill_with<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
        after: &[&Event],
    ) -> Result<Event, Error> {
        self.fill_range(buffer, buffer.range(range)?, value, after)
    }

    /// [`Queue::enqueue_fill_with`] without events. It has the same errors.
    pub fn enqueue_fill<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
    ) -> Result<(), Error> {
        self.fill_range(buffer, buffer.range(range)?, value, &[])
    }

    /// [`Queue::enqueue_fill`] that waits. It has the same errors.
    pub fn fill<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
    ) -> Result<(), Error> {
        self.enqueue_fill_with(buffer, range, value, &[])?.wait()
    }

    /// Copies a range of one buffer into another, from its element `start` on, once `after` have ended.
    ///
    /// # Errors
    ///
    /// The source and the target overlap; or as for [`Queue::enqueue_fill_with`].
    pub fn enqueue_copy_with<T: Pod>(
        &self,
        from: &Buffer<T>,
        range: impl RangeBounds<usize>,
        to: &Buffer<T>,
        start: usize,
        after: &[&Event],
    ) -> Result<Event, Error> {
        self.copy_range(from, from.range(range)?, to, start, after)
    }

    /// [`Queue::enqueue_copy_with`] without events. It has the same errors.
    pub fn enqueue_copy<T: Pod>(
        &self,
        from: &Buffer<T>,
        range: impl RangeBounds<usize>,
        to: &Buffer<T>,
        start: usize,
    ) -> Result<(), Error> {
        self.copy_range(from, from.range(range)?, to, start, &[])
    }

    /// [`Queue::enqueue_copy`] that waits. It has the same errors.
    pub fn copy<T: Pod>(
        &self,
        from: &Buffer<T>,
        range: impl RangeBounds<usize>,
        to: &Buffer<T>,
        start: usize,
    ) -> Result<(), Error> {
        self.enqueue_copy_with(from, range, to, start, &[])?.wait()
    }

    /// Copies a box of this `size` from its place in one buffer to its place in another.
    ///
    /// # Errors
    ///
    /// The box is empty or not inside both; or as for [`Queue::enqueue_copy_with`].
    pub fn enqueue_copy_rect<T: Pod, const D: usize>(
        &self,
        (from, from_place): (&Buffer<T>, Placement),
        size: [usize; D],
        (to, to_place): (&Buffer<T>, Placement),
        after: &[&Event],
    ) -> Result<Event, Error> {
        let source = from_place.locate(in_three(size, 1), from.len(), size_of::<T>())?;
        let target = to_place.locate(in_three(size, 1), to.len(), size_of::<T>())?;
        let read = from.memory.access(self, source.bytes.clone(), Use::Read)?;
        let written = to.memory.access(self, target.bytes.clone(), Use::Write)?;
        if Arc::ptr_eq(&from.memory.whole, &to.memory.whole) {
            check_apart(source.rows(from.memory.bytes.start), target.rows(to.memory.bytes.start))?;
            // OpenCL copies within one buffer only between equal pitches.
            if (source.row_pitch, source.slice_pitch) != (target.row_pitch, target.slice_pitch)
                || self.driver().quirks().mistakes_boxes_for_overlapping
            {
                let between = Buffer::zeroed(self.context(), size.iter().product())?;
                let between = (&between, Placement::PACKED);
                self.enqueue_copy_rect((from, from_place), size, between, after)?;
                return self.enqueue_copy_rect(between, size, (to, to_place), after);
            }
        }
        let corner = |buffer: &Buffer<T>, lent: cl_mem, [x, y, z]: [usize; 3]| {
            let (raw, start) = buffer.memory.for_box_copy(lent);
            (raw, [start + x, y, z])
        };
        // SAFETY: the box is inside both buffers, and does not overlap itself.
        unsafe {
            self.command_on([read, written], after, |[read, written], tail| {
                let (from, from_corner) = corner(from, read, source.origin);
                let (to, to_corner) = corner(to, written, target.origin);
                enqueue!(
                    self,
                    tail,
                    clEnqueueCopyBufferRect(
                        from,
                        to,
                        from_corner.as_ptr(),
                        to_corner.as_ptr(),
                        source.size.as_ptr(),
                        source.row_pitch,
                        source.slice_pitch,
                        target.row_pitch,
                        target.slice_pitch,
                    )
                )
            })
        }
    }

    fn fill_range<T: Pod, R: Receipt>(
        &self,
        buffer: &Buffer<T>,
        range: Range<usize>,
        value: T,
        after: &[&Event],
    ) -> Result<R, Error> {
        let (bytes, width) = (buffer.bytes(range.clone())?, size_of::<T>());
        let access = buffer.memory.access(self, bytes.clone(), Use::Write)?;
        let is_pattern = width.is_power_of_two() && width <= LARGEST_PATTERN_BYTES;
        if range.is_empty() {
            return self.marker_after(after);
        }
        if !is_pattern || !self.device().capabilities().opencl_1_2() {
            let step = range.len().min(FILL_STEP_BYTES / width).max(1);
            let values = Buffer::from_slice(self.context(), &vec![value; step])?;
            let last = range.end - step;
            // An error comes before any element has changed.
            let _guard = self.driver().enter();
            buffer.memory.whole.claims.check_command(
                &access.1,
                &self.timeline,
                &self.past_after(after),
            )?;
            for start in (range.start..last).step_by(step) {
                let after = if start == range.start { after } else { &[] };
                self.copy_range::<T, ()>(&values, 0..step, buffer, start, after)?;
            }
            return self.copy_range(&values, 0..step, buffer, last, after);
        }
        let pattern = (&raw const value).cast();
        // SAFETY: the range is inside the buffer, and the driver copies the pattern.
        unsafe {
            self.command_on([access], after, |[to], tail| {
                enqueue!(
                    self,
                    tail,
                    clEnqueueFillBuffer(to, pattern, width, bytes.start, bytes.len())
                )
            })
        }
    }

    fn copy_range<T: Pod, R: Receipt>(
        &self,
        from: &Buffer<T>,
        range: Range<usize>,
        to: &Buffer<T>,
        start: usize,
        after: &[&Event],
    ) -> Result<R, Error> {
        let (target, source) =
            (to.bytes(start..start.saturating_add(range.len()))?, from.bytes(range)?);
        let read = from.memory.access(self, source.clone(), Use::Read)?;
        let written = to.memory.access(self, target.clone(), Use::Write)?;
        if source.is_empty() {
            return self.marker_after(after);
        }
        if Arc::ptr_eq(&from.memory.whole, &to.memory.whole) {
            check_apart([read.1.bytes.clone()], [written.1.bytes.clone()])?;
        }
        // SAFETY: both ranges are inside their buffers, and do not overlap.
        unsafe {
            self.command_on([read, written], after, |[from, to], tail| {
                enqueue!(
                    self,
                    tail,
                    clEnqueueCopyBuffer(from, to, source.start, target.start, source.len())
                )
            })
        }
    }
}
