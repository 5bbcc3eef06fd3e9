//! `play`, as its page sees it: over HTTP and a WebSocket, and in a real browser.

mod browser;
mod guard;
mod page;
mod playing;
mod reviewing;
mod watching;
