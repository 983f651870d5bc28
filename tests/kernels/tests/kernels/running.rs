//! Each kind of type and parameter reaches the device as it is meant.

use kernel_bindings_tests::everything::*;
use kernel_bindings_tests::numbers;

include!("../../sources/numbers.rs");

#[test]
fn constants_have_the_value_and_type_that_c_gives_them() {
    assert_eq!((SIDE, AREA, MASK, BELOW, LETTER), (4_i32, 16_i32, u32::MAX, -3_i64, 97_i32));
    assert_eq!((MODE_ADD, MODE_SUBTRACT, UNNAMED), (Mode(1), Mode(-1_i32), 12));
}

#[test]
fn a_defined_integer_that_fits_no_int_keeps_its_type() {
    use numbers::{HASH, LEAST, LONG_LEAST, MOST, SMALL};

    assert_eq!((LEAST, LONG_LEAST, MOST), (i32::MIN, i64::MIN, u64::MAX));
    assert_eq!((HASH, SMALL), (2_654_435_761_u32, 4_i32));
}

#[test]
fn padding_takes_no_part_in_comparisons() {
    use kernel_bindings_tests::single::Settings;
    use opencl_program::__private::bytemuck::cast;

    assert_eq!(cast::<[u8; 8], Settings>([1, 9, 9, 9, 0, 0, 0, 0]), Settings::new(1, 0.0));
    assert_ne!(Settings::new(1, 0.0), Settings::default());
}

mod compiling_driver {
    use kernel_bindings_tests::{double, names, random, random_layouts, single, version3};
    use opencl_caps_tests::{assert_contains, command, device, run};
    use opencl_program::caps::sys::cl_int2;
    use opencl_program::caps::{AddressingMode, ChannelOrder, ChannelType, Feature};
    use opencl_program::caps::{FilterMode, ImageFormat, Requirement};
    use opencl_program::{BuildOption, Image, Launch, Local, Program, Sampler};
    use opencl_program_tests::Project;

    use super::*;
    use crate::{buffer, queue};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_defined_number_is_the_same_at_build_time_and_at_run_time() {
        let (context, queue) = queue();
        let builder = numbers::builder(&context).no_cache();
        assert_eq!(builder.build_options(), with_numbers!(builder.clone()).build_options());
        let (report, out) = (numbers::report(&builder.build().unwrap()), buffer(&queue, &[0.0; 7]));
        // SAFETY: each work-item writes its own element.
        unsafe { report.unwrap().launch(&queue, &[7], &out) }.unwrap();
        let (found, big) = (queue.read(&out).unwrap(), f32::INFINITY);
        assert_eq!(found[..5], [big, -big, f32::MIN_POSITIVE, big, -big]);
        assert!(found[5].is_nan() && found[6].is_nan());
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_example_checks_its_bodies_and_then_starts_from_the_cache() {
        let project = Project::start();
        for origin in ["from source", "from cache"] {
            let ran = run(command("test-nbody").current_dir(project.root()));
            assert_eq!(ran.status, Some(0), "{ran:?}");
            assert_contains!(ran.out, origin, "one step took", "all 64 bodies moved");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn random_structs_have_the_sizes_and_offsets_that_the_device_reports() {
        let ((context, queue), layouts) = (queue(), random_layouts());
        assert!(layouts.len() > 600);
        // Without the generated checks, so that this test does not rest on them.
        let source = include_str!(concat!(env!("OUT_DIR"), "/random.cl"));
        let program = Program::builder(&context).text(source).no_cache().build().unwrap();
        let out = buffer(&queue, &vec![0_u32; layouts.len()]);
        let report = program.kernel("report").unwrap();
        // SAFETY: there is an answer and an element for each work-item.
        unsafe { queue.launch(&report, &[layouts.len()], &[&out]) }.unwrap();
        for ((question, in_rust), on_device) in layouts.iter().zip(queue.read(&out).unwrap()) {
            assert_eq!(*in_rust, on_device as usize, "{question}");
        }
        random::builder(&context).no_cache().build().unwrap();
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn every_kind_of_parameter_arrives() {
        let (context, queue) = queue();
        let strict = builder(&context).option(BuildOption::WarningsAsErrors);
        let program = strict.no_cache().build().unwrap();

        let mut facts = image_facts_t {
            flag: -2,
            anonymous: image_facts_anonymous::from_whole(30),
            rows: [[0.0; 3], [0.0, 0.0, 4.5]],
            word: Word::from_number(5.5),
            packed: Packed::new(1, [0.0, 6.5]),
            mode: MODE_SUBTRACT,
            ..Default::default()
        };
        facts.range[1].high = 20;
        assert_eq!(facts.word.bits(), 5.5_f32.to_bits());
        let (all, out) = (buffer(&queue, &[facts]), buffer(&queue, &[0.0; 8]));
        // SAFETY: one work-item reads one struct and writes eight numbers.
        unsafe { unpack(&program).unwrap().launch(&queue, &[1], &all, 1, &out) }.unwrap();
        assert_eq!(queue.read(&out).unwrap(), [-2.0, 20.0, 30.0, 4.5, 5.5, 6.5, -0.5, 2.0]);

        if device().platform().name() == "rusticl" {
            assert_contains!(by_value(&program).unwrap_err(), "`copy`", "in a buffer");
        } else {
            // SAFETY: one work-item writes one number.
            unsafe { by_value(&program).unwrap().launch(&queue, &[1], facts.packed, &out) }
                .unwrap();
            assert_eq!(queue.read(&out).unwrap()[0], 7.5);
        }

        let (values, sums) = (buffer(&queue, &[1, 2, 3, 4, 5, 6, 7, 8]), buffer(&queue, &[0; 2]));
        let (total, shared) = (total(&program).unwrap(), Local::new(SIDE as usize));
        // SAFETY: each of two groups reads its four values and writes its own sum.
        unsafe { total.enqueue(&queue, &[8], &values, shared, MODE_SUBTRACT, &sums) }.unwrap();
        assert_eq!(queue.read(&sums).unwrap(), [-10, -26]);

        let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);
        let from = Image::from_slice(&context, format, [2, 1], &[[0_u8; 4], [255; 4]]).unwrap();
        let to = Image::<[u8; 4], 2>::zeroed(&context, format, [2, 1]).unwrap();
        let edge =
            Sampler::new(&context, AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST).unwrap();
        let (shift, by) = (shift(&program).unwrap(), cl_int2 { s: [1, 0] });
        // SAFETY: each work-item writes its own pixel.
        let event =
            unsafe { shift.enqueue_with(&queue, &Launch::new(&[2, 1]), &from, &edge, by, &to) };
        event.unwrap().wait().unwrap();
        assert_eq!(queue.read_image(&to).unwrap(), [[255; 4]; 2]);

        let (two, count) = (buffer(&queue, &[0x4000_u16]), buffer(&queue, &[0]));
        // SAFETY: one work-item touches one element of each, and the other kernel touches nothing.
        unsafe {
            halve(&program).unwrap().launch_in_groups(&queue, &[1], &[1], &two, &count).unwrap();
            nothing(&program).unwrap().launch(&queue, &[1]).unwrap();
        }
        assert_eq!((queue.read(&two).unwrap()[0], queue.read(&count).unwrap()[0]), (0x3C00, 1));
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn names_that_rust_reserves_or_confuses_work() {
        let (context, queue) = queue();
        let program = names::builder(&context).no_cache().build().unwrap();
        let out = buffer(&queue, &[0]);
        let fields =
            names::blur { r#type: 1, self_: 2, r#fn: 8, ..names::blur::new(0, 0, 4, 0, 16) };
        let read = |launched: Result<(), _>| launched.and_then(|()| queue.read(&out)).unwrap()[0];
        let results = [names::builder_(&program).is_ok(), names::Loop(&program).is_ok()];
        assert_eq!(results, [true; 2]);
        // SAFETY: one work-item writes one number.
        unsafe {
            let blur = names::blur_(&program).unwrap();
            assert_eq!(read(blur.launch(&queue, &[1], fields, names::queue, 32, 64, &out)), 128);
            assert_eq!(read(names::r#loop(&program).unwrap().launch(&queue, &[1], &out)), 6);
            assert_eq!(read(names::Ok(&program).unwrap().launch(&queue, &[1], &out)), 8);
            assert_eq!(read(names::step(&program).unwrap().launch(&queue, &[1], 2, 5, &out)), 3);
            let pixels = buffer(&queue, &[names::my_image2d_t::new(names::N)]);
            names::no_image(&program).unwrap().launch(&queue, &[1], &pixels).unwrap();
            assert_eq!(queue.read(&pixels).unwrap()[0].N, 9);
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_typedef_with_a_qualifier_names_its_struct() {
        use kernel_bindings_tests::qualified::*;

        let (context, queue) = queue();
        let builder = builder(&context).no_cache().option(BuildOption::WarningsAsErrors);
        let add_up = add_up(&builder.build().unwrap()).unwrap();
        let table = buffer(&queue, &[SameTable::new(1, Table_steps::new([0.0, 2.0]))]);
        let holder = buffer(&queue, &[Holder::new(0, Bounds::new(0, 4))]);
        let (bounds, counter) = (Bounds::new(8, 0), buffer(&queue, &[Counter::from_whole(0)]));
        // SAFETY: one work-item touches one element of each buffer.
        unsafe { add_up.launch(&queue, &[1], &table, &holder, bounds, NEGATE, &counter) }.unwrap();
        assert_eq!(queue.read(&counter).unwrap()[0].whole(), -15);
        let other = builder.define("INTEGER_STEPS", 1).build().unwrap_err();
        assert_contains!(other, "field `steps.by` of `Table` is no `float[2]`");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn one_source_gives_two_modules() {
        let (context, queue) = queue();
        let program = single::builder(&context).no_cache().build().unwrap();
        assert_contains!(double::scale(&program).unwrap_err(), "this module's `builder`");
        let built = double::builder(&context).no_cache().build();
        if !device().capabilities().supports(Feature::FP64) {
            return assert_contains!(built.unwrap_err(), "double");
        }
        let narrowed = double::builder(&context).no_cache().define("double", "float").build();
        assert!(narrowed.is_err());
        let (scale, values) = (double::scale(&built.unwrap()).unwrap(), buffer(&queue, &[1e-9]));
        // SAFETY: one work-item touches one element.
        unsafe { scale.launch(&queue, &[1], &values, double::Settings::new(0, 2.0), 0, 0) }
            .unwrap();
        assert_eq!(queue.read(&values).unwrap(), [2e-9 + 1.0 + 4.0]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_language_version_reaches_the_device() {
        let (context, queue) = queue();
        let builder = version3::builder(&context).no_cache();
        assert_contains!(builder.build_options(), "-cl-std=CL3.0");
        let requirement: Requirement = "c_std == 3.0".parse().unwrap();
        if requirement.check(&device()).is_met() {
            let count = version3::count(&builder.build().unwrap()).unwrap();
            let total = buffer(&queue, &[0]);
            // SAFETY: the work-items of one group add to one number, atomically.
            unsafe { count.launch_in_groups(&queue, &[4], &[4], &total) }.unwrap();
            assert_eq!(queue.read(&total).unwrap(), [4]);
        }
    }
}
