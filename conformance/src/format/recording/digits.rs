//! How finely a log has written its numbers.

/// The most digits that any of some numbers has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Digits {
    before_point: usize,
    after_point: usize,
    significant: usize,
}

impl Digits {
    pub fn note(&mut self, number: &str) {
        let mantissa = number.split(['e', 'E']).next().unwrap_or_default();
        let digits = mantissa.trim_start_matches(['-', '+', '0']);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let significant = digits.trim_start_matches(['.', '0']).bytes();
        self.before_point = self.before_point.max(whole.len());
        self.after_point = self.after_point.max(fraction.len());
        self.significant = (self.significant).max(significant.filter(u8::is_ascii_digit).count());
    }

    /// The step between two of the largest numbers. Whole numbers alone are taken to be exact.
    pub fn step(&self) -> f64 {
        let decimals = self
            .after_point
            .min(self.significant.saturating_sub(self.before_point));
        match self.after_point {
            0 => 0.0,
            _ => 10_f64.powi(-(decimals.min(20) as i32)),
        }
    }
}
