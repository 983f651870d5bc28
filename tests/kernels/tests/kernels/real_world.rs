//! Defines at run time, texts, vendors' branches, and types that only a device can judge.

use kernel_bindings_tests::real_world::*;
use kernel_bindings_tests::{double, product, single};

#[test]
fn numbers_of_every_kind_are_constants() {
    assert_eq!((BASE, LIMIT, MOST, WHOLE, FROM_HEADER), (4, 8_i32, u16::MAX, 5, 1000));
    assert_eq!((THIRD, TENTH), (1.0_f32 / 3.0, 0.1_f64));
}

#[test]
fn a_module_has_its_requirement() {
    let (gpu, rusticl) =
        ("type == gpu".parse().unwrap(), opencl_caps_tests::recorded("rusticl-22.3"));
    assert!(single::requirement().check(&rusticl).is_met());
    assert!(!double::requirement().check(&rusticl).is_met());
    assert_eq!(double::requirement().and(&gpu).to_string(), "fp64 && type == gpu");
    assert!(product::requirement().to_string().starts_with("max_work_group_size >= 4 && "));
}

mod compiling_driver {
    use kernel_bindings_tests::only_text;
    use opencl_caps_tests::{assert_contains, command, run};
    use opencl_program::Error;

    use super::*;
    use crate::{buffer, queue};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn they_run_with_the_stand_in_and_with_another_value() {
        let (context, queue) = queue();
        let (out, switch) =
            (buffer(&queue, &[0, 0]), buffer(&queue, &[Switch::new(true.into(), 20_000)]));
        let pointer = Pointer::from_bits(300_000);
        let mut padded = Padded::default();
        padded.anonymous.f = 4_000_000;
        let (pointers, padded) = (buffer(&queue, &[pointer]), buffer(&queue, &[padded]));
        let plain = builder(&context).no_cache();
        for (builder, area) in [(plain.clone(), 9), (plain.define("TILE", 5), 25)] {
            let program = builder.build().unwrap();
            // SAFETY: here and below, one work-item uses the first elements.
            unsafe {
                add_up(&program).unwrap().launch(&queue, &[1], &out, &switch, &pointers, &padded)
            }
            .unwrap();
            assert_eq!(queue.read(&out).unwrap()[0], 4_321_000 + area);
            // SAFETY: as above.
            unsafe { from_text(&program).unwrap().launch(&queue, &[1], &out) }.unwrap();
            assert_eq!(queue.read(&out).unwrap()[0], LIMIT);
            // SAFETY: as above.
            match by_value(&program).and_then(|kernel| unsafe {
                kernel.launch(&queue, &[1], Either::from_bits(300_000), &out)
            }) {
                Ok(()) => assert_eq!(queue.read(&out).unwrap()[0], 300_000),
                Err(error) => assert_contains!(error, "misreads the union"),
            }
        }
        let (program, out) =
            (only_text::builder(&context).no_cache().build(), buffer(&queue, &[0.0]));
        // SAFETY: as above.
        unsafe { only_text::k(&program.unwrap()).unwrap().launch(&queue, &[1], &out) }.unwrap();
        assert_eq!(queue.read(&out).unwrap(), [1.0]);
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_field_in_the_padding_is_noticed_and_all_mismatches_are_named() {
        let builder = builder(&queue().0).no_cache();
        for name in ["EXTRA", "EXTRA_ANONYMOUS", "EXTRA_INNER"] {
            let error = builder.clone().define(name, 1).build().unwrap_err();
            assert!(matches!(error, Error::Bindings { .. }), "{error}");
            assert_contains!(error, "`Padded` has a field that the bindings lack");
        }
        let several =
            builder.define("EXTRA", 1).header("#undef FROM_HEADER\n#define FROM_HEADER 2");
        assert_contains!(several.build().unwrap_err(), "`Padded` has", "`FROM_HEADER` is not 1000");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn the_tuner_checks_each_product() {
        let cache = std::env::temp_dir().join(format!("tuner-{}", std::process::id()));
        let ran = run(command("tuner").env("OPENCL_CACHE_DIR", &cache));
        _ = std::fs::remove_dir_all(cache);
        assert_contains!(format!("{ran:?}"), "each product is right", ", 8)");
    }
}
