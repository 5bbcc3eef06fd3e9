//! GoldSrc demos. The input follows a valid start of a header, which chance would never find.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const START: &[u8] = b"HLDEMO\0\0\x05\0\0\0";
    let rest = bytes.strip_prefix(START).unwrap_or(bytes);
    strafekit_fuzz::import_demo(&[START, rest].concat());
});
