//! Map entities as a map file stores them: keys and values, all text.

use glam::Vec3;

use crate::{Engine, Error, Model, goldsrc, quake3};

/// One entity of a map, before a game gives it meaning.
///
/// Values stay text because each game reads numbers in its own way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entity {
    /// Its keys and values, in the order written. A key can repeat.
    pub keys: Vec<(String, String)>,
}

impl Entity {
    /// An entity of a class, such as `trigger_push`, with no other keys.
    #[must_use]
    pub fn new(class: &str) -> Self {
        Self::default().with("classname", class)
    }

    /// The entity with one more key.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.keys.push((key.to_owned(), value.to_owned()));
        self
    }

    /// The last value of a key, whatever the key's letter case.
    #[must_use]
    pub fn get(&self, key: &str) -> Option<&str> {
        let mut keys = self.keys.iter().rev();
        let (_, value) = keys.find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// A key's value as that engine reads a number. One that is missing, or is no number, is 0.
    #[must_use]
    pub fn number(&self, key: &str, engine: Engine) -> f32 {
        match engine {
            Engine::Quake3 => quake3::Keys(self).number(key).unwrap_or(0.0),
            Engine::GoldSrc => goldsrc::Keys::new(self).number(key),
        }
    }

    /// A key's value as that engine reads three numbers. Missing ones are 0.
    #[must_use]
    pub fn vector(&self, key: &str, engine: Engine) -> Vec3 {
        match engine {
            Engine::Quake3 => quake3::Keys(self).vector(key),
            Engine::GoldSrc => goldsrc::Keys::new(self).vector(key),
        }
    }

    /// Whether its `spawnflags`, as that engine reads them, have any of these bits.
    #[must_use]
    pub fn has_flag(&self, bits: i32, engine: Engine) -> bool {
        match engine {
            Engine::Quake3 => quake3::Keys(self).has_flag(bits),
            Engine::GoldSrc => goldsrc::Keys::new(self).has_flag(bits),
        }
    }

    /// Its class, or nothing if it has none.
    #[must_use]
    pub fn class(&self) -> &str {
        self.get("classname").unwrap_or_default()
    }

    /// The model that its `model` key names, such as `*3`.
    #[must_use]
    pub fn model(&self) -> Option<Model> {
        let number = self.get("model")?.strip_prefix('*')?;
        number.parse().ok().map(Model)
    }

    /// Reads a map's entity text: blocks of `{ "key" "value" ... }`, up to the first zero byte.
    ///
    /// # Errors
    /// If a block, a pair or a quotation is not finished.
    pub(crate) fn parse_all(text: &[u8]) -> Result<Vec<Self>, Error> {
        let mut tokens = Tokens(text.split(|&byte| byte == 0).next().unwrap_or_default());
        let mut entities = Vec::new();
        while let Some(token) = tokens.next() {
            let entity = (token == Token::Open).then(|| Self::parse_block(&mut tokens));
            let damaged = || Error::Map(format!("entity {} is damaged", entities.len()));
            entities.push(entity.flatten().ok_or_else(damaged)?);
        }
        Ok(entities)
    }

    fn parse_block(tokens: &mut Tokens) -> Option<Self> {
        let mut entity = Self::default();
        loop {
            let key = match tokens.next()? {
                Token::Close => return Some(entity),
                Token::Open => return None,
                Token::Text(key) => key,
            };
            let Token::Text(value) = tokens.next()? else {
                return None;
            };
            let [key, value] = [key, value].map(|text| String::from_utf8_lossy(text).into_owned());
            entity.keys.push((key, value));
        }
    }
}

#[derive(PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Text(&'a [u8]),
}

/// What is left of an entity text.
struct Tokens<'a>(&'a [u8]);

impl<'a> Tokens<'a> {
    /// Takes everything before `mark`, or all that is left, and steps over the mark.
    fn take_until(&mut self, mark: &[u8]) -> &'a [u8] {
        let found = self.0.windows(mark.len()).position(|bytes| bytes == mark);
        let (taken, rest) = self.0.split_at(found.unwrap_or(self.0.len()));
        self.0 = rest.get(mark.len()..).unwrap_or_default();
        taken
    }

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let all = self.0;
            let (&first, rest) = all.split_first()?;
            self.0 = rest;
            match (first, rest.first()) {
                (..=b' ', _) => {}
                (b'/', Some(b'/')) => _ = self.take_until(b"\n"),
                (b'/', Some(b'*')) => _ = self.take_until(b"*/"),
                (b'{', _) => return Some(Token::Open),
                (b'}', _) => return Some(Token::Close),
                (b'"', _) => return Some(Token::Text(self.take_until(b"\""))),
                _ => {
                    let length = all.iter().take_while(|&&byte| byte > b' ').count();
                    self.0 = &all[length..];
                    return Some(Token::Text(&all[..length]));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_may_hold_braces_and_comments_are_passed_over() {
        let text =
            b"// a\n{ \"ClassName\" \"func_wall\" /* b */ \"note\" \"}\" \"model\" \"*2\" }\0{";
        let entities = Entity::parse_all(text).unwrap();
        assert_eq!(entities.len(), 1);
        assert_eq!(entities[0].class(), "func_wall");
        assert_eq!(entities[0].get("note"), Some("}"));
        assert_eq!(entities[0].model(), Some(Model(2)));
    }

    #[test]
    fn an_unfinished_block_is_refused() {
        assert!(Entity::parse_all(b"{ \"classname\" \"light\"").is_err());
        assert!(Entity::parse_all(b"{ \"classname\" }").is_err());
    }
}
