//! Sub-buffers and mappings: what may be done at once, and what many of them cost.

use opencl_caps::device_info;
use opencl_caps_tests::{assert_contains, device};
use opencl_program::*;
use opencl_program_tests::{Project, capped, kernel_k, set, user_event};

const ADD: &str = "kernel void k(global uchar *n) { *n += 1; }";

fn alignment() -> usize {
    device().get(device_info::MEM_BASE_ADDR_ALIGN).unwrap() as usize / 8
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_sub_buffer_does_not_read_the_data_that_its_buffer_was_made_from() {
        // Freed memory of this size is unmapped. Oclgrind has no such buffer in 32 bits.
        const LEN: usize = if usize::BITS == 64 { 64 << 20 } else { 8 << 20 };
        let context = Project::start().context;
        let queue = Queue::new(&context, &device()).unwrap();
        let (zeros, sevens) =
            (Buffer::<u8>::zeroed(&context, LEN), Buffer::from_slice(&context, &vec![7; LEN]));
        for (whole, value) in [(zeros.unwrap(), 0), (sevens.unwrap(), 7)] {
            let part = whole.sub_buffer(LEN / 2..).unwrap();
            assert!(queue.read(&part).unwrap() == vec![value; LEN / 2]);
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn no_part_of_a_mapped_buffer_is_transferred_or_launched() {
        let (kernel, queue) = kernel_k(&Project::start(), ADD);
        let step = alignment();
        let whole = Buffer::<u8>::zeroed(queue.context(), 2 * step).unwrap();
        let other = Buffer::<u8>::zeroed(queue.context(), 1).unwrap();
        let [low, high] = [0, step].map(|at| whole.sub_buffer(at..at + step).unwrap());

        let mut mapped = queue.map(&low, ..).unwrap();
        for refused in [
            queue.write_at(&whole, step, &[1]),
            queue.read(&high).map(drop),
            queue.fill(&high, .., 1),
            queue.copy(&high, ..1, &other, 0),
            queue.enqueue_write(&high, 0, vec![1], &[]).map(drop),
            // SAFETY: one work-item changes the first element.
            unsafe { queue.launch(&kernel, &[1], &[&high]) },
        ] {
            assert_contains!(refused.unwrap_err(), "is mapped");
        }
        mapped[0] = 3;
        queue.map(&high, ..).unwrap()[0] = 4;
        drop(mapped);

        let (gate, second) =
            (user_event(queue.context()), Queue::new(queue.context(), &device()).unwrap());
        let reading = second.enqueue_read(&high, 0, vec![0], &[&gate]).unwrap();
        let refused = queue.map(&low, ..).map(drop);
        set(&gate);
        assert_contains!(refused.unwrap_err(), "another transfer");
        assert_eq!((reading.wait().unwrap()[0], queue.read(&whole).unwrap()[0]), (4, 3));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_hundred_thousand_ranges_are_made_and_used() {
        capped(|| {
            const COUNT: usize = 100_000;
            let queue = Queue::new(&Project::start().context, &device()).unwrap();
            let step = alignment();
            let whole = Buffer::<u8>::zeroed(queue.context(), COUNT * step).unwrap();
            let part = |at: usize| whole.sub_buffer(at * step..at * step + 3).unwrap();
            let mut parts = Vec::from_iter((0..COUNT).map(part));
            // Oclgrind and Mesa take too long for each transfer, however many sub-buffers there are.
            let used = if ["pocl7", "nvidia"].contains(&&*opencl_program_tests::driver()) {
                COUNT
            } else {
                100
            };
            for (at, part) in parts.iter_mut().enumerate().take(used) {
                queue.write_at(part, 2, &[at as u8]).unwrap();
            }
            let all = queue.read(&whole).unwrap();
            assert!((0..used).all(|at| all[at * step + 2] == at as u8));
        });
    }
}

mod pocl7 {
    use super::*;

    #[test]
    #[ignore = "needs PoCL 7"]
    fn launches_on_many_ranges_alternate_with_reads_of_the_whole() {
        capped(|| {
            let (kernel, queue) = kernel_k(&Project::start(), ADD);
            let (step, mut found) = (alignment(), [0]);
            let whole = Buffer::<u8>::zeroed(queue.context(), 30_000 * step).unwrap();
            for at in (0..whole.len()).step_by(step) {
                // SAFETY: one work-item changes the first element.
                unsafe { queue.launch(&kernel, &[1], &[&whole.sub_buffer(at..=at).unwrap()]) }
                    .unwrap();
                queue.read_at(&whole, at, &mut found).unwrap();
                assert_eq!(found, [1]);
            }
        });
    }

    #[test]
    #[ignore = "needs PoCL 7"]
    fn too_many_ranges_in_use_at_once_are_refused() {
        capped(|| {
            let queue = Queue::new(&Project::start().context, &device()).unwrap();
            let step = alignment();
            let whole = Buffer::<u8>::zeroed(queue.context(), 4097 * step).unwrap();
            let gate = user_event(queue.context());
            let read = |at: usize| {
                queue.enqueue_read(&whole.sub_buffer(at * step..=at * step)?, 0, vec![1], &[&gate])
            };
            let held = Vec::from_iter((0..4096).map(|at| read(at).unwrap()));
            let refused = read(4096);
            set(&gate);
            assert_contains!(refused.unwrap_err(), "at most 4096");
            drop(held);
            assert_eq!(read(4096).unwrap().wait().unwrap(), [0]);
        });
    }
}

mod clover {
    use super::*;

    #[test]
    #[ignore = "needs Clover"]
    fn another_bindings_copied_buffer_has_no_sub_buffers() {
        let (context, device, mut data) = (Project::start().context, device(), [0_u8; 8]);
        let create = device.functions().unwrap().clCreateBuffer().unwrap();
        // SAFETY: the data has these bytes, and nothing else uses the buffer.
        let buffer = unsafe {
            let (flags, from) = (caps::sys::CL_MEM_COPY_HOST_PTR, data.as_mut_ptr().cast());
            let raw = create(context.as_raw(), flags, 8, from, std::ptr::null_mut());
            Buffer::<u8>::from_raw(&context, raw).unwrap()
        };
        assert_contains!(buffer.sub_buffer(..4).unwrap_err(), "from the host again");
    }
}
