//! A bounding volume hierarchy, for a list of brushes or triangles, which has no BSP tree.

use crate::aabb::Aabb;

/// Boxes in depth-first order: each is followed by those inside it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bvh(Vec<Entry>);

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Aabb,
    /// The next entry that is not inside this one.
    after: usize,
    /// The brush, if the entry is no group.
    brush: Option<u32>,
}

/// A brush and its box.
type Member = (u32, Aabb);

impl Bvh {
    /// `boxes` are those of brushes 0, 1 and so on.
    pub fn new(boxes: impl Iterator<Item = Aabb>) -> Self {
        let mut bvh = Self::default();
        bvh.add(&mut (0..).zip(boxes).collect::<Vec<_>>());
        bvh
    }

    fn add(&mut self, brushes: &mut [Member]) {
        let boxes = brushes.iter().map(|&(_, bounds)| bounds);
        let Some(bounds) = boxes.reduce(Aabb::union) else {
            return;
        };
        self.0.push(Entry {
            bounds,
            after: self.0.len() + 2 * brushes.len() - 1,
            brush: (brushes.len() == 1).then_some(brushes[0].0),
        });
        if brushes.len() > 1 {
            let (low, high) = halve(brushes);
            self.add(low);
            self.add(high);
        }
    }

    /// Fills `found` with the brushes that meet `bounds`, in listed order, which decides ties.
    pub fn find<'a>(&self, bounds: &Aabb, found: &'a mut Vec<u32>) -> &'a [u32] {
        found.clear();
        let mut next = 0;
        while let Some(entry) = self.0.get(next) {
            if entry.bounds.meets(bounds) {
                found.extend(entry.brush);
                next += 1;
            } else {
                next = entry.after;
            }
        }
        found.sort_unstable();
        found
    }

    /// The members whose boxes pass a test, in no order. A box round one that passes must pass too.
    pub fn matching(&self, test: impl Fn(&Aabb) -> bool) -> impl Iterator<Item = u32> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let entry = self.0.get(next)?;
                let passes = test(&entry.bounds);
                next = if passes { next + 1 } else { entry.after };
                if passes && entry.brush.is_some() {
                    return entry.brush;
                }
            }
        })
    }
}

/// Divides brushes across the axis on which their middles are most spread.
fn halve(brushes: &mut [Member]) -> (&mut [Member], &mut [Member]) {
    let middle = |(_, bounds): &Member| bounds.min * 0.5 + bounds.max * 0.5;
    let middles = brushes.iter().map(|brush| Aabb::at(middle(brush).into()));
    let spread = middles.fold(Aabb::NOWHERE, Aabb::union);
    let axis = (spread.max - spread.min).max_position();
    let half = brushes.len() / 2;
    brushes.select_nth_unstable_by(half, |a, b| middle(a)[axis].total_cmp(&middle(b)[axis]));
    brushes.split_at_mut(half)
}
