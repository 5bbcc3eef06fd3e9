//! What a port prints.

#![no_main]

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    _ = strafekit_conformance::check_adapter_line(line);
});
