//! The specs that each release's users stored still load, compile and work.

use opencl_caps::sys::{CL_MEM_READ_ONLY, CL_RGBA, ExtensionFunctions};
use opencl_caps::{ChannelOrder, MemFlags, Query, device_info};
use opencl_caps_tests::first_device;
use opencl_caps_tests::replay::{Script, bytes, text};

#[test]
fn a_spec_for_release_0_1_works() {
    use consumer::release_0_1::device_info::{TURBO_LEVELS_ACME, TURBO_MODES_ACME};
    use consumer::release_0_1::{AcmeTurboFunctions, ExtensionFlags, TurboModes};

    let script = Script::of("oclgrind-21.10")
        .device(device_info::EXTENSIONS, text("cl_acme_turbo"))
        .device(TURBO_LEVELS_ACME, bytes(3_u32.to_le_bytes()))
        .device(TURBO_MODES_ACME, bytes(2_u64.to_le_bytes()));
    let device = first_device(&script.to_snapshot());
    assert!(device.capabilities().cl_acme_turbo());
    assert_eq!(device.get(TURBO_LEVELS_ACME).unwrap(), 3);
    assert_eq!(device.get(TURBO_MODES_ACME).unwrap(), TurboModes::LOUD_ACME);
    assert_eq!(TurboModes::LOUD_ACME.to_string(), "CL_TURBO_LOUD_ACME");
    assert_eq!(AcmeTurboFunctions::NAME, "cl_acme_turbo");
}

#[test]
fn a_spec_for_release_0_1_1_works_and_gets_our_typed_values() {
    use consumer::release_0_1_1::device_info::*;
    use consumer::release_0_1_1::{PoolState, pool_info};

    let script = Script::of("oclgrind-21.10")
        .device(device_info::EXTENSIONS, text("cl_acme_pool"))
        .device(POOL_FLAGS_ACME, bytes(CL_MEM_READ_ONLY.to_le_bytes()))
        .device(POOL_FLAG_PAIR_ACME, bytes((1_u128 | 2 << 64).to_le_bytes()))
        .device(POOL_KIND_ACME, bytes(0_u32.to_le_bytes()))
        .device(POOL_FORMAT_ACME, bytes(0_u64.to_le_bytes()))
        .device(POOL_ORDERS_ACME, bytes(u64::from(CL_RGBA).to_le_bytes()));
    let device = first_device(&script.to_snapshot());
    assert_eq!(device.get(POOL_FLAGS_ACME).unwrap(), MemFlags::READ_ONLY);
    assert_eq!(device.get(POOL_FLAG_PAIR_ACME).unwrap(), [1_u64, 2]);
    assert_eq!(device.get(POOL_ORDERS_ACME).unwrap(), [ChannelOrder::RGBA]);
    assert!(device.get(POOL_FORMAT_ACME).is_err(), "its `valid_if` query says 0");
    let state: Query<pool_info::Scope, PoolState> = pool_info::STATE_ACME;
    assert_eq!(state.name(), "CL_POOL_STATE_ACME");
}
