//! What the recordings do not show: the measured tables, and the rules that no case reaches.

mod measured;
mod rules;
