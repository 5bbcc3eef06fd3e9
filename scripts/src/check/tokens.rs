//! Checks on a script's tokens, for what its syntax tree does not show.

use rhai::{Engine, Token};

use super::names::check_available;
use crate::error::Diagnostic;

/// Refuses a doc comment that is not before a function. Rhai does so only under its `metadata`
/// feature, and whether a script loads must not depend on the features that a game turns on.
///
/// Also refuses `eval` and its like in the value of a `break`, which Rhai's walk of the tree skips.
pub(crate) fn check_tokens(text: &str, engine: &Engine) -> Result<(), Diagnostic> {
    let inputs = [text];
    let (mut tokens, control) = engine.lex(&inputs);
    tokens.state.include_comments = true;
    let (mut doc_comment, mut depth) = (None, 0);
    // The depth of braces outside each open `${`. Its `}` leads back into the string.
    let mut interpolations = Vec::new();
    for (token, position) in tokens {
        match (token, doc_comment) {
            (Token::Comment(text), None) if is_doc(&text) => doc_comment = Some(position),
            (Token::Comment(_), _) => {}
            (Token::Fn | Token::Private, _) => doc_comment = None,
            (_, Some(position)) => {
                let message = "`///` and `/**` go only before a function; write `//`";
                return Err(Diagnostic::at(position, message));
            }
            (Token::EOF | Token::LexError(_), _) => break,
            (Token::Reserved(name), _) => {
                check_available(&name).map_err(|message| Diagnostic::at(position, message))?;
            }
            (Token::InterpolatedString(_), _) => interpolations.push(depth),
            (Token::LeftBrace | Token::MapStart, _) => depth += 1,
            (Token::RightBrace, _) => {
                depth -= 1;
                let closed = interpolations.pop_if(|outside| *outside == depth);
                control.borrow_mut().is_within_text = closed.is_some();
            }
            _ => {}
        }
    }
    Ok(())
}

fn is_doc(comment: &str) -> bool {
    let starts = |start| comment.starts_with(start);
    (starts("///") && !starts("////")) || (starts("/**") && !starts("/***"))
}
