//! Confines a learner's code on Linux, with no privileges. Nothing can undo it, and it is handed
//! down to every process that the confined thread starts.
//!
//! Landlock decides which files may be opened. It does not guard a file's mode, and only recent
//! kernels let it guard signals, UDP and Unix sockets. So a seccomp filter refuses every system
//! call that computing has no need of, and a student's marks are the same on every kernel.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

type Outcome = Result<(), Box<dyn Error>>;

/// Applies as much as this kernel can, and is an error unless that is everything.
pub fn confine(listable: &[PathBuf], readable: &[PathBuf], writable: &[PathBuf]) -> Outcome {
    let files = restrict_files(listable, readable, writable);
    let calls = restrict_calls();
    files.and(calls)
}

fn restrict_files(listable: &[PathBuf], readable: &[PathBuf], writable: &[PathBuf]) -> Outcome {
    // Before this version of Landlock, any file can be emptied.
    let version = ABI::V3;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(version))?
        .create()?
        .add_rules(path_beneath_rules(listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(version)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(version)))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::FullyEnforced => Ok(()),
        RulesetStatus::PartiallyEnforced => Err("its kernel is older than Linux 6.2".into()),
        RulesetStatus::NotEnforced => Err("its kernel or container offers no Landlock".into()),
    }
}

fn restrict_calls() -> Outcome {
    let mut allowed: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for call in harmless_calls() {
        allowed.insert(call, Vec::new());
    }
    // With other values of one argument, these could signal another process or lift a limit.
    let flags = [libc::F_GETFD, libc::F_SETFD, libc::F_GETFL, libc::F_SETFL, libc::F_DUPFD_CLOEXEC];
    let unnamed_stream = libc::SOCK_STREAM | libc::SOCK_CLOEXEC;
    allowed.insert(libc::SYS_fcntl, where_argument_is(1, &flags)?);
    allowed.insert(libc::SYS_ioctl, where_argument_is(1, &[libc::FIONBIO as i32])?);
    allowed.insert(libc::SYS_socketpair, where_argument_is(1, &[unnamed_stream])?);
    allowed.insert(libc::SYS_kill, where_argument_is(0, &[0])?); // 0 is its own group.
    allowed.insert(libc::SYS_prlimit64, where_argument_is(2, &[0])?);

    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(allowed, refusal, SeccompAction::Allow, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// Rules that let a call through only if its argument at `index` has one of these values.
fn where_argument_is(index: u8, values: &[i32]) -> Result<Vec<SeccompRule>, Box<dyn Error>> {
    let mut rules = Vec::new();
    for &value in values {
        let is_equal =
            SeccompCondition::new(index, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, value as u64)?;
        rules.push(SeccompRule::new(vec![is_equal])?);
    }
    Ok(rules)
}

/// The calls that touch only the process itself, and the files that Landlock lets it open.
#[rustfmt::skip]
#[allow(clippy::wildcard_imports)]
fn harmless_calls() -> Vec<i64> {
    use libc::*;
    let mut calls = vec![
        // Memory.
        SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_madvise,
        // Files and folders.
        SYS_openat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
        SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_umask,
        // What is open already.
        SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_fstat,
        SYS_ftruncate, SYS_fsync, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
        SYS_sendto, SYS_recvfrom, SYS_getsockname, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
        SYS_epoll_ctl, SYS_epoll_pwait,
        // Threads and children. With no `setsid`, they stay in the group that the judge kills.
        SYS_clone, SYS_clone3, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
        SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
        // Time, and receiving signals.
        SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
        SYS_setitimer, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
        SYS_restart_syscall,
        // Facts about itself.
        SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_getrusage, SYS_times, SYS_sched_getaffinity, SYS_sysinfo, SYS_uname, SYS_getrandom,
    ];
    // Each processor has some of the above under other names.
    #[cfg(target_arch = "x86_64")]
    calls.extend([
        SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink,
        SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait,
        SYS_vfork, SYS_arch_prctl, SYS_alarm, SYS_time,
    ]);
    #[cfg(target_arch = "aarch64")]
    calls.push(38); // This is `renameat`, for which `libc` has no name here.
    calls
}
