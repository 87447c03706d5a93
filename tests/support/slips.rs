/// Gives `parse` each of the long `names` in lower case, with a space after it, with a space before
/// it, and with a slip. Returns how many of the slips got their name, and how many there were.
pub fn no_long_name_gets_a_wrong_suggestion(
    names: &[&str],
    parse: impl Fn(&str) -> Option<enumstr::ParseError>,
) -> (usize, usize) {
    let mut rng = fastrand::Rng::with_seed(35);
    let (mut found, mut slips) = (0, 0);
    for &name in names.iter().filter(|name| name.len() > 36) {
        for text in [name.to_lowercase(), format!("{name} "), format!(" {name}")] {
            // A set trims its flags.
            if let Some(error) = parse(&text) {
                assert_eq!(error.suggestion(), Some(name), "{text:?}");
            }
        }

        let mut typo = name.as_bytes().to_vec();
        let at = rng.usize(1..typo.len());
        match rng.u8(..4) {
            0 => _ = typo.remove(at),
            1 => typo.insert(at, b'~'),
            2 => typo.swap(at - 1, at),
            _ => typo[at] = b'~',
        }
        let typo = String::from_utf8(typo).unwrap();
        if let Some(error) = parse(&typo) {
            let suggestion = error.suggestion();
            assert!(suggestion.is_none_or(|own| own == name), "{error}");
            found += usize::from(suggestion.is_some());
            slips += 1;
        }
    }
    (found, slips)
}
