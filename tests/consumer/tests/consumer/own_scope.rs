//! Queries of a user's own `[scopes]` are sent with `Query::fetch`.

use consumer::{acme_kernel_info, cl_engine_acme, engine_info, mem_info};
use opencl_caps::sys::{CL_SUCCESS, cl_uint};
use opencl_caps::{Device, DeviceType, Error, Query, device_info, kernel_info};
use opencl_caps_tests::replay::{Script, text};
use opencl_caps_tests::{assert_contains, first_device};

fn listing(extensions: &str) -> Device {
    let script = Script::of("oclgrind-21.10").device(device_info::EXTENSIONS, text(extensions));
    first_device(&script.to_snapshot())
}

/// Stands in for a `clGet…Info` function that answers the query `id` with `reply`.
fn fetch<Scope, T>(
    query: Query<Scope, T>,
    device: &Device,
    id: cl_uint,
    reply: &[u8],
) -> Result<T, Error> {
    // SAFETY: the closure fills the two buffers as a driver does, and checks the room first.
    unsafe {
        query.fetch(device, |asked, room, value, size| {
            assert_eq!((asked, room), (id, reply.len()));
            value.cast::<u8>().copy_from(reply.as_ptr(), reply.len());
            if let Some(size) = size.as_mut() {
                *size = reply.len();
            }
            CL_SUCCESS
        })
    }
}

#[test]
fn queries_of_a_new_scope_are_typed_and_decoded() {
    let device = listing("cl_acme_engine");
    let cylinders: Query<engine_info::Scope, u32> = engine_info::CYLINDERS_ACME;
    assert_eq!(fetch(cylinders, &device, 0x7101, &6u32.to_ne_bytes()).unwrap(), 6);
    let parent: cl_engine_acme =
        fetch(engine_info::PARENT_ACME, &device, 0x7102, &64usize.to_ne_bytes()).unwrap();
    assert_eq!(parent.addr(), 64);
    let kind = fetch(mem_info::ENGINE_TYPE_ACME, &device, 0x7103, &4u64.to_ne_bytes());
    assert_eq!(kind.unwrap(), DeviceType::GPU);
}

#[test]
fn a_scope_that_opencl_caps_has_too_shares_its_marker() {
    let engines: Query<kernel_info::Scope, u32> = acme_kernel_info::ENGINES_ACME;
    assert_eq!(fetch(engines, &listing("cl_acme_engine"), 0x7104, &2u32.to_ne_bytes()).unwrap(), 2);
}

#[test]
fn they_are_not_sent_without_the_extension() {
    let refused = fetch(engine_info::CYLINDERS_ACME, &listing(""), 0, &[]);
    assert_contains!(refused.unwrap_err(), "needs cl_acme_engine");
}
