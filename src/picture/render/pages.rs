//! Sharing boards out among pages. All lengths are in millimetres.

use std::num::NonZeroUsize;

/// The least room between two boards.
const GAP: f64 = 4.0;

/// No page has room for more boards that can be printed.
const MOST_PLACES: usize = 200;

/// The room that a board asks for.
#[derive(Clone, Copy, Default)]
pub(super) struct Need {
    pub side: f64,
    /// The height of its caption.
    pub caption: f64,
}

impl Need {
    fn max(self, other: Self) -> Self {
        Self { side: self.side.max(other.side), caption: self.caption.max(other.caption) }
    }
}

/// The part of a page that holds boards.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub width: f64,
    pub height: f64,
}

/// How the boards of one page stand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement {
    pub boards: usize,
    pub columns: usize,
    /// The most that a board can measure.
    pub side: f64,
}

impl Area {
    /// The number of columns that makes the boards largest.
    fn arrange(self, boards: usize, caption: f64) -> Arrangement {
        let with = |columns: usize| {
            let across = self.width / columns as f64;
            let down = self.height / boards.div_ceil(columns) as f64;
            Arrangement { boards, columns, side: (across.min(down - caption) - GAP).max(1.0) }
        };
        (2..=boards).map(with).fold(with(1), |best, other| if other.side > best.side { other } else { best })
    }

    /// As few pages as give every board the room that it needs, with at most `most` on each. The boards keep their
    /// order. Where that leaves a choice, rows are filled, and then the pages are made even.
    pub fn fill(self, needs: &[Need], most: usize) -> Vec<Arrangement> {
        // For the boards from each one on: their first page, and the pages, empty places and unevenness in all.
        let mut best = vec![(self.arrange(1, 0.0), (0, 0, 0)); needs.len() + 1];
        for start in (0..needs.len()).rev() {
            let largest = needs[start..].iter().take(most).scan(Need::default(), |largest, &need| {
                *largest = largest.max(need);
                Some(*largest)
            });
            let options = largest.zip(1..).filter_map(|(need, boards)| {
                let page = self.arrange(boards, need.caption);
                let (pages, empty, unevenness) = best[start + boards].1;
                (boards == 1 || page.side >= need.side).then_some((
                    page,
                    (pages + 1, empty + boards.next_multiple_of(page.columns) - boards, unevenness + boards * boards),
                ))
            });
            best[start] =
                options.reduce(|one, fuller| if fuller.1 <= one.1 { fuller } else { one }).unwrap_or(best[start]);
        }
        let starts = std::iter::successors(Some(0), |&start| Some(start + best[start].0.boards));
        starts.take_while(|&start| start < needs.len()).map(|start| best[start].0).collect()
    }

    /// This many on each page, or as many as get the room that they need.
    pub fn fill_with(self, mut needs: &[Need], per_page: NonZeroUsize) -> Vec<Arrangement> {
        let mut pages = Vec::new();
        while !needs.is_empty() {
            let with = |places: usize| {
                let boards = places.min(needs.len());
                let need = needs[..boards].iter().copied().fold(Need::default(), Need::max);
                Some(Arrangement { boards, ..self.arrange(places, need.caption) })
                    .filter(|page| places == 1 || page.side >= need.side)
            };
            let Some(page) = (1..=per_page.get().min(MOST_PLACES)).rev().find_map(with) else { break };
            needs = &needs[page.boards..];
            pages.push(page);
        }
        pages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_get_their_room_on_few_and_even_pages() {
        let counts = |sides: &[f64]| {
            let needs: Vec<_> = sides.iter().map(|&side| Need { side, caption: 6.0 }).collect();
            Area { width: 180.0, height: 250.0 }.fill(&needs, 6).iter().map(|page| page.boards).collect::<Vec<_>>()
        };
        assert_eq!(counts(&[60.0; 8]), [4, 4]);
        assert_eq!(counts(&[60.0; 10]), [6, 4]);
        assert_eq!(counts(&[60.0, 60.0, 60.0, 60.0, 110.0, 110.0, 500.0]), [4, 2, 1]);
        assert_eq!(counts(&[]), [0; 0]);
    }
}
