//! The options that choose the tick length of a question.

use clap::Args;

#[derive(Args)]
pub(super) struct TickLength {
    /// Frames a second, made into whole milliseconds as the games do: 100.5 is 9 ms
    #[arg(long, value_name = "N", conflicts_with = "msec", value_parser = frame_msec)]
    fps: Option<u32>,
    /// The tick length in milliseconds [default: 10 in GoldSrc, 8 in Quake 3]
    #[arg(long, value_name = "N")]
    msec: Option<u32>,
}

impl TickLength {
    /// In milliseconds, if it is given.
    pub fn msec(&self) -> Option<u32> {
        self.msec.or(self.fps)
    }
}

fn frame_msec(text: &str) -> Result<u32, &'static str> {
    let fps = text.parse().ok().filter(|&fps: &f64| fps > 0.0);
    Ok((1000.0 / fps.ok_or("expected a number above 0")?) as u32)
}
