//! Arguments that a driver would take and get wrong.

use opencl_caps::sys::*;
use opencl_caps::{AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, MemFlags};
use opencl_caps_tests::{assert_contains, device};
use opencl_program::*;
use opencl_program_tests::wrapped::{self, Script};
use opencl_program_tests::{Project, answering, both, driver, kernel_k};

const FLOATS: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);

/// One work-item of a kernel that touches only the first elements.
fn launch(queue: &Queue, kernel: &Kernel, arguments: &[&dyn Argument]) -> Result<(), Error> {
    // SAFETY: as just said.
    unsafe { queue.launch(kernel, &[1], arguments) }
}

#[track_caller]
fn assert_refused(result: Result<(), Error>, at: usize, part: &str) {
    let error = result.unwrap_err();
    assert!(matches!(error, Error::Argument { index, .. } if index == at), "{error}");
    assert_contains!(error, part);
}

mod any_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_value_is_read_as_it_was_given_or_refused() {
        let padded = "struct { uchar x; uint y; } s; uint a[2];";
        let (union, odd) = (format!("union U {{ {padded} }};"), "uchar c; uint i; uchar d[3];");
        // Each reads the bytes from 1 on, which Mesa would lose or misplace.
        let of_union = "(v.a[0] >> 8) + 0x4000000";
        let project = Project::start();
        for (types, parameter, read, is_plain) in [
            (union.clone(), "union U v", of_union, false),
            (
                format!("typedef union {{ {padded} }} U;\ntypedef U V;"),
                "const V v",
                of_union,
                false,
            ),
            (format!("{union}\n#define T union U"), "T v", of_union, false),
            (
                format!("{union} typedef struct {{ union U u; }} S;"),
                "\n#ifdef NEVER\nint more,\n#endif\nS v",
                "(v.u.a[0] >> 8) + 0x4000000",
                false,
            ),
            (format!("struct __attribute__((packed)) P {{ {odd} }};"), "struct P v", "v.i", false),
            (
                format!(
                    "#define PACKED __attribute__((packed))\ntypedef struct PACKED {{ {odd} }} P;"
                ),
                "P v",
                "v.i",
                false,
            ),
            (
                format!("#pragma pack(1)\ntypedef struct {{ {odd} }} P;\n#pragma pack()"),
                "P v",
                "v.i",
                false,
            ),
            (format!("_Pragma(\"pack(1)\") struct P {{ {odd} }};"), "struct P v", "v.i", false),
            (format!("{union} typedef struct {{ uint a[2]; }} S;"), "S v", of_union, true),
            (
                "typedef struct __attribute__((packed)) { uint a[2]; } S;".into(),
                "S v",
                of_union,
                true,
            ),
        ] {
            let text = format!(
                "{types}\nkernel void k(global uint *out, {parameter}) {{ *out = {read}; }}"
            );
            let (kernel, queue) = kernel_k(&project, &text);
            let out = Buffer::<u32>::zeroed(&project.context, 1).unwrap();
            let launched = launch(&queue, &kernel, &[&out, &[0, 1, 2, 3, 4, 5, 6, 7_u8]]);
            if !is_plain && ["rusticl", "clover"].contains(&driver().as_str()) {
                assert_refused(launched, 1, "pass it in a buffer");
            } else {
                assert_eq!(
                    launched.and_then(|()| queue.read(&out)).unwrap(),
                    [0x0403_0201],
                    "{text}"
                );
            }
        }
        let text = format!("{union}\nkernel void k(global union U *u, uint n) {{ u->a[0] = n; }}");
        let (kernel, queue) = kernel_k(&project, &text);
        let out = Buffer::<u32>::zeroed(&project.context, 2).unwrap();
        launch(&queue, &kernel, &[&out, &5_u32]).unwrap();
        assert_eq!(queue.read(&out).unwrap(), [5, 0]);
    }
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_pointer_to_any_built_in_type_takes_only_its_width() {
        let (programs, queue) = both(
            "kernel void k(global bool *b, global size_t *s, global ptrdiff_t *p, local bool *l,\n\
             global int (*rows)[2]) { *l = *b = true; *s = 2; *p = 3; rows[0][1] = 4; }",
        );
        let context = queue.context();
        let (bytes, ints, sizes) = (
            Buffer::<i8>::zeroed(context, 1).unwrap(),
            Buffer::<u32>::zeroed(context, 4).unwrap(),
            [(); 2].map(|()| Buffer::<usize>::zeroed(context, 1).unwrap()),
        );
        let shorts = Buffer::<u16>::zeroed(context, 8).unwrap();
        let right: [&dyn Argument; 5] = [&bytes, &sizes[0], &sizes[1], &Local::<u8>::new(1), &ints];
        let wrong: [&dyn Argument; 5] = [&ints, &shorts, &shorts, &Local::<u32>::new(1), &shorts];
        for kernel in programs.map(|program| program.kernel("k").unwrap()) {
            launch(&queue, &kernel, &right).unwrap();
            assert_eq!((queue.read(&bytes).unwrap()[0], queue.read(&sizes[1]).unwrap()[0]), (1, 3));
            for index in 0..right.len() {
                let mut arguments = right;
                arguments[index] = wrong[index];
                assert_refused(launch(&queue, &kernel, &arguments), index, "was given");
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_write_only_buffer_is_not_read() {
        let (programs, queue) = both(
            "kernel void k(global const int *a, constant int *b, global int *c) { *c = *a + *b; }",
        );
        let with = |flags| Buffer::from_slice_with(queue.context(), &[2], flags).unwrap();
        let (input, output) = (with(MemFlags::READ_ONLY), with(MemFlags::WRITE_ONLY));
        for kernel in programs.map(|program| program.kernel("k").unwrap()) {
            launch(&queue, &kernel, &[&input, &input, &output]).unwrap();
            assert_eq!(queue.read(&output).unwrap(), [4]);
            assert_refused(launch(&queue, &kernel, &[&output, &input, &output]), 0, "write-only");
            let part = output.sub_buffer(..).unwrap();
            assert_refused(launch(&queue, &kernel, &[&input, &part, &output]), 1, "write-only");
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn one_image_is_not_both_input_and_output() {
        let (kernel, queue) = kernel_k(
            &Project::start(),
            "kernel void k(read_only image2d_t a, read_only image2d_t b, write_only image2d_t c) {\n\
             write_imagef(c, (int2)0, read_imagef(a, (int2)0) + read_imagef(b, (int2)0)); }",
        );
        let [one, other] = [(); 2]
            .map(|()| Image::from_slice(queue.context(), FLOATS, [1, 1], &[[1_f32; 4]]).unwrap());
        launch(&queue, &kernel, &[&one, &one, &other]).unwrap();
        assert_eq!(queue.read_image(&other).unwrap(), [[2.0; 4]]);
        assert_refused(launch(&queue, &kernel, &[&one, &other, &other]), 2, "argument 1 too");
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_sampler_or_image_behind_a_typedef_works_or_is_refused() {
        let project = Project::start();
        let context = &project.context;
        let image = Image::from_slice(context, FLOATS, [2, 1], &[[1_f32; 4], [3.0; 4]]).unwrap();
        let sampler =
            Sampler::normalized(context, AddressingMode::REPEAT, FilterMode::NEAREST).unwrap();
        for (parameters, index, missed_by) in [
            ("read_only image2d_t in, how s", 2, &["pocl3", "pocl7", "oclgrind"][..]),
            ("picture in, sampler_t s", 1, &["pocl3", "pocl7"]),
        ] {
            let text = format!(
                "typedef sampler_t how; typedef read_only image2d_t picture;\n\
                 kernel void k(global float *out, {parameters}) {{\n\
                 *out = read_imagef(in, s, (float2)(1.75f, 0.5f)).x; }}"
            );
            let (kernel, queue) = kernel_k(&project, &text);
            let out = Buffer::<f32>::zeroed(context, 1).unwrap();
            assert_refused(launch(&queue, &kernel, &[&out, &out, &sampler]), 1, "a Buffer");
            let launched = launch(&queue, &kernel, &[&out, &image, &sampler]);
            match missed_by.contains(&driver().as_str()) {
                true => assert_refused(launched, index, "`typedef`"),
                false => assert_eq!(launched.and_then(|()| queue.read(&out)).unwrap(), [3.0]),
            }
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_constant_argument_over_the_limit_works_or_is_named() {
        let limit = device().get(opencl_caps::device_info::MAX_CONSTANT_BUFFER_SIZE).unwrap();
        let len = limit.min(64 << 20) as usize / 4 + 1;
        let (kernel, queue) = kernel_k(
            &Project::start(),
            &format!(
                "kernel void k(global int *out, constant int *table) {{ *out = table[{}]; }}",
                len - 1
            ),
        );
        let out = Buffer::<i32>::zeroed(queue.context(), 1).unwrap();
        let table = Buffer::from_slice(queue.context(), &vec![7; len]).unwrap();
        match launch(&queue, &kernel, &[&out, &table]) {
            Ok(()) => assert_eq!(queue.read(&out).unwrap(), [7]),
            refused => assert_refused(refused, 1, &format!("limit of {limit}")),
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_missing_answer_about_a_parameter_leaves_the_others() {
        for hidden in [CL_KERNEL_ARG_NAME, CL_KERNEL_ARG_TYPE_NAME, CL_KERNEL_ARG_TYPE_QUALIFIER] {
            let script = Script { hidden_argument_query: Some(hidden), ..Script::default() };
            let project = Project::on(&[wrapped::device(script)]);
            let queue = Queue::new(&project.context, &project.context.devices()[0]).unwrap();
            let out = Buffer::<i32>::zeroed(&project.context, 1).unwrap();
            for origin in [Origin::Source, Origin::Cache] {
                let text = "kernel void k(global int *out, long n) { *out = n; }";
                let program = project.builder().text(text).build().unwrap();
                let kernel = program.kernel("k").unwrap();
                assert_eq!(program.builds()[0].origin(), origin);
                assert_eq!(kernel.parameters()[0].name().is_none(), hidden == CL_KERNEL_ARG_NAME);
                assert_refused(launch(&queue, &kernel, &[&out, &out]), 1, "a Buffer");
                launch(&queue, &kernel, &[&out, &5_i64]).unwrap();
                assert_eq!(queue.read(&out).unwrap(), [5]);
            }
        }
    }
}

mod pocl {
    use super::*;

    #[test]
    #[ignore = "needs PoCL"]
    fn on_intels_gpu_a_kernel_keeps_its_3d_image_until_it_gets_another() {
        let gpu = CL_DEVICE_TYPE_GPU.to_ne_bytes();
        let project =
            answering(&[(CL_PLATFORM_NAME, b"Intel(R) OpenCL Graphics\0"), (CL_DEVICE_TYPE, &gpu)]);
        let (kernel, queue) = kernel_k(&project, "kernel void k(read_only image3d_t in) {}");
        let image = || Image::<[f32; 4], 3>::zeroed(&project.context, FLOATS, [2, 2, 2]).unwrap();
        let first = image();
        launch(&queue, &kernel, &[&first]).unwrap();
        let (raw, device) = (first.into_raw(), device());
        let cl = device.functions().unwrap();
        // SAFETY: the test holds a reference to the image, and this is the query's function.
        let references = || unsafe {
            let get = cl.clGetMemObjectInfo().unwrap();
            let count = opencl_caps::mem_info::REFERENCE_COUNT;
            count.fetch(&device, |id, size, to, written| get(raw, id, size, to, written)).unwrap()
        };
        assert!(references() > 1);
        launch(&queue, &kernel, &[&image()]).unwrap();
        assert_eq!(references(), 1);
    }
}
