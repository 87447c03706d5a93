//! `enumstr inspect` on damaged modules.

use fastrand::Rng;

use support::spirv_modules;

#[test]
fn a_damaged_module_gives_linear_output_or_an_offset() {
    let mut modules = spirv_modules::of_extended_sets();
    modules.extend([spirv_modules::of_opcodes(), spirv_modules::of_numbers()]);
    let mut rng = Rng::with_seed(3);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..3000 {
        let mut words = excerpt(
            &modules[rng
                .usize(..modules.len() * 2)
                .min(modules.len() - 1 - rng.usize(..2))]
            .words,
            &mut rng,
        );
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(1..words.len());
            words[at] = [
                0,
                u32::MAX,
                rng.u32(..),
                rng.u32(..70),
                words[at] ^ 1 << rng.u32(..32),
            ][rng.usize(..5)];
        }
        let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
        for print in [super::list, super::disassemble, super::needs] {
            let mut out = Vec::new();
            match print(&bytes, &mut out) {
                Ok(()) => read += 1,
                Err(error) => {
                    assert!(error.to_string().contains("offset"), "{error}");
                    refused += 1;
                }
            }
            assert!(out.len() < 200 * bytes.len());
        }
    }
    assert!(
        read > 1000 && refused > 1000,
        "{read} read, {refused} refused"
    );
}

/// The header and the first instructions, and then a few from anywhere.
fn excerpt(words: &[u32], rng: &mut Rng) -> Vec<u32> {
    let after = |start: usize, count| {
        (0..count).fold(start, |at, _| {
            at + words.get(at).map_or(0, |first| (first >> 16) as usize)
        })
    };
    let end_of_first = after(5, 6);
    let start = after(end_of_first, rng.usize(..(words.len() / 8).min(8000) + 1));
    [&words[..end_of_first], &words[start..after(start, 12)]].concat()
}
