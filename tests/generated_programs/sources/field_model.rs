// The start of a program. `bit_fields.rs` adds a `main` that declares each `Set` and calls `check!`.

struct Row {
    name: &'static str,
    bits: u128,
    is_mask: bool,
    home: Option<&'static str>,
}

/// A piece of text, its bits, and the mask that it names as its field.
type Piece = (String, u128, Option<&'static str>);

fn masks(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.is_mask)
}

fn printed(rows: &[Row], bits: u128) -> Vec<Piece> {
    let outside = masks(rows).fold(bits, |bits, mask| bits & !mask.bits);
    let (mut left, mut pieces) = (outside, Vec::new());
    for row in rows {
        if row.is_mask {
            let field = bits & row.bits;
            let mut values = rows.iter().filter(|value| {
                !value.is_mask && (value.bits != 0 || value.home == Some(row.name))
            });
            let number = field >> row.bits.trailing_zeros();
            let text = match values.find(|value| value.bits == field) {
                Some(value) => value.name.into(),
                None if field == 0 => continue,
                None if row.bits >> row.bits.trailing_zeros() > 255 => {
                    format!("{}={number:#x}", row.name)
                }
                None => format!("{}={number}", row.name),
            };
            pieces.push((text, field, Some(row.name)));
        } else if outside & row.bits == row.bits && left & row.bits != 0 {
            left &= !row.bits;
            pieces.push((row.name.into(), row.bits, None));
        }
    }
    pieces.extend((left != 0).then(|| (format!("{left:#x}"), left, None)));
    pieces
}

/// `None` if two pieces give one field different values.
fn parsed(rows: &[Row], pieces: &[Piece]) -> Option<u128> {
    for mask in masks(rows) {
        let giving = pieces
            .iter()
            .filter(|(_, bits, home)| bits & mask.bits != 0 || *home == Some(mask.name));
        let values =
            std::collections::HashSet::<_>::from_iter(giving.map(|piece| piece.1 & mask.bits));
        if values.len() > 1 {
            return None;
        }
    }
    Some(pieces.iter().fold(0, |sum, piece| sum | piece.1))
}

fn joined(pieces: &[Piece]) -> String {
    Vec::from_iter(pieces.iter().map(|piece| &*piece.0)).join(" | ")
}

macro_rules! check {
    ($width:literal, $rows:expr) => {
        let (rows, mut rng, all) = (
            &$rows,
            fastrand::Rng::with_seed(1),
            u128::MAX >> (128 - $width),
        );
        let pattern = |set: &Set| set.bits() as u128 & all;
        let mut pool = Vec::from_iter(
            rows.iter()
                .map(|row: &Row| (row.name.to_string(), row.bits, row.home)),
        );
        pool.extend(masks(rows).map(|mask| (format!("{} = 0", mask.name), 0, Some(mask.name))));
        for sample in 0..600 {
            let [first, second, third] = [(); 3].map(|()| rng.choice(rows).unwrap().bits);
            let bits = all
                & if sample < 256 {
                    sample
                } else {
                    [first | second | third, rng.u128(..), !first][rng.usize(..3)]
                };
            let (set, pieces) = (Set::from_bits_retain(bits as _), printed(rows, bits));
            let text = joined(&pieces);
            assert_eq!([&*set.to_str(), &set.0.to_string()], [&text; 2]);
            assert_eq!(
                format!("{:?}", set.0),
                if text.is_empty() { "0x0" } else { &text }
            );
            assert_eq!(Set::from_str(&text).map(|set| pattern(&set)), Ok(bits));
            assert!(
                set.iter()
                    .map(|set| pattern(&set))
                    .eq(pieces.iter().map(|piece| piece.1).filter(|&bits| bits != 0))
            );

            let (named, nameless): (Vec<_>, Vec<_>) = pieces
                .iter()
                .partition(|piece| !piece.0.contains(['=', 'x']));
            let mut names = set.iter_names();
            assert!(
                names
                    .by_ref()
                    .map(|(name, set)| (name, pattern(&set)))
                    .eq(named.iter().map(|piece| (&*piece.0, piece.1)))
            );
            assert_eq!(
                pattern(names.remaining()),
                nameless.iter().fold(0, |sum, piece| sum | piece.1)
            );

            pool.extend(pieces);
            let mixed =
                Vec::from_iter((0..rng.usize(1..5)).map(|_| rng.choice(&pool).unwrap().clone()));
            assert_eq!(
                Set::from_str(&joined(&mixed)).ok().map(|set| pattern(&set)),
                parsed(rows, &mixed),
                "{mixed:?}"
            );
        }
    };
}
