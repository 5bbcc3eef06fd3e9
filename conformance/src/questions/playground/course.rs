//! The world that is played when none is named.

use serde_json::{Value as Json, json};
use strafekit_core::{Bounds, Engine};

use crate::source::yaml::{Node, scalar};
use crate::source::{Place, Result};

pub(super) struct Course(Node);

impl Course {
    pub fn read() -> Result<Self> {
        let place = Place::on_disk("the course");
        Node::parse(&place, include_str!("course.yaml")).map(Self)
    }

    /// The key `world` for an engine: first the whole course, and then with less and less in it,
    /// for a port that cannot play it all. Each comes with what it leaves out.
    pub fn worlds(&self, engine: Engine) -> Vec<(String, &'static str)> {
        let own = self.0.get(engine.name()).unwrap_or(&self.0);
        let brushes = [items(&self.0, "brushes"), items(own, "brushes")].concat();
        let without = |keys: &[&str]| {
            let is_kept = |brush: &&Node| keys.iter().all(|key| brush.get(key).is_none());
            format!(
                "world:\n{}",
                list("brushes", brushes.iter().filter(is_kept))
            )
        };
        let objects = list("objects", items(own, "objects").iter());
        vec![
            (without(&[]) + objects.as_str(), ""),
            (without(&[]), "no lift or jump pad"),
            (
                without(&["contents", "surface"]),
                "no lift, jump pad or water",
            ),
            (
                without(&["contents", "surface", "rises"]),
                "no lift, jump pad, water or slopes",
            ),
            (String::new(), "only its floor"),
        ]
    }

    /// The boxes that start and end a timed run.
    pub fn gates(&self) -> Result<[Bounds; 2]> {
        let gate = |node: &Node| {
            let [min, max] = node.exactly("two corners")?;
            Result::<_>::Ok(Bounds::new(min.vector()?, max.vector()?))
        };
        let gates = self.0.get("gates").unwrap_or(&self.0);
        let [start, finish] = gates.exactly("two gates")?;
        Ok([gate(start)?, gate(finish)?])
    }

    pub fn signs(&self) -> Result<Vec<Json>> {
        let sign = |node: &Node| {
            let [text, place, height] = node.exactly("a text, a place and a height")?;
            Ok(json!({
                "text": text.text()?,
                "place": place.vector()?.to_array(),
                "height": height.value::<f32>()?,
            }))
        };
        items(&self.0, "signs").iter().map(sign).collect()
    }
}

fn items<'a>(node: &'a Node, key: &str) -> &'a [Node] {
    node.get(key).map_or(&[], Node::items)
}

fn list<'a>(key: &str, items: impl Iterator<Item = &'a Node>) -> String {
    let lines = items.map(|item| format!("    - {}\n", item.on_one_line(scalar, " ")));
    format!("  {key}:\n{}", String::from_iter(lines))
}
