//! Each name is written once, and its number is libc's for the target.

use enumstr::EnumStr;
use libc::c_int;

mod c {
    pub use libc::*;

    /// musl's own mask includes `O_PATH`, which is no access mode.
    pub const O_ACCMODE: c_int = O_WRONLY | O_RDWR;
}

macro_rules! libc_flags {
    ($($Set:ident: $Repr:ty { $($(#[$attribute:meta])* $NAME:ident)* })*) => {
        enumstr::flags! {$(
            #[enumstr(separator = "|")]
            pub struct $Set: $Repr {
                $($(#[$attribute])* const $NAME = c::$NAME;)*
            }
        )*}
    };
}

// A flag of several bits, such as `O_TMPFILE`, stands before the flags that it includes.
libc_flags! {
    OpenFlags: c_int {
        #[enumstr(mask)] O_ACCMODE
        #[enumstr(field = O_ACCMODE)] O_RDONLY
        O_WRONLY O_RDWR O_CREAT O_EXCL O_NOCTTY O_TRUNC O_APPEND O_NONBLOCK O_SYNC
        #[cfg(target_os = "linux")] O_TMPFILE
        O_DIRECTORY O_NOFOLLOW O_CLOEXEC
        #[cfg(target_os = "linux")] O_NDELAY
        #[cfg(target_os = "linux")] O_DSYNC
        #[cfg(target_os = "linux")] O_ASYNC
        #[cfg(target_os = "linux")] O_DIRECT
        #[cfg(target_os = "linux")] O_NOATIME
        #[cfg(target_os = "linux")] O_PATH
    }

    MapFlags: c_int {
        #[cfg(target_os = "linux")] #[enumstr(mask)] MAP_TYPE
        MAP_SHARED MAP_PRIVATE
        #[cfg(target_os = "linux")] MAP_SHARED_VALIDATE
        MAP_FIXED
        #[cfg(target_os = "linux")] MAP_ANONYMOUS
        MAP_ANON
        #[cfg(target_os = "linux")] MAP_GROWSDOWN
        #[cfg(target_os = "linux")] MAP_DENYWRITE
        #[cfg(target_os = "linux")] MAP_LOCKED
        #[cfg(target_os = "linux")] MAP_NORESERVE
        #[cfg(target_os = "linux")] MAP_POPULATE
        #[cfg(target_os = "linux")] MAP_STACK
        #[cfg(target_os = "linux")] MAP_HUGETLB
        #[cfg(target_os = "linux")] MAP_FIXED_NOREPLACE
    }

    Mode: libc::mode_t {
        #[enumstr(mask)] S_IFMT
        S_IFIFO S_IFCHR S_IFDIR S_IFBLK S_IFREG S_IFLNK S_IFSOCK
        S_ISUID S_ISGID S_ISVTX
        S_IRUSR S_IWUSR S_IXUSR S_IRGRP S_IWGRP S_IXGRP S_IROTH S_IWOTH S_IXOTH
    }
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
