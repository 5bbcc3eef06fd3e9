//! A tree of boxes over a world of written-out brushes, which has no tree of its own.

use super::zone::Zone;

/// Boxes in the order of a walk from the root: each is followed by those inside it.
#[derive(Clone, Debug, Default)]
pub(super) struct Index(Vec<Entry>);

#[derive(Clone, Copy, Debug)]
struct Entry {
    zone: Zone,
    /// The next entry that is not inside this one.
    after: usize,
    /// The brush, if the entry is no group.
    brush: Option<u32>,
}

/// A brush and its zone.
type Member = (u32, Zone);

impl Index {
    /// `zones` are those of brushes 0, 1 and so on.
    pub fn new(zones: impl Iterator<Item = Zone>) -> Self {
        let mut index = Self::default();
        index.add(&mut (0..).zip(zones).collect::<Vec<_>>());
        index
    }

    fn add(&mut self, brushes: &mut [Member]) {
        let Some(zone) = brushes.iter().map(|&(_, zone)| zone).reduce(Zone::union) else {
            return;
        };
        self.0.push(Entry {
            zone,
            after: self.0.len() + 2 * brushes.len() - 1,
            brush: (brushes.len() == 1).then_some(brushes[0].0),
        });
        if brushes.len() > 1 {
            let (low, high) = halve(brushes);
            self.add(low);
            self.add(high);
        }
    }

    /// Fills `found` with the brushes that meet `zone`, in listed order, which decides ties.
    pub fn find<'a>(&self, zone: &Zone, found: &'a mut Vec<u32>) -> &'a [u32] {
        found.clear();
        let mut next = 0;
        while let Some(entry) = self.0.get(next) {
            if entry.zone.meets(zone) {
                found.extend(entry.brush);
                next += 1;
            } else {
                next = entry.after;
            }
        }
        found.sort_unstable();
        found
    }
}

/// Divides brushes across the axis on which their middles are most spread.
fn halve(brushes: &mut [Member]) -> (&mut [Member], &mut [Member]) {
    let middle = |(_, zone): &Member| zone.min * 0.5 + zone.max * 0.5;
    let middles = brushes.iter().map(|brush| Zone::at(middle(brush).into()));
    let spread = middles.fold(Zone::NOWHERE, Zone::union);
    let axis = (spread.max - spread.min).max_position();
    let half = brushes.len() / 2;
    brushes.select_nth_unstable_by(half, |a, b| middle(a)[axis].total_cmp(&middle(b)[axis]));
    brushes.split_at_mut(half)
}
