#![no_main]

use mancala_rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in Rules::ALL {
        let Ok(position) = Position::parse(text, rules) else { continue };
        assert_eq!(position.turn().is_some(), rules.sowings(&position).count() > 0);
        for next in rules.sowings(&position).map(|sowing| sowing.position).chain([position]) {
            assert_eq!(next.total_seeds(), position.total_seeds());
            assert_eq!(Position::parse(&next.to_string(), rules), Ok(next));
        }
    }
});
