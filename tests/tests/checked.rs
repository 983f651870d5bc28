//! Calls the checked form of every function, and looks at what arrives at a stand-in.
//!
//! The stand-in knows nothing of the generator's roles. It goes by the names and types of C.
#![allow(deprecated, non_camel_case_types, non_snake_case)]

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ffi::{CStr, c_void};
use std::fmt::Debug;
use std::{ptr, slice};

use opencl_caps::sys::checked::CallError;
use opencl_caps::sys::*;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Full,
    /// Lists are empty, and what is optional is left out.
    Empty,
    Failing,
}

/// What the caller has passed.
#[derive(Clone, Debug)]
enum Given {
    Bits(u64),
    Elements { bytes: Vec<u8>, count: usize },
    Texts(Vec<&'static [u8]>),
}

thread_local! {
    static MODE: Cell<Mode> = const { Cell::new(Mode::Full) };
    static GIVEN: RefCell<HashMap<&'static str, Given>> = RefCell::default();
    static PROBLEMS: RefCell<Vec<String>> = RefCell::default();
    static CALLS: Cell<usize> = const { Cell::new(0) };
    static OUTPUTS: Cell<usize> = const { Cell::new(0) };
}

/// What the stand-in writes to each output, and so also the length of each reply.
const MARK: u8 = 77;

fn bits<T>(value: &T) -> u64 {
    let mut bytes = [0; 8];
    // SAFETY: each parameter is a number or a pointer.
    bytes[..size_of::<T>()].copy_from_slice(unsafe {
        slice::from_raw_parts(ptr::from_ref(value).cast(), size_of::<T>())
    });
    u64::from_le_bytes(bytes)
}

/// Wait lists have a length of their own, so that a count that is mixed up shows.
fn length_of(name: &str) -> usize {
    match MODE.get() {
        Mode::Empty => 0,
        _ if name.contains("wait_list") => 2,
        _ => 3,
    }
}

fn note(name: &'static str, given: Given) {
    GIVEN.with_borrow_mut(|all| all.insert(name, given));
}

fn seed(name: &str) -> u8 {
    name.bytes().fold(0_u8, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte)) % 100 + 1
}

trait Sample: Sized {
    fn sample(name: &'static str) -> Self;
}

/// What may be an element of a list. Any bytes are a value of it.
trait Plain: Sized {}

#[allow(clippy::mut_from_ref, reason = "the list is new, and leaked")]
fn elements<T: Plain>(name: &'static str, count: usize) -> &'static mut [T] {
    let bytes =
        Vec::from_iter((0..count * size_of::<T>()).map(|at| seed(name).wrapping_add(at as u8) | 1));
    // SAFETY: there are bytes for each element.
    let list = Vec::from_iter(
        (0..count).map(|at| unsafe { bytes.as_ptr().cast::<T>().add(at).read_unaligned() }),
    );
    note(name, Given::Elements { bytes, count });
    list.leak()
}

macro_rules! plain {
    ($([$($generic:ident)?] $type:ty),+) => {$(
        impl<$($generic)?> Plain for $type {}
        impl<$($generic)?> Sample for $type {
            fn sample(name: &'static str) -> Self {
                note(name, Given::Bits(seed(name).into()));
                usize::from(seed(name)) as Self
            }
        }
    )+};
}

plain!([] u8, [] i32, [] u32, [] i64, [] u64, [] isize, [] usize, [T] *mut T, [T] *const T);
impl Plain for cl_image_format {}
impl Plain for cl_image_desc {}

macro_rules! callbacks {
    ($(($($parameter:ident)+))+) => {$(
        impl<$($parameter),+> Sample for Option<unsafe extern "system" fn($($parameter),+)> {
            fn sample(name: &'static str) -> Self {
                note(name, Given::Bits(0));
                None
            }
        }
    )+};
}

callbacks!((A) (A B) (A B C) (A B C D));

macro_rules! references {
    ($([$($generic:tt)*] $type:ty = |$name:ident| $value:expr;)+) => {$(
        impl<$($generic)*> Sample for $type {
            fn sample($name: &'static str) -> Self {
                $value
            }
        }
        impl<$($generic)*> Sample for Option<$type> {
            fn sample(name: &'static str) -> Self {
                note(name, Given::Bits(0));
                (MODE.get() != Mode::Empty).then(|| Sample::sample(name))
            }
        }
    )+};
}

references! {
    [T: Plain] &'static [T] = |name| elements(name, length_of(name));
    [T: Plain] &'static mut [T] = |name| elements(name, length_of(name));
    [T: Plain] &'static T = |name| &elements(name, 1)[0];
    [T: Plain] &'static mut T = |name| &mut elements(name, 1)[0];
    [const N: usize] &'static [usize; N] = |name| (&*elements::<usize>(name, N)).try_into().unwrap();
    [] &'static CStr = |name| {
        note(name, Given::Elements { bytes: b"text\0".into(), count: 5 });
        c"text"
    };
    [] &'static [&'static CStr] = |name| {
        note(name, Given::Texts([&b"a\0"[..], b"bc\0", b"def\0"][..length_of(name)].into()));
        &[c"a", c"bc", c"def"][..length_of(name)]
    };
    [] &'static [&'static [u8]] = |name| {
        const ALL: &[&[u8]] = &[b"a", b"bc", b"def"];
        note(name, Given::Texts(ALL[..length_of(name)].into()));
        &ALL[..length_of(name)]
    };
}

/// Whether a parameter has arrived as it should. It also plays the driver's part in the outputs.
///
/// # Safety
///
/// That is what is being tested.
unsafe fn is_right(name: &str, type_name: &str, bits: u64, is_second_call: bool) -> bool {
    let start = bits as usize as *mut u8;
    // SAFETY: see above.
    unsafe {
        let holds = |start: *const u8, bytes: &[u8]| {
            !start.is_null() && slice::from_raw_parts(start, bytes.len()) == bytes
        };
        match GIVEN.with_borrow(|all| all.get(name).cloned()) {
            Some(Given::Bits(given)) => bits == given,
            Some(Given::Elements { count: 0, .. }) => start.is_null(),
            Some(Given::Elements { mut bytes, count }) => {
                if name.contains("prop") {
                    bytes.resize(bytes.len() + bytes.len() / count, 0);
                }
                holds(start, &bytes)
            }
            Some(Given::Texts(all)) => {
                all.is_empty() == start.is_null()
                    && all
                        .iter()
                        .enumerate()
                        .all(|(at, text)| holds(*start.cast::<*const u8>().add(at), text))
            }
            None if name == "errcode_ret" => {
                *start.cast() = status();
                true
            }
            None if name == "lengths" => match length_of(name) {
                0 => start.is_null(),
                _ => *start.cast::<[usize; 3]>() == [1, 2, 3],
            },
            // The place of a reply is null in its first call.
            None if type_name.starts_with("*mut") && start.is_null() => !is_second_call,
            None if type_name.starts_with("*mut") => {
                OUTPUTS.set(OUTPUTS.get() + 1);
                *start = MARK;
                true
            }
            None if is_second_call && bits == u64::from(MARK) => true,
            None => bits == length_of(name) as u64 || (bits == 0 && is_room(name)),
        }
    }
}

/// The count of a reply, unless the caller has given that list.
fn is_room(name: &str) -> bool {
    let lists = ["param_value", "device_list", "devices"];
    ["num_entries", "param_value_size", "handle_size", "num_kernels", "num_devices"].contains(&name)
        && !GIVEN.with_borrow(|all| lists.iter().any(|list| all.contains_key(list)))
}

fn status() -> cl_int {
    if MODE.get() == Mode::Failing { CL_INVALID_VALUE } else { CL_SUCCESS }
}

fn arrive<R>(parameters: &[(&str, &str, u64)]) -> R {
    let is_second_call = CALLS.replace(CALLS.get() + 1) > 0;
    for (name, type_name, bits) in parameters {
        // SAFETY: that is what is being tested.
        if !unsafe { is_right(name, type_name, *bits, is_second_call) } {
            PROBLEMS.with_borrow_mut(|all| all.push(format!("`{name}` arrived as {bits:#x}")));
        }
    }
    let returned = match type_name::<R>() {
        "i32" => status().into(),
        _ => i64::from(status() == CL_SUCCESS) << 12,
    };
    // SAFETY: a function returns nothing, a number or a pointer, and these systems are little-endian.
    unsafe { ptr::from_ref(&returned).cast::<R>().read() }
}

fn problems<T: Debug>(
    function: &str,
    returns_nothing: bool,
    call: impl Fn() -> Result<T, CallError>,
) -> Vec<String> {
    for mode in [Mode::Full, Mode::Empty, Mode::Failing] {
        _ = (MODE.replace(mode), GIVEN.take(), CALLS.take(), OUTPUTS.take());
        let result = call();
        let is_right = match &result {
            Err(error) => {
                mode == Mode::Failing
                    && error.to_string().starts_with(&format!("{function} failed"))
            }
            Ok(_) if mode == Mode::Failing => returns_nothing,
            Ok(value) => {
                let shown = format!("{value:?}");
                let marks = shown.matches(&MARK.to_string()).count()
                    + shown.matches(&format!("{MARK:#x}")).count();
                match CALLS.get() {
                    2 => marks == 1 && shown.matches(", ").count() >= usize::from(MARK) - 1,
                    calls => calls == 1 && marks == OUTPUTS.get(),
                }
            }
        };
        if !is_right {
            PROBLEMS.with_borrow_mut(|all| all.push(format!("it gave {result:?}")));
        }
    }
    PROBLEMS.take().iter().map(|problem| format!("{function}: {problem}")).collect()
}

macro_rules! cases {
    ($($table:ident $function:ident $pointer:ident ($($raw:ident)*) ($($given:ident)*))+) => {
        [$(|| -> Vec<String> {
            unsafe extern "system" fn stand_in<$($raw,)* R>($($raw: $raw),*) -> R {
                arrive(&[$((stringify!($raw), type_name::<$raw>(), bits(&$raw))),*])
            }
            let stand_in: $pointer = stand_in;
            // SAFETY: only the function of this type is called, and the stand-in takes any value.
            unsafe {
                let table = $table::load(|_| stand_in as *mut c_void);
                let call = || table.checked().$function($(Sample::sample(stringify!($given))),*);
                problems(stringify!($function), type_name::<$pointer>().ends_with(')'), call)
            }
        }),+]
    };
}

#[test]
fn every_count_and_pointer_arrives_and_every_result_comes_back() {
    let cases: &[fn() -> Vec<String>] = &include!("../generated/checked.rs");
    let problems = Vec::from_iter(cases.iter().flat_map(|case| case()));
    assert!(cases.len() >= 252 && problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_missing_function_unequal_lists_and_an_endless_reply_are_errors() {
    unsafe extern "system" fn endless(
        _: cl_device_id,
        _: cl_uint,
        _: usize,
        _: *mut c_void,
        size: *mut usize,
    ) -> cl_int {
        // SAFETY: the checked form always asks for the size.
        unsafe { *size = usize::MAX };
        CL_SUCCESS
    }
    let none = ptr::null_mut::<c_void>();
    // SAFETY: only `clGetDeviceInfo` is reached, and it is of that type.
    unsafe {
        let missing = CoreFunctions::default().checked().clFinish(none.cast()).unwrap_err();
        assert!(missing.to_string().starts_with("clFinish is not available"));
        let table = CoreFunctions::load(|_| endless as clGetDeviceInfo_fn as *mut c_void);
        let unequal =
            table.checked().clCreateProgramWithBinary(none.cast(), &[none.cast()], &[], None);
        assert_eq!(
            unequal.unwrap_err().to_string(),
            "clCreateProgramWithBinary takes lists of one length, and was given 1 and 0 elements"
        );
        let long = table.checked().clGetDeviceInfo(none.cast(), 0).unwrap_err();
        assert_eq!((long.function(), long.code()), ("clGetDeviceInfo", None));
    }
}
