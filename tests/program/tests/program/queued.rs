//! Queued commands, shared handles, kinds of memory, and what else a port from another binding needs.

use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::task::{self, Poll, Wake};
use std::thread;

use opencl_caps::sys::{CL_COMPLETE, CL_OUT_OF_RESOURCES, cl_float4};
use opencl_caps::{MemFlags, Version, event_info, mem_info, queue_info};
use opencl_caps_tests::{assert_contains, device};
use opencl_program::*;
use opencl_program_tests::{Project, capped, driver, fill, kernel_k, set, user_event};

const DOUBLE: &str = "kernel void k(global int *n) { n[get_global_id(0)] *= 2; }";

/// An executor that polls again only when it is woken.
fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Signal(std::sync::mpsc::Sender<()>);
    impl Wake for Signal {
        fn wake(self: Arc<Self>) {
            _ = self.0.send(());
        }
    }
    let ((sender, woken), mut future) = (std::sync::mpsc::channel(), pin!(future));
    let waker = Arc::new(Signal(sender)).into();
    loop {
        match future.as_mut().poll(&mut task::Context::from_waker(&waker)) {
            Poll::Ready(result) => return result,
            Poll::Pending => woken.recv().unwrap(),
        }
    }
}

#[test]
fn a_later_language_version_replaces_an_earlier_one() {
    let version = |major| BuildOption::LanguageVersion(Version::new(major, 0, 0));
    let options =
        BuildOptions::new().option(version(2)).option(BuildOption::MadEnable).option(version(3));
    assert_eq!(options.to_string(), "-cl-mad-enable -cl-std=CL3.0 -cl-kernel-arg-info");
}

#[test]
fn vectors_convert_from_and_to_arrays() {
    let vector = cl_float4::from([1.0, 2.0, 3.0, 4.0]);
    assert_eq!((vector.s[3], <[f32; 4]>::from(vector)), (4.0, [1.0, 2.0, 3.0, 4.0]));
    assert_eq!(<[f32; 3]>::from(caps::sys::cl_float3::from([1.0, 2.0, 3.0])), [1.0, 2.0, 3.0]);
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn commands_of_one_queue_never_refuse_each_other() {
        let (kernel, queue) = kernel_k(&Project::start(), DOUBLE);
        let [input, history] = [(); 2].map(|()| Buffer::<i32>::zeroed(queue.context(), 4).unwrap());
        let gate = user_event(queue.context());
        let upload = queue.enqueue_write(&input, 0, vec![1, 2, 3, 4], &[&gate]).unwrap();
        queue.enqueue_fill(&input.clone(), 3.., 9).unwrap();
        // SAFETY: each work-item has its own element.
        unsafe { queue.enqueue(&kernel, &[4], &[&input]) }.unwrap();
        queue.enqueue_copy(&input, 2.., &history, 1).unwrap();
        let done = queue.marker().unwrap();
        let is_early = done.is_complete().unwrap();
        set(&gate);
        assert_eq!(queue.read(&input).unwrap(), [2, 4, 6, 18]);
        assert_eq!(queue.read(&history).unwrap(), [0, 6, 18, 0]);
        assert!(!is_early && done.is_complete().unwrap());
        assert_eq!(upload.wait().unwrap(), [1, 2, 3, 4]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn another_queue_may_follow_by_any_chain_of_events_or_once_the_command_has_ended() {
        let context = Project::start().context;
        let [first, second, third] = [(); 3].map(|()| Queue::new(&context, &device()).unwrap());
        let (buffer, gate) = (Buffer::<i32>::zeroed(&context, 2).unwrap(), user_event(&context));
        let upload = first.enqueue_write(&buffer, 0, vec![1], &[&gate]).unwrap();
        first.enqueue_fill(&buffer, 1.., 2).unwrap();
        let refused = [
            second.enqueue_fill(&buffer, ..1, 0),
            second.enqueue_fill_with(&buffer, .., 0, &[upload.event()]).map(drop),
        ];
        let spare = Buffer::<i32>::zeroed(&context, 1).unwrap();
        second.enqueue_fill_with(&spare, .., 0, &[&first.marker().unwrap()]).unwrap();
        let download = third.enqueue_read(&buffer, 0, vec![0; 2], &[&second.marker().unwrap()]);
        set(&gate);
        assert!(
            refused.iter().all(|one| matches!(one, Err(Error::InUse { is_mapped: false, .. })))
        );
        assert_eq!(download.unwrap().wait().unwrap(), [1, 2]);

        // Only the driver is told to finish, so the crate has to ask.
        let upload = first.enqueue_write(&buffer, 0, vec![3, 4], &[]).unwrap();
        while upload.event().get(event_info::COMMAND_EXECUTION_STATUS).unwrap() != CL_COMPLETE {}
        assert_eq!(second.read(&buffer).unwrap(), [3, 4]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn events_and_transfers_are_awaited() {
        capped(|| {
            let (_, queue) = kernel_k(&Project::start(), DOUBLE);
            let (buffer, gate) =
                (Buffer::<i32>::zeroed(queue.context(), 2).unwrap(), user_event(queue.context()));
            let filled = queue.enqueue_fill_with(&buffer, .., 5, &[&gate]).unwrap();
            let download = queue.enqueue_read(&buffer, 0, vec![0; 2], &[]).unwrap();
            let failing = user_event(queue.context());
            thread::scope(|scope| {
                scope.spawn(|| {
                    thread::sleep(std::time::Duration::from_millis(50));
                    set(&gate);
                    thread::sleep(std::time::Duration::from_millis(50));
                    let set = device().functions().unwrap().clSetUserEventStatus().unwrap();
                    // SAFETY: it is a user event.
                    unsafe { set(failing.as_raw(), CL_OUT_OF_RESOURCES) }
                });
                let both = async { filled.clone().await.and(download.await) };
                assert_eq!(block_on(both).unwrap(), [5, 5]);
                assert!(matches!(block_on(failing.clone()), Err(Error::Command { .. })));
            });
        });
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_event_has_four_times_and_every_object_answers_queries() {
        let (kernel, queue) = kernel_k(&Project::start(), DOUBLE);
        let buffer = Buffer::<i32>::zeroed(queue.context(), 64).unwrap();
        // SAFETY: each work-item has its own element.
        let event =
            unsafe { queue.enqueue_with(&kernel, &Launch::new(&[64]), &[&buffer]) }.unwrap();
        match event.times() {
            Ok(times) => {
                assert!(times.queued <= times.ended && times.submitted <= times.ended, "{times:?}");
                assert_eq!(times.ended - times.started, event.duration().unwrap());
            }
            Err(error) => assert!(driver() == "rusticl" && matches!(error, Error::NoTime { .. })),
        }
        assert_eq!(event.get(event_info::COMMAND_QUEUE).unwrap(), queue.as_raw());
        assert_eq!(queue.get(queue_info::CONTEXT).unwrap(), queue.context().as_raw());
        assert_eq!(buffer.sub_buffer(..5).unwrap().get(mem_info::SIZE).unwrap(), 20);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_hosts_flags_allow_only_what_they_say() {
        let (_, queue) = kernel_k(&Project::start(), DOUBLE);
        let open = Buffer::<[u8; 3]>::zeroed(queue.context(), 2).unwrap();
        for (flag, reads, writes) in [
            (MemFlags::HOST_READ_ONLY, true, false),
            (MemFlags::HOST_WRITE_ONLY, false, true),
            (MemFlags::HOST_NO_ACCESS, false, false),
        ] {
            let buffer = Buffer::from_slice_with(queue.context(), &[[1; 3]; 2], flag).unwrap();
            queue
                .fill(&buffer, 1.., [2; 3])
                .and_then(|()| queue.copy(&buffer, .., &open, 0))
                .unwrap();
            assert_eq!(queue.read(&open).unwrap(), [[1; 3], [2; 3]]);
            for (result, is_allowed) in [
                (queue.read(&buffer).map(drop), reads),
                (queue.map_read(&buffer, ..).map(drop), reads),
                (queue.write(&buffer.sub_buffer(..).unwrap(), &[[0; 3]; 2]), writes),
                (queue.map_overwrite(&buffer, ..).map(drop), writes),
                (queue.map(&buffer, ..).map(drop), false),
            ] {
                assert_eq!(
                    result.map_err(|error| assert_contains!(error, flag)).is_ok(),
                    is_allowed
                );
            }
        }
        let both = MemFlags::HOST_READ_ONLY | MemFlags::HOST_NO_ACCESS;
        assert_contains!(
            Buffer::<u8>::zeroed_with(queue.context(), 1, both).unwrap_err(),
            "at most one"
        );
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_mapping_for_reading_keeps_out_only_writers() {
        let (kernel, queue) = kernel_k(&Project::start(), DOUBLE);
        let buffer = Buffer::from_slice(queue.context(), &[1, 2]).unwrap();
        let [one, other] = [(); 2].map(|()| queue.map_read(&buffer, ..).unwrap());
        assert_eq!([&one[..], &other[..], &queue.read(&buffer).unwrap()], [[1, 2]; 3]);
        // SAFETY: it is refused.
        let launched = unsafe { queue.launch(&kernel, &[1], &[&buffer]) };
        for refused in [queue.fill(&buffer, 1.., 0), queue.map(&buffer, ..1).map(drop), launched] {
            assert_contains!(refused.unwrap_err(), "is mapped");
        }
        drop((one, other));
        queue.map_overwrite(&buffer, 1..).unwrap()[0] = 7;
        assert_eq!(queue.read(&buffer).unwrap(), [1, 7]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_buffer_owns_its_vec_until_the_driver_is_done() {
        const LEN: usize = 1 << 20;
        let (kernel, queue) = kernel_k(&Project::start(), DOUBLE);
        let (copy, gate) =
            (Buffer::<i32>::zeroed(queue.context(), 2).unwrap(), user_event(queue.context()));
        let buffer = Buffer::from_vec(queue.context(), vec![3; LEN]).unwrap();
        let is_in_place = buffer.get(mem_info::FLAGS).unwrap().contains(MemFlags::USE_HOST_PTR);
        assert_eq!(is_in_place, !opencl_caps_tests::is_under_wine());
        // SAFETY: the one work-item has the first element.
        unsafe { queue.launch(&kernel, &[1], &[&buffer]) }.unwrap();
        assert_eq!(queue.map_read(&buffer, ..2).unwrap()[..], [6, 3]);
        queue.enqueue_copy_with(&buffer, LEN - 2.., &copy, 0, &[&gate]).unwrap();
        drop(buffer);
        set(&gate);
        assert_eq!(queue.read(&copy).unwrap(), [3, 3]);
        let refused = Buffer::from_vec_with(queue.context(), vec![1], MemFlags::ALLOC_HOST_PTR);
        assert_contains!(refused.unwrap_err(), "ALLOC_HOST_PTR");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn pinned_memory_is_used_again_and_outlives_its_context() {
        let (_, queue) = kernel_k(&Project::start(), DOUBLE);
        let buffer = Buffer::<u32>::zeroed(queue.context(), 300).unwrap();
        let mut pinned = Pinned::<u32>::zeroed(queue.context(), 300).unwrap();
        let address = pinned.as_ptr();
        for round in 1..4 {
            pinned[299] += round;
            pinned = queue.enqueue_write(&buffer, 0, pinned, &[]).unwrap().wait().unwrap();
            queue.enqueue_fill(&buffer, ..1, round).unwrap();
            pinned = queue.enqueue_read(&buffer, 0, pinned, &[]).unwrap().wait().unwrap();
        }
        drop((buffer, queue));
        assert_eq!((pinned.as_ptr(), pinned[0], pinned[1], pinned[299]), (address, 3, 0, 6));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn zeros_of_any_length_are_zeros_and_can_be_cast() {
        let (_, queue) = kernel_k(&Project::start(), DOUBLE);
        for len in [1, 127, 128, 129, (2 << 20) + 3] {
            queue.read(&Buffer::from_slice(queue.context(), &vec![255_u8; len]).unwrap()).unwrap();
            assert!(
                queue.read(&Buffer::<u8>::zeroed(queue.context(), len).unwrap()).unwrap()
                    == vec![0; len]
            );
        }
        let floats = Buffer::from_slice(queue.context(), &[1_f32; 3]).unwrap();
        assert_eq!(queue.read(&floats.cast::<u32>().unwrap()).unwrap(), [1_f32.to_bits(); 3]);
        assert_contains!(floats.cast::<u64>().unwrap_err(), "12 bytes", "8-byte");
        assert_contains!(floats.cast::<()>().unwrap_err(), "0-byte");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_box_that_does_not_fit_is_named() {
        let (_, queue) = kernel_k(&Project::start(), DOUBLE);
        let buffer = Buffer::from_slice(queue.context(), &Vec::from_iter(0..24)).unwrap();
        let (rows, mut found) = (Placement::rows(4), [0; 4]);
        let mut read =
            |place, size| queue.read_rect((&buffer, place), size, (&mut found, Placement::PACKED));
        for (place, size, part) in [
            (rows.at([3, 0]), [2, 1, 1], "not inside"),
            (rows.at([0, 6]), [1, 1, 1], "not inside"),
            (rows.slices(8).at([0, 2]), [1, 1, 1], "not inside"),
            (rows, [4, 2, 1], "not inside 4 elements"),
            (Placement::rows(usize::MAX).at([0, usize::MAX, 2]), [1, 1, 1], "not inside"),
            (rows.slices(7), [1, 1, 2], "whole number of rows"),
            (rows, [0, 1, 1], "empty"),
        ] {
            assert_contains!(read(place, size).unwrap_err(), part);
        }
        read(rows.slices(12).at([1, 2, 0]), [2, 1, 2]).unwrap();
        assert_eq!(found, [9, 10, 21, 22]);
        let shift =
            |by| queue.enqueue_copy_rect((&buffer, rows), [2, 2], (&buffer, rows.at([by, 0])), &[]);
        assert_contains!(shift(1).unwrap_err(), "as the source");
        shift(2).unwrap();
        assert_eq!(queue.read(&buffer).unwrap()[..8], [0, 1, 0, 1, 4, 5, 4, 5]);
        let wider = Placement::rows(6).at([0, 2]);
        queue.enqueue_copy_rect((&buffer, rows), [1, 2], (&buffer, wider), &[]).unwrap();
        assert_eq!(queue.read(&buffer).unwrap()[12..19], [0, 13, 14, 15, 16, 17, 4]);
    }
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn halves_are_elements() {
        let text = "kernel void k(global half *h, global float *f) { *f = vload_half(1, h); vstore_half(2.5f, 0, h); }";
        let (kernel, queue) = kernel_k(&Project::start(), text);
        let halves = Buffer::from_slice(queue.context(), &[half::f16::from_f32(1.5); 2]).unwrap();
        let float = Buffer::<f32>::zeroed(queue.context(), 1).unwrap();
        // SAFETY: one work-item stays inside both, or is refused.
        let launch =
            |second: &dyn Argument| unsafe { queue.launch(&kernel, &[1], &[&halves, second]) };
        assert_contains!(launch(&halves).unwrap_err(), "f16");
        launch(&float).unwrap();
        assert_eq!(
            (queue.read(&float).unwrap()[0], queue.read(&halves).unwrap()[0].to_f32()),
            (1.5, 2.5)
        );
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn selection_and_builds_are_logged() {
        struct Lines(Mutex<String>);
        impl log::Log for Lines {
            fn enabled(&self, _: &log::Metadata) -> bool {
                true
            }
            fn log(&self, record: &log::Record) {
                *self.0.lock().unwrap() += &format!("{}\n", record.args());
            }
            fn flush(&self) {}
        }
        static LINES: Lines = Lines(Mutex::new(String::new()));
        capped(|| {
            log::set_logger(&LINES).map(|()| log::set_max_level(log::LevelFilter::Info)).unwrap();
            let project = Project::start();
            opencl_program_tests::assert_miss_then_hit(&project.builder().text(fill("7")), 7);
            assert_contains!(
                LINES.0.lock().unwrap(),
                "is selected because",
                "from source (no entry",
                "from cache, in "
            );
        });
    }
}
