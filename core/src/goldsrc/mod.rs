//! GoldSrc: movement, map entities and collision.
