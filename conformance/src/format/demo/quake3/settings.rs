//! The server's settings: lists of the form `\key\value\key\value`.

use std::rc::Rc;

use crate::format::demo::plain_name;

/// The settings that bear on movement. Each is `None` until the server names it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Physics {
    pub defrag_version: Option<i32>,
    pub game_type: Option<i32>,
    pub promode: Option<i32>,
    pub overbounces: Option<i32>,
    pub synchronous: Option<i32>,
    pub fixed_ticks: Option<i32>,
    pub tick_ms: Option<i32>,
    pub speed: Option<i32>,
    pub knockback: Option<i32>,
    pub dm_flags: Option<i32>,
    pub protocol: Option<i32>,
}

/// All that is kept of the settings.
#[derive(Default)]
pub(super) struct Settings {
    pub map: Option<String>,
    /// The mod that the server runs, or `baseq3`.
    pub game: Option<String>,
    pub physics: Rc<Physics>,
}

impl Settings {
    /// Takes in a setting's new text. Only the first two are about the server.
    pub fn replace(&mut self, index: i32, text: &[u8]) {
        if index > 1 {
            return;
        }
        let list = text.strip_prefix(b"\\").unwrap_or(text);
        let mut words = list.split(|&byte| byte == b'\\');
        while let (Some(key), Some(value)) = (words.next(), words.next()) {
            let physics = Rc::make_mut(&mut self.physics);
            let setting = match &key.to_ascii_lowercase()[..] {
                b"mapname" => {
                    self.map.get_or_insert_with(|| plain_name(value));
                    continue;
                }
                b"gamename" => {
                    self.game = Some(plain_name(value).to_lowercase());
                    continue;
                }
                b"defrag_vers" => &mut physics.defrag_version,
                b"defrag_gametype" => &mut physics.game_type,
                b"df_promode" => &mut physics.promode,
                b"defrag_obs" => &mut physics.overbounces,
                b"g_synchronousclients" => &mut physics.synchronous,
                b"pmove_fixed" => &mut physics.fixed_ticks,
                b"pmove_msec" => &mut physics.tick_ms,
                b"g_speed" => &mut physics.speed,
                b"g_knockback" => &mut physics.knockback,
                b"dmflags" => &mut physics.dm_flags,
                b"protocol" => &mut physics.protocol,
                _ => continue,
            };
            let number = str::from_utf8(value).ok();
            let number = number.and_then(|text| text.trim().parse::<f64>().ok());
            *setting = number.map(|number| number as i32);
        }
    }
}

impl Physics {
    /// Whether the player's statistics hold the run's time. Offline they are scrambled.
    pub fn shows_time(&self) -> bool {
        const LAST_OFFLINE_TYPE: i32 = 4;
        const VERSION_WITHOUT_TIME: i32 = 190;
        self.game_type > Some(LAST_OFFLINE_TYPE)
            && self.defrag_version != Some(VERSION_WITHOUT_TIME)
    }

    pub fn is_defrag(&self) -> bool {
        self.defrag_version.is_some() || self.promode.is_some()
    }
}

/// Whether a switch is named, and on.
pub(super) fn is_on(setting: Option<i32>) -> bool {
    setting.is_some_and(|value| value != 0)
}
