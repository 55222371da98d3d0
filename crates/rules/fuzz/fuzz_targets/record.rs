#![no_main]

use mancala_rules::{RecordFormat, VariantRecord};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match VariantRecord::read(bytes) {
        Ok(record) => {
            for text in RecordFormat::ALL.iter().filter_map(|&format| record.to_text(format)) {
                assert_eq!(text.parse::<VariantRecord>().unwrap().game(), record.game());
            }
            assert_eq!(record.to_string().parse(), Ok(record));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
