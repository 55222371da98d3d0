#![no_main]

use mancala_rules::Variant;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        let Ok(position) = variant.parse(text) else { continue };
        assert_eq!(position.turn().is_some(), variant.legal_moves(&position).count() > 0);
        for next in variant.legal_moves(&position).map(|made| made.position).chain([position]) {
            assert_eq!(next.total_seeds(), position.total_seeds());
            assert_eq!(variant.parse(&next.to_string()), Ok(next));
        }
    }
});
