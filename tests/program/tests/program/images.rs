//! Queued commands on images, formats that are chosen at run time, and 1D and array images.

use opencl_caps::{ChannelOrder, ChannelType, ImageFormat, MemFlags, image_info, mem_info};
use opencl_caps_tests::{assert_contains, device};
use opencl_program::*;
use opencl_program_tests::{Project, kernel_k, set, user_event};

const BYTES: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);
const INTEGERS: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::SIGNED_INT32);

fn pixels(numbers: impl IntoIterator<Item = i32>) -> Vec<[i32; 4]> {
    numbers.into_iter().map(|n| [n; 4]).collect()
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_image_is_written_filled_and_copied_in_the_queues_order() {
        let context = Project::start().context;
        let [queue, other] = [(); 2].map(|()| Queue::new(&context, &device()).unwrap());
        let image = Image::<[i32; 4], 2>::zeroed(&context, INTEGERS, [4, 2]).unwrap();
        let whole = Buffer::from_slice(&context, &pixels([0; 4096].into_iter().chain(10..14)));
        let (buffer, gate) = (whole.unwrap().sub_buffer(4096..).unwrap(), user_event(&context));
        let rows = (pixels(0..6), Placement::rows(3).at([1, 0]));
        let upload = queue.enqueue_write_image(&image, [0, 0], [2, 2], rows, &[&gate]).unwrap();
        queue.enqueue_fill_image(&image.clone(), [2, 0], [1, 1], [7; 4], &[]).unwrap();
        queue.enqueue_copy_image(&image, [0, 0], [1, 2], &image, [3, 0], &[]).unwrap();
        queue.enqueue_copy_to_image(&buffer, 3, &image, [2, 1], [1, 1], &[]).unwrap();
        let last = queue.enqueue_copy_from_image(&image, [1, 0], [1, 2], &buffer, 1, &[]).unwrap();
        let refused = other.read_image(&image);
        let whole = (pixels([0; 8]), Placement::PACKED);
        let download = other.enqueue_read_image(&image, [0, 0], [4, 2], whole, &[&last]);
        set(&gate);
        assert!(matches!(refused, Err(Error::InUse { .. })));
        assert_eq!(download.unwrap().wait().unwrap(), pixels([1, 2, 7, 1, 4, 5, 13, 4]));
        assert_eq!(other.read(&buffer).unwrap(), pixels([10, 2, 5, 13]));
        drop(upload);

        let small = Buffer::<[i32; 4]>::zeroed(&Project::start().context, 1).unwrap();
        for (refused, part) in [
            (queue.enqueue_fill_image(&image, [0, 0], [1, 1], [1_f32; 4], &[]), "i32 or u32"),
            (
                queue.enqueue_copy_image(&image, [0, 0], [2, 1], &image, [1, 0], &[]),
                "as the source",
            ),
            (
                queue.enqueue_copy_to_image(&buffer, 1, &image, [0, 0], [4, 1], &[]),
                "not inside a buffer",
            ),
            (
                queue.enqueue_copy_from_image(&image, [0, 0], [1, 1], &small, 0, &[]),
                "another context",
            ),
        ] {
            assert_contains!(refused.unwrap_err(), part);
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn an_image_of_bytes_takes_any_format_and_a_row_pitch() {
        let context = Project::start().context;
        let queue = Queue::new(&context, &device()).unwrap();
        for (format, pixel) in [(BYTES, 4), (INTEGERS, 16)] {
            // The last row has no padding.
            let (row, pitch) = (3 * pixel, 4 * pixel);
            let bytes = Vec::from_iter((0..pitch + row).map(|at| at as u8));
            let image = Image::from_rows(&context, format, [3, 2], &bytes, pitch).unwrap();
            assert_eq!(
                queue.read_image(&image).unwrap(),
                [&bytes[..row], &bytes[pitch..]].concat()
            );
            assert_eq!(
                [image.pixel_bytes(), image.get(image_info::ELEMENT_SIZE).unwrap()],
                [pixel; 2]
            );
            let mut padded = vec![255; bytes.len()];
            queue
                .read_image_rect(&image, [0, 0], [3, 2], (&mut padded, Placement::rows(pitch)))
                .unwrap();
            assert_eq!(padded, [&bytes[..row], &vec![255; pixel], &bytes[pitch..]].concat());
            assert_contains!(
                Image::from_rows(&context, format, [3, 2], &bytes, row - 1).unwrap_err(),
                "not inside"
            );
        }
        let hidden =
            Image::<u8, 2>::zeroed_with(&context, BYTES, [1, 1], MemFlags::HOST_NO_ACCESS).unwrap();
        assert_contains!(queue.read_image(&hidden).unwrap_err(), "HOST_NO_ACCESS");
        assert!(hidden.get_mem(mem_info::FLAGS).unwrap().contains(MemFlags::HOST_NO_ACCESS));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_kernel_reads_1d_and_array_images() {
        let (kernel, queue) = kernel_k(
            &Project::start(),
            "kernel void k(global int *out, read_only image1d_t a, read_only image1d_array_t b,\n\
             read_only image2d_array_t c) { out[0] = read_imagei(a, 2).x;\n\
             out[1] = read_imagei(b, (int2)(1, 2)).x; out[2] = read_imagei(c, (int4)(1, 0, 2, 0)).x; }",
        );
        let (context, flags) = (queue.context(), MemFlags::READ_ONLY);
        let line = Image::from_slice(context, INTEGERS, [3], &pixels(1..4)).unwrap();
        let lines = Image::array(context, INTEGERS, [2, 3], Some(&pixels(10..16)), flags).unwrap();
        let layers = Image::array(context, INTEGERS, [2, 2, 3], None, flags).unwrap();
        queue.write_image_at(&layers, [0, 0, 1], [2, 2, 2], &pixels(20..28)).unwrap();
        let out = Buffer::<i32>::zeroed(context, 3).unwrap();
        // SAFETY: one work-item stays inside what is right, and the rest is refused.
        let launch = |third: &dyn Argument| unsafe {
            queue.launch(&kernel, &[1], &[&out, &line, third, &layers])
        };
        launch(&lines).unwrap();
        assert_eq!(queue.read(&out).unwrap(), [3, 15, 25]);
        let flat = Image::<[i32; 4], 2>::zeroed(context, INTEGERS, [2, 3]).unwrap();
        assert_contains!(launch(&flat).unwrap_err(), "image1d_array_t");

        assert_eq!(queue.read_image(&line).unwrap(), pixels(1..4));
        assert_eq!(queue.read_image(&lines).unwrap(), pixels(10..16));
        assert_eq!(queue.read_image(&layers).unwrap(), pixels([0; 4].into_iter().chain(20..28)));
        // SAFETY: the image is valid, and used by this thread alone.
        let shared = unsafe { Image::<u8, 2>::from_raw(context, lines.as_raw()) };
        assert_eq!(shared.unwrap().size(), [2, 3]);
        assert_contains!(
            Image::<u8, 1>::array(context, BYTES, [1], None, flags).unwrap_err(),
            "layers"
        );
    }
}
