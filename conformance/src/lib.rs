//! The strafekit conformance suite and its runner.
