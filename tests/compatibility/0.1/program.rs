//! A program written against release 0.1.

use opencl_caps::sys::{self, CoreFunctions, KhrCommandBufferFunctions, Library, LoadError};
use opencl_caps::*;
use opencl_program::{Buffer, BuildOption, Cache, Context, Local, Origin, Program, Queue};

fn is_shareable<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}

#[test]
fn capabilities_queries_and_selection() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    is_shareable::<(
        OpenCl,
        Platform,
        Device,
        Snapshot,
        Requirement,
        Verdict,
        Error,
        LoadError,
        CoreFunctions,
    )>();
    is_shareable::<(Context, Program, Cache)>();

    let snapshot = Snapshot::read(super::stored("0.1", "snapshot.json"))?;
    let cl = OpenCl::from_snapshot(&Snapshot::from_json(snapshot.to_json())?);
    let loader: LoaderInfo = cl.loader_info()?.ok_or("no loader")?;
    assert_eq!((loader.version(), loader.opencl_version()), ("2.3.1", Some("3.0".parse()?)));
    assert!(
        cl.library_path().is_some() && !loader.name().is_empty() && !loader.vendor().is_empty()
    );

    let platforms: Vec<Platform> = cl.platforms()?;
    let platform: &PlatformCapabilities = platforms[0].capabilities();
    assert!(platform.opencl_3_1() && platform.cl_khr_icd() && platform.problems().is_empty());
    assert_eq!(platforms[0].get(platform_info::NAME)?, platforms[0].name());

    let device: Device = cl.select(&"fp64 && global_mem_size >= 2GiB".parse()?)?;
    assert_eq!((device.platform(), &device), (&platforms[0], &platforms[0].devices()?[0]));
    let caps: &DeviceCapabilities = device.capabilities();
    assert_eq!(
        (caps.version(), caps.major_version(), caps.minor_version()),
        (Version::new(3, 1, 0), 3, 1)
    );
    assert!(caps.is_version_known() && caps.version_text().starts_with("OpenCL 3.1"));
    assert!(
        caps.has("cl_khr_fp64")
            && caps.supports(Feature::SVM)
            && caps.try_supports(Feature::PIPES)?
    );
    assert!(
        caps.has_c_feature(caps.c_features()[0].name())
            && caps.c_version() == caps.c_versions().last().copied()
    );
    assert_eq!(caps.extension_version(caps.extensions()[0].name()), caps.extensions()[0].version());
    assert_eq!((caps.ils().len(), caps.built_in_kernels().len()), (5, 0));
    assert!(Feature::all().any(|feature| feature.name() == "fp64"));

    let (units, memory): (u32, u64) =
        (device.get(device_info::MAX_COMPUTE_UNITS)?, device.get(device_info::GLOBAL_MEM_SIZE)?);
    let (sizes, names): (Vec<usize>, Vec<String>) =
        (device.get(device_info::MAX_WORK_ITEM_SIZES)?, device.get(device_info::EXTENSIONS)?);
    assert!(units > 0 && memory > 0 && sizes.len() == 3 && names.len() == caps.extensions().len());
    let (kind, uuid): (DeviceType, Uuid) =
        (device.get(device_info::TYPE)?, device.get(device_info::UUID)?);
    assert!(
        kind.contains(DeviceType::CPU)
            && (kind & DeviceType::GPU).is_empty()
            && uuid.to_bytes() != [0; 16]
    );
    assert_eq!(DeviceType::from_raw(sys::CL_DEVICE_TYPE_CPU), kind);
    let address: Result<PciAddress, Error> = device.get(device_info::PCI_BUS_INFO_KHR);
    assert!(
        matches!(address, Err(Error::NotPromised { query, .. }) if query == device_info::PCI_BUS_INFO_KHR.name())
    );
    assert!(matches!(
        device.extension::<KhrCommandBufferFunctions>(),
        Err(Error::IncompatibleRevision { found: Some(_), .. })
    ));

    let verdict: Verdict = "svm && type == gpu".parse::<Requirement>()?.check(&device);
    assert_eq!(
        (verdict.outcome(), verdict.is_met(), verdict.findings().len()),
        (Outcome::Unmet, false, 2)
    );
    assert_eq!(verdict.reasons().map(Finding::needed).collect::<Vec<_>>(), ["type == gpu"]);
    let mistake: ParseRequirementError = "fp46".parse::<Requirement>().unwrap_err();
    assert_eq!((mistake.span(), mistake.suggestion()), (0..4, Some("fp64")));
    let code: Option<ErrorCode> =
        ErrorCode::check("clFinish", sys::CL_INVALID_VALUE).unwrap_err().code();
    assert_eq!(code.and_then(ErrorCode::name), sys::error_name(-30));
    Ok(())
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn building_caching_and_running() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let device = OpenCl::from_library(Library::load()?).select(&Requirement::default())?;
        let _: sys::clFinish_fn = device.functions()?.clFinish()?;
        let (context, folder) =
            (Context::new(std::slice::from_ref(&device))?, tempfile::tempdir()?);
        let builder = Program::builder(&context)
            .text("kernel void add(global real* out, real amount, local real* unused) { out[get_global_id(0)] += amount * TIMES; }")
            .header("typedef float real;")
            .define("TIMES", 4)
            .option(BuildOption::FastRelaxedMath)
            .key_text("0.1")
            .cache_dir(folder.path())
            .rebuild_always(false);
        assert_eq!(builder.build()?.builds()[0].origin(), Origin::Source);
        let program = builder.build()?;
        assert_eq!(
            (program.builds()[0].origin(), program.kernel_names()),
            (Origin::Cache, &["add".to_owned()][..])
        );

        let (queue, out) =
            (Queue::new(&context, &device)?, Buffer::from_slice(&context, &[1.0_f32, 2.0])?);
        // SAFETY: each of two work-items touches its own element.
        unsafe {
            queue.launch(&program.kernel("add")?, &[2], &[&out, &0.5_f32, &Local::<f32>::new(1)])
        }?;
        assert_eq!(queue.read(&out)?, [3.0, 4.0]);
        assert_eq!(Cache::new(folder.path()).clear()?, 1);
        Ok(())
    }
}
