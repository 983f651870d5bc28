//! Ranges, mappings, sub-buffers, queued transfers and images.

use opencl_caps::{ChannelOrder, ChannelType, ImageFormat, MemFlags, MemObjectType, device_info};
use opencl_caps_tests::{assert_contains, device};
use opencl_program::*;

fn start() -> (Context, Queue) {
    let context = Context::new(&[device()]).unwrap();
    (context.clone(), Queue::new(&context, &device()).unwrap())
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn ranges_are_read_written_copied_and_filled() {
        let (context, queue) = start();
        let a = Buffer::from_slice(&context, &[0, 1, 2, 3, 4, 5, 6, 7_u16]).unwrap();
        let b = Buffer::<u16>::zeroed_with(&context, 4, MemFlags::WRITE_ONLY).unwrap();
        queue.write_at(&a, 6, &[60, 70]).unwrap();
        queue.fill(&a, 1..=2, 9).unwrap();
        queue.copy(&a, 5.., &b, 1).unwrap();
        let mut part = [0; 3];
        queue.read_at(&a, 1, &mut part).unwrap();
        assert_eq!((part, queue.read(&b).unwrap()), ([9, 9, 3], vec![0, 5, 60, 70]));
        queue.read_at(&a, 8, &mut []).unwrap();
        queue.fill(&a, 8.., 1).unwrap();

        // OpenCL has no pattern of 12 bytes, and this takes two steps.
        let triples = Buffer::<[i32; 3]>::zeroed(&context, 100_000).unwrap();
        queue.fill(&triples, 1..99_999, [1, 2, 3]).unwrap();
        let filled = queue.read(&triples).unwrap();
        assert!(filled[1..99_999].iter().all(|one| *one == [1, 2, 3]));
        assert_eq!([filled[0], filled[99_999]], [[0; 3]; 2]);

        for wrong in [
            queue.read_at(&a, 6, &mut part),
            queue.write_at(&a, usize::MAX, &[1]),
            queue.fill(&a, ..=usize::MAX, 1),
            queue.copy(&a, .., &b, 0),
            queue.map(&a, 9..).map(drop),
            a.sub_buffer(..9).map(drop),
        ] {
            assert_contains!(wrong.unwrap_err(), "not inside a buffer");
        }
        assert_contains!(start().1.fill(&a, .., 1).unwrap_err(), "another context");
        for flags in [MemFlags::USE_HOST_PTR, MemFlags::READ_ONLY | MemFlags::WRITE_ONLY] {
            assert_contains!(
                Buffer::from_slice_with(&context, &[1], flags).unwrap_err(),
                "cannot use"
            );
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_mapping_is_a_slice_that_nothing_else_may_write() {
        let (context, queue) = start();
        let step = device().get(device_info::MEM_BASE_ADDR_ALIGN).unwrap() as usize / 8;
        let whole =
            Buffer::<u8>::zeroed_with(&context, 3 * step, MemFlags::ALLOC_HOST_PTR).unwrap();
        let rest = whole.sub_buffer(step..).unwrap();
        let last = rest.sub_buffer(step..).unwrap();
        assert_contains!(whole.sub_buffer(1..).unwrap_err(), format!("multiple of {step} bytes"));
        assert_contains!(queue.copy(&whole, step + 1.., &rest, 0).unwrap_err(), "in use");
        queue.fill(&last, .., 5).unwrap();

        let mut mapped = queue.map(&whole, 2 * step..).unwrap();
        assert_eq!(*mapped, vec![5; step]);
        mapped[1] = 6;
        assert_contains!(queue.read(&rest).unwrap_err(), "is mapped");
        assert_contains!(queue.map(&last, ..1).unwrap_err(), "is mapped");
        mapped.unmap().unwrap();
        drop((whole, rest, context));
        let other = Queue::new(queue.context(), &device()).unwrap();
        assert_eq!(other.read(&last).unwrap()[..3], [5, 6, 5]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_queued_transfer_owns_its_data_whatever_is_dropped_first() {
        let (context, queue) = start();
        let other = Queue::new(&context, &device()).unwrap();
        let buffer = Buffer::<i32>::zeroed(&context, 1 << 16).unwrap();
        let gate = opencl_program_tests::user_event(&context);
        let writing = queue.enqueue_write(&buffer, 1, vec![7; 1 << 15], &[&gate]).unwrap();
        let refused = other.read(&buffer);
        opencl_program_tests::set(&gate);
        assert_contains!(refused.unwrap_err(), "another transfer");
        assert_eq!(writing.wait().unwrap().len(), 1 << 15);
        drop(queue.enqueue_write(&buffer, 0, vec![1], &[]).unwrap());

        let first = queue.enqueue_read(&buffer, 0, vec![0; 2], &[]).unwrap();
        let second = other.enqueue_read(&buffer, 1 << 15, vec![0; 2], &[first.event()]).unwrap();
        while !second.event().is_complete().unwrap() {}
        let foreign = start();
        let stranger = Buffer::<i32>::zeroed(&foreign.0, 1).unwrap();
        let crossed = foreign.1.enqueue_read(&stranger, 0, vec![0], &[first.event()]);
        assert_contains!(crossed.unwrap_err(), "another context");
        let third = queue.enqueue_read(&buffer, 0, vec![0; 1 << 16], &[]).unwrap();
        drop((buffer, queue, other, context));
        assert_eq!([first.wait().unwrap(), second.wait().unwrap()], [[1, 7], [7, 0]]);
        assert_eq!(third.wait().unwrap().iter().sum::<i32>(), 1 + (7 << 15));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_caller_can_match_on_what_went_wrong() {
        let (context, queue) = start();
        let buffer = Buffer::<u8>::zeroed(&context, 4).unwrap();
        let part = buffer.sub_buffer(..2).unwrap();
        assert!(matches!(queue.write_at(&buffer, 4, &[1]), Err(Error::OutOfBounds { .. })));
        let short = queue.write(&buffer, &[1]);
        assert!(matches!(short, Err(Error::WrongLength { expected: 4, found: 1, .. })));
        assert!(matches!(buffer.sub_buffer(1..), Err(Error::Misaligned { offset: 1, .. })));
        assert!(matches!(
            start().1.read(&buffer),
            Err(Error::OtherContext { object: "buffer", .. })
        ));
        assert!(matches!(Buffer::<u64>::zeroed(&context, usize::MAX), Err(Error::Limit { .. })));
        let _mapping = queue.map(&buffer, ..).unwrap();
        assert!(matches!(queue.read(&part), Err(Error::InUse { is_mapped: true, .. })));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_context_takes_further_properties() {
        use opencl_caps::sys::{CL_CONTEXT_INTEROP_USER_SYNC, CL_CONTEXT_PLATFORM};
        // SAFETY: these values are plain numbers, and a driver refuses a name that it lacks.
        let with = |name, value| unsafe { Context::with_properties(&[device()], &[[name, value]]) };
        assert_contains!(with(CL_CONTEXT_PLATFORM, 1).unwrap_err(), "leave out the platform");
        let context = match with(CL_CONTEXT_INTEROP_USER_SYNC, 1) {
            Ok(context) => context,
            Err(refused) => return assert_contains!(refused, "clCreateContext", "CL_INVALID_"),
        };
        let get = device().functions().unwrap().clGetContextInfo().unwrap();
        // SAFETY: the context is valid, and this is the query's function.
        let sent = unsafe {
            opencl_caps::context_info::PROPERTIES.fetch(&device(), |id, size, value, written| {
                get(context.as_raw(), id, size, value, written)
            })
        };
        assert_eq!(sent.unwrap()[2..4], [CL_CONTEXT_INTEROP_USER_SYNC, 1]);
    }
}

mod compiling_driver {
    use super::*;

    const INTEGERS: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::SIGNED_INT32);

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn boxes_of_images_are_read_written_and_copied() {
        let (context, queue) = start();
        let pixels = |numbers: &[i32]| Vec::from_iter(numbers.iter().map(|n| [*n; 4]));
        let flat =
            Image::from_slice(&context, INTEGERS, [3, 2], &pixels(&[1, 2, 3, 4, 5, 6])).unwrap();
        queue.write_image_at(&flat, [2, 0], [1, 2], &pixels(&[30, 60])).unwrap();
        assert_eq!(queue.read_image(&flat).unwrap(), pixels(&[1, 2, 30, 4, 5, 60]));

        let [from, to] = [(); 2].map(|()| Image::zeroed(&context, INTEGERS, [2, 3, 4]).unwrap());
        queue.write_image(&from, &pixels(&Vec::from_iter(0..24))).unwrap();
        queue.copy_image(&from, [1, 1, 2], [1, 2, 2], &to, [0, 0, 1]).unwrap();
        let mut found = [[0; 4]; 6];
        queue.read_image_at(&to, [0, 0, 0], [1, 2, 3], &mut found).unwrap();
        assert_eq!(found[..], pixels(&[0, 0, 15, 17, 21, 23]));

        // SAFETY: the image is valid, and used by this thread alone.
        let (shared, as_flat) = unsafe {
            (
                Image::<[i32; 4], 3>::from_raw(&context, to.as_raw()),
                Image::<[i32; 4], 2>::from_raw(&context, to.as_raw()),
            )
        };
        assert_eq!(
            shared.map(|image| (image.size(), image.format())).unwrap(),
            ([2, 3, 4], INTEGERS)
        );
        assert_contains!(as_flat.unwrap_err(), "no 2D image");
        for origin in [[2, 0, 0], [0, 0, usize::MAX]] {
            assert_contains!(
                queue.read_image_at(&to, origin, [1, 2, 3], &mut found).unwrap_err(),
                "not inside"
            );
        }
        assert_contains!(queue.write_image(&flat, &found[..5]).unwrap_err(), "6 elements");
        assert_contains!(start().1.read_image(&flat).unwrap_err(), "another context");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_wrong_format_pixel_or_size_is_named() {
        let (context, _) = start();
        assert!(
            context
                .image_formats(MemObjectType::IMAGE2D, MemFlags::READ_ONLY)
                .unwrap()
                .contains(&INTEGERS)
        );
        let absent = ImageFormat::new(ChannelOrder::RGB, ChannelType::FLOAT);
        let unsupported = Image::<[f32; 3], 2>::zeroed(&context, absent, [2, 2]).unwrap_err();
        assert_contains!(unsupported, "CL_RGB/CL_FLOAT is not supported", "CL_RGBA/CL_UNORM_INT8");
        assert_contains!(
            Image::<i32, 2>::zeroed(&context, INTEGERS, [2, 2]).unwrap_err(),
            "16 bytes"
        );
        assert_contains!(
            Image::<[f32; 4], 2>::zeroed(&context, INTEGERS, [2, 2]).unwrap_err(),
            "kind of number"
        );
        for size in [[0, 1], [usize::MAX; 2]] {
            assert_contains!(
                Image::<[i32; 4], 2>::zeroed(&context, INTEGERS, size).unwrap_err(),
                "limit"
            );
        }
    }
}
