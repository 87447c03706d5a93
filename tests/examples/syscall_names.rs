use crate::program::{example, fails_with, output};

fn named(arguments: &[&str]) -> String {
    output(example("syscall_names").args(arguments))
}

#[test]
fn flags_go_both_ways_and_keep_unknown_bits() {
    let create = libc::O_WRONLY | libc::O_CREAT | libc::O_TRUNC;
    let line = format!("{create:#x} O_WRONLY|O_CREAT|O_TRUNC\n");
    assert_eq!(
        named(&["open", &create.to_string(), "O_TRUNC | O_CREAT | O_WRONLY"]),
        line.repeat(2)
    );
    assert_eq!(named(&["open", "0"]), "0x0 O_RDONLY\n");
    assert_eq!(
        named(&["mmap", "MAP_PRIVATE|0x80000000"]),
        format!(
            "{:#x} MAP_PRIVATE|0x80000000\n",
            libc::MAP_PRIVATE | i32::MIN
        )
    );
}

#[test]
fn numbers_go_both_ways() {
    assert_eq!(
        named(&["errno", "2", "EWOULDBLOCK", "9999"]),
        format!("2 ENOENT\n{} EAGAIN\n9999 9999\n", libc::EAGAIN)
    );
    assert_eq!(
        named(&["signal", "9", "SIGTERM"]),
        "9 SIGKILL\n15 SIGTERM\n"
    );
}

#[test]
fn a_slip_gets_a_suggestion() {
    fails_with(
        example("syscall_names").args(["open", "O_CREATE"]),
        r#"did you mean "O_CREAT"?"#,
    );
}
