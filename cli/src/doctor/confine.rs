//! Keeps a child, and the processes that its driver starts, from outliving the doctor.

pub(super) use system::{end_self, end_with_descendants, prepare_self, spawn};

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::process::CommandExt;
    use std::process::{self, Child, Command};

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub(crate) fn end_with_descendants(child: &mut Child) {
        end_group_led_by(child.id());
        // A driver may have moved it to another group. This fails if it has ended.
        _ = child.kill();
    }

    /// For a child whose parent has gone, as after Ctrl-C, which does not reach its group.
    pub(crate) fn end_self() -> ! {
        end_group_led_by(process::id());
        process::abort()
    }

    fn end_group_led_by(leader: u32) {
        // SAFETY: it takes no pointer, and a group of this number was made by `spawn`.
        unsafe { libc::killpg(leader.cast_signed(), libc::SIGKILL) };
    }

    /// Makes a crash leave no core file, and returns the pipe for events.
    pub(crate) fn prepare_self() -> io::Result<File> {
        // SAFETY: the limit is readable for the length of the call.
        unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::os::windows::io::AsHandle;
    use std::process::{self, Child, Command};
    use std::{io, ptr};

    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };
    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::GetCurrentProcess;

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(crate) fn end_with_descendants(child: &mut Child) {
        // This fails if it has ended. Either way its job closes.
        _ = child.kill();
    }

    /// For a child whose parent has gone.
    pub(crate) fn end_self() -> ! {
        process::abort()
    }

    /// Makes a crash open no dialog, joins a job that ends its members when this process ends,
    /// and returns the pipe for events.
    pub(crate) fn prepare_self() -> io::Result<File> {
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
}
