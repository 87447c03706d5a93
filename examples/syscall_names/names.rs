//! Each name is written once, and its number is libc's for the target.

use enumstr::EnumStr;
use libc::c_int;

#[derive(EnumStr)]
#[enumstr(repr = c_int, values_from = libc, prefix = "O_", rename_all = "UPPERCASE")]
#[enumstr(flags = OpenFlags, open, unknown = hex)]
#[rustfmt::skip]
pub enum OpenFlag {
    RdOnly, WrOnly, RdWr, Creat, Excl, NoCtty, Trunc, Append, NonBlock, Sync, Directory, NoFollow, CloExec,
    #[cfg(target_os = "linux")] NDelay,
    #[cfg(target_os = "linux")] DSync,
    #[cfg(target_os = "linux")] Async,
    #[cfg(target_os = "linux")] Direct,
    #[cfg(target_os = "linux")] NoAtime,
    #[cfg(target_os = "linux")] Path,
    #[cfg(target_os = "linux")] TmpFile,
}

#[derive(EnumStr)]
#[enumstr(repr = c_int, values_from = libc, prefix = "MAP_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(flags = MapFlags, open, unknown = hex)]
#[rustfmt::skip]
pub enum MapFlag {
    Shared, Private, Fixed,
    #[cfg(target_os = "linux")] Anonymous,
    Anon,
    #[cfg(target_os = "linux")] Growsdown,
    #[cfg(target_os = "linux")] Denywrite,
    #[cfg(target_os = "linux")] Locked,
    #[cfg(target_os = "linux")] Noreserve,
    #[cfg(target_os = "linux")] Populate,
    #[cfg(target_os = "linux")] Stack,
    #[cfg(target_os = "linux")] Hugetlb,
    #[cfg(target_os = "linux")] FixedNoreplace,
}

/// Where two are equal, as `EAGAIN` and `EWOULDBLOCK` mostly are, the number prints as the first.
#[derive(EnumStr)]
#[enumstr(repr = c_int, values_from = libc, prefix = "E", rename_all = "UPPERCASE")]
#[rustfmt::skip]
pub enum Errno {
    Perm, NoEnt, Srch, Intr, Io, NxIo, #[enumstr(rename = "E2BIG")] TooBig, NoExec, BadF, Child, Again,
    WouldBlock, NoMem, Acces, Fault, Busy, Exist, XDev, NoDev, NotDir, IsDir, Inval, NFile, MFile, NoTty,
    TxtBsy, FBig, NoSpc, SPipe, RoFs, MLink, Pipe, Dom, Range, DeadLk, NameTooLong, NoLck, NoSys, NotEmpty,
    Loop, Overflow, NotSock, MsgSize, OpNotSupp, AfNoSupport, AddrInUse, AddrNotAvail, NetDown, NetUnreach,
    ConnAborted, ConnReset, NoBufs, IsConn, NotConn, TimedOut, ConnRefused, HostUnreach, Already,
    InProgress, Stale, DQuot, Canceled,
}

#[derive(EnumStr)]
#[enumstr(repr = c_int, values_from = libc, prefix = "SIG", rename_all = "UPPERCASE")]
#[rustfmt::skip]
pub enum Signal {
    Hup, Int, Quit, Ill, Trap, Abrt, Bus, Fpe, Kill, Usr1, Segv, Usr2, Pipe, Alrm, Term, Chld, Cont, Stop,
    Tstp, Ttin, Ttou, Urg, Xcpu, Xfsz, VtAlrm, Prof, Winch, Sys,
    #[cfg(target_os = "linux")] Io,
    #[cfg(target_os = "linux")] Pwr,
}
