struct Mode {
    bits: u8,
}

enumstr::flags! {
    #[enumstr(member = bits)]
    impl Mode: u8 {
        const READ = 1;
    }
}

fn main() {
    let _ = Mode::READ.to_str();
}
