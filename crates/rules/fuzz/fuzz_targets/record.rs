#![no_main]

use mancala_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::read(bytes) {
        Ok(record) => assert_eq!(Record::read(record.to_string().as_bytes()), Ok(record)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
