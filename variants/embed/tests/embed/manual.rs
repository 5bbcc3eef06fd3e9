//! The code of `docs/embedding.md` is that of examples which run.

use crate::harness::{example, in_crate};

/// The lines of a text, without their indents.
fn unindented(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join("\n")
}

#[test]
fn each_block_of_the_manual_is_part_of_an_example() {
    let read = |path| std::fs::read_to_string(in_crate(path)).unwrap();
    let page = unindented(&read("../../docs/embedding.md"));
    for (fence, file) in [
        ("```rust\n", "examples/rollback.rs"),
        ("```c\n", "examples/rollback.c"),
    ] {
        let blocks = Vec::from_iter(
            page.split(fence)
                .skip(1)
                .map(|it| it.split("```").next().unwrap()),
        );
        assert!(blocks.len() >= 4);
        for block in blocks {
            assert!(
                unindented(&read(file)).contains(block),
                "{file} lacks:\n{block}"
            );
        }
    }
}

#[test]
fn the_examples_player_has_made_its_late_air_jump() {
    let said = example::play().unwrap();
    let height: f32 = said.split(' ').nth(3).unwrap().parse().unwrap();
    // The eyes are 1.57 m up, and one jump rises 1.5 m.
    assert!(height > 3.5, "{said}");
}
