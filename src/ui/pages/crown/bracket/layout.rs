//! Where a bracket's cards go, as a tree or as a list.

use gtk::{Allocation, Orientation, graphene::Rect, prelude::*, subclass::prelude::*};

use super::{imp, podium};
use crate::ui::{models::BracketValue, tree};

// In em.
const NARROWEST_COLUMN: f32 = 10.5;
const WIDEST_COLUMN: f32 = 15.0;
const COLUMN_GAP: f32 = 2.2;
const ROW_GAP: f32 = 0.7;
const LOOSEST_ROW_GAP: f32 = 6.0;
const LINE: f32 = 0.18;

/// Where each child goes, and the lines between them.
#[derive(Default)]
pub struct Layout {
    pub places: Vec<(gtk::Widget, Allocation)>,
    pub lines: Vec<Rect>,
    pub height: i32,
}

impl imp::Bracket {
    pub(super) fn ems(&self, count: f32) -> i32 {
        (count * tree::em(&*self.obj())).round() as i32
    }

    fn least_column(&self) -> i32 {
        let widths =
            tree::children(&*self.obj()).map(|child| child.measure(Orientation::Horizontal, -1).0);
        widths.fold(self.ems(NARROWEST_COLUMN), i32::max)
    }

    pub(super) fn least_width(&self) -> i32 {
        let rounds = if self.is_narrow.get() {
            0
        } else {
            self.parts.borrow().headings.len() as i32
        };
        self.least_column() + rounds * (self.least_column() + self.ems(COLUMN_GAP))
    }

    pub(super) fn layout(&self, width: i32, height: i32) -> Layout {
        if self.is_narrow.get() {
            self.as_list(width)
        } else {
            self.as_tree(width, height)
        }
    }

    fn as_list(&self, width: i32) -> Layout {
        let mut layout = Layout::default();
        for child in tree::children(&*self.obj()) {
            let place = Allocation::new(0, layout.height, width, height_of(&child, width));
            layout.height += place.height() + self.ems(ROW_GAP);
            layout.places.push((child, place));
        }
        layout
    }

    fn as_tree(&self, width: i32, height: i32) -> Layout {
        let value = self.value.borrow();
        let parts = self.parts.borrow();
        let gap = self.ems(COLUMN_GAP);
        let Some(podium) = parts.podium.as_ref().filter(|_| !parts.cards.is_empty()) else {
            return Layout::default();
        };
        let columns = parts.headings.len() as i32 + 1;
        let column = ((width + gap) / columns - gap)
            .min(self.ems(WIDEST_COLUMN))
            .max(self.least_column());
        let left =
            |index: i32| (width + gap - columns * (column + gap)) / 2 + index * (column + gap);
        let tallest = |all: &[gtk::Widget]| {
            all.iter()
                .map(|child| height_of(child, column))
                .max()
                .unwrap_or_default()
        };
        let heading = tallest(&parts.headings);
        let card = tallest(&parts.cards);

        let (rows, row_count) = rows(&value);
        let pitch = ((height - heading) / row_count)
            .clamp(card + self.ems(ROW_GAP), card + self.ems(LOOSEST_ROW_GAP));
        // The lines meet the middle of the podium's disc, with the name hanging under it.
        let podium_height = height_of(podium, column);
        let disc = podium::disc_height(podium);
        let tree_height = (pitch * row_count).max(2 * podium_height - disc);
        let top = ((height - heading - tree_height) / 3).max(0);
        let middle = |index: usize| {
            top + heading
                + (tree_height - pitch * row_count) / 2
                + ((rows[index] + 0.5) * pitch as f32) as i32
        };

        let mut layout = Layout {
            height: heading + tree_height,
            ..Layout::default()
        };
        for (index, label) in (0..).zip(&parts.headings) {
            let place = Allocation::new(left(index), top, column, heading);
            layout.places.push((label.clone(), place));
        }
        for (index, shown) in value.matches.iter().enumerate() {
            let (x, y) = (left(shown.round.number as i32 - 1), middle(index));
            let place = Allocation::new(x, y - card / 2, column, card);
            layout.places.push((parts.cards[index].clone(), place));
            for &feeder in &shown.feeders {
                let elbow = self.elbow((x - gap, middle(feeder)), (x, y));
                layout.lines.extend(elbow);
            }
        }
        let (x, y) = (left(columns - 1), middle(rows.len() - 1));
        layout
            .lines
            .extend(self.elbow((x - gap, y), (x + (column - disc) / 2, y)));
        let podium_top = (y - disc / 2).min(layout.height + top - podium_height);
        let place = Allocation::new(x, podium_top, column, podium_height);
        layout.places.push((podium.clone(), place));
        layout
    }

    /// Three strokes: across, up or down, and across again.
    fn elbow(&self, from: (i32, i32), to: (i32, i32)) -> [Rect; 3] {
        let turn = from.0.midpoint(to.0);
        let line = self.ems(LINE);
        let stroke = |(x, y): (i32, i32), (end_x, end_y): (i32, i32)| {
            Rect::new(
                x as f32,
                (y.min(end_y) - line / 2) as f32,
                (end_x - x + line) as f32,
                ((end_y - y).abs() + line) as f32,
            )
        };
        [
            stroke(from, (turn, from.1)),
            stroke((turn, from.1), (turn, to.1)),
            stroke((turn, to.1), to),
        ]
    }
}

fn height_of(child: &gtk::Widget, width: i32) -> i32 {
    child.measure(Orientation::Vertical, width).0
}

/// The row of each match, and how many rows there are. A match that no other leads to has a row of
/// its own, and any other lies midway between those that do.
fn rows(value: &BracketValue) -> (Vec<f32>, i32) {
    fn place(value: &BracketValue, index: usize, rows: &mut [f32], count: &mut i32) -> f32 {
        let feeders = &value.matches[index].feeders;
        rows[index] = if feeders.is_empty() {
            *count += 1;
            (*count - 1) as f32
        } else {
            let feeder_rows = feeders
                .iter()
                .map(|&feeder| place(value, feeder, rows, count));
            feeder_rows.sum::<f32>() / feeders.len() as f32
        };
        rows[index]
    }
    let mut rows = vec![0.0; value.matches.len()];
    let mut count = 0;
    place(value, value.matches.len() - 1, &mut rows, &mut count);
    (rows, count)
}
