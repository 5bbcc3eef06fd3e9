//! Checks on a script's tokens, for what its syntax tree does not show.

use rhai::{Engine, ParseError, ParseErrorType, Position, Token};

use super::names::check_available;
use crate::error::Diagnostic;

/// Refuses a doc comment that is not before a function. Rhai does so only under its `metadata`
/// feature, and whether a script loads must not depend on the features that a game turns on.
///
/// Also refuses `eval` and its like in the value of a `break`, where other mistakes only warn.
pub(crate) fn check_tokens(text: &str, engine: &Engine) -> Result<(), Diagnostic> {
    let mut doc_comment = None;
    for (token, position) in tokens(text, engine) {
        match (token, doc_comment) {
            (Token::Comment(text), None) if is_doc(&text) => doc_comment = Some(position),
            (Token::Comment(_), _) => {}
            (Token::Fn | Token::Private, _) => doc_comment = None,
            (_, Some(position)) => {
                let message = "`///` and `/**` go only before a function; write `//`";
                return Err(Diagnostic::at(position, message));
            }
            (Token::Reserved(name), _) => {
                check_available(&name).map_err(|message| Diagnostic::at(position, message))?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Rhai blames a missing `;` or bracket on the next token, which is often lines further down.
/// This blames the place where it belongs.
pub(crate) fn syntax_error(error: ParseError, text: &str, engine: &Engine) -> Diagnostic {
    let gap = match error.err_type() {
        ParseErrorType::MissingToken(..) => end_of_code_before(error.position(), text, engine),
        _ => None,
    };
    let mut diagnostic = Diagnostic::from(error);
    diagnostic.position = gap.unwrap_or(diagnostic.position);
    diagnostic
}

/// The position just after the last token before `next`, comments aside.
fn end_of_code_before(next: Position, text: &str, engine: &Engine) -> Option<Position> {
    let tokens = tokens(text, engine);
    let earlier = tokens.iter().rev().skip_while(|(_, at)| *at >= next);
    let comments = earlier.take_while(|(token, _)| matches!(token, Token::Comment(_)));
    let end = comments.last().map_or(next, |&(_, at)| at);

    let mut lines = text.split_inclusive('\n');
    let mut code: String = lines.by_ref().take(end.line()? - 1).collect();
    let last_line = lines.next().unwrap_or_default();
    code.extend(last_line.chars().take(end.position().unwrap_or(1) - 1));
    let (index, line) = code.trim_end().lines().enumerate().last()?;
    let from_one = |count: usize| u16::try_from(count + 1).ok();
    Some(Position::new(
        from_one(index)?,
        from_one(line.chars().count())?,
    ))
}

/// The tokens and comments of a script, up to its end or the first that is malformed.
fn tokens(text: &str, engine: &Engine) -> Vec<(Token, Position)> {
    let inputs = [text];
    let (mut lexer, control) = engine.lex(&inputs);
    lexer.state.include_comments = true;
    let (mut tokens, mut depth) = (Vec::new(), 0);
    // The depth of braces outside each open `${`. Its `}` leads back into the string.
    let mut interpolations = Vec::new();
    for token in lexer {
        match tokens.push_mut(token).0 {
            Token::EOF | Token::LexError(_) => break,
            Token::InterpolatedString(_) => interpolations.push(depth),
            Token::LeftBrace | Token::MapStart => depth += 1,
            Token::RightBrace => {
                depth -= 1;
                let closed = interpolations.pop_if(|outside| *outside == depth);
                control.borrow_mut().is_within_text = closed.is_some();
            }
            _ => {}
        }
    }
    tokens
}

fn is_doc(comment: &str) -> bool {
    let starts = |start| comment.starts_with(start);
    (starts("///") && !starts("////")) || (starts("/**") && !starts("/***"))
}
