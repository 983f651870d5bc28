//! Keeps a child, and the processes that its driver starts, from outliving the doctor. On Unix the
//! child leads a process group, and on Windows it joins a job that closes when it ends.

use std::fs::File;
use std::io;
use std::process::{self, Child};

pub(super) fn end_with_descendants(child: &mut Child) {
    #[cfg(unix)]
    end_group_led_by(child.id());
    // A driver may have moved it to another group. This fails if it has ended.
    _ = child.kill();
}

/// For a child whose parent has gone, as after Ctrl-C, which does not reach its group.
pub(super) fn end_self() -> ! {
    #[cfg(unix)]
    end_group_led_by(process::id());
    process::abort()
}

#[cfg(unix)]
fn end_group_led_by(leader: u32) {
    // SAFETY: it takes no pointer, and a group of this number was made for the child.
    unsafe { libc::killpg(leader.cast_signed(), libc::SIGKILL) };
}

/// Makes a crash leave no core file, and returns the pipe for findings.
#[cfg(unix)]
pub(super) fn prepare_self() -> io::Result<File> {
    use std::os::fd::AsFd;

    // SAFETY: the limit is readable for the length of the call.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// Makes a crash open no dialog, joins the job, and returns the pipe for findings.
#[cfg(windows)]
pub(super) fn prepare_self() -> io::Result<File> {
    use std::os::windows::io::AsHandle;
    use std::ptr;

    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };
    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::GetCurrentProcess;

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: `limits` has the stated kind and size. If there is no job, the later calls fail.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        let (start, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, start, size);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
    Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
}
