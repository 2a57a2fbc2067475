//! Where a bracket's cards go: in two halves that meet under the final and the crown.

use gtk::graphene::{Point, Rect};

// In em.
const COLUMN: (f32, f32) = (10.0, 14.0);
const COLUMN_GAP: f32 = 1.2;
pub const CARD_HEIGHT: f32 = 4.4;
const BYE_HEIGHT: f32 = 2.5;
/// From the middle of one card of the first round to that of the next.
const PITCH: (f32, f32) = (4.75, 8.0);
const CROWN: f32 = 6.5;
/// Between the crown and the final, and between that and the semi-finals.
const STEP: f32 = 1.2;
const LINE: f32 = 0.16;

/// The shape of a bracket, which says of each match whether it is a bye.
pub struct Shape(pub Vec<bool>);

#[derive(Default)]
pub struct Layout {
    pub cards: Vec<Rect>,
    pub crown: Option<Rect>,
    pub lines: Vec<Rect>,
}

impl Shape {
    fn first_round(&self) -> usize {
        self.0.len().div_ceil(2)
    }

    /// The columns of both halves. The final stands over the gap between them.
    fn columns(&self) -> usize {
        2 * self.first_round().max(1).ilog2() as usize
    }

    /// How far the bracket reaches above and below the middle of its semi-finals, in em.
    fn reach(&self, pitch: f32) -> (f32, f32) {
        let half = (self.first_round() / 2) as f32 * pitch / 2.0;
        let semi_finals = if self.columns() > 0 {
            STEP + CARD_HEIGHT / 2.0
        } else {
            0.0
        };
        (half.max(CROWN + STEP + CARD_HEIGHT + semi_finals), half)
    }

    /// The least width and height, in em.
    pub fn least_size(&self) -> (f32, f32) {
        let (above, below) = self.reach(PITCH.0);
        (
            self.columns().max(1) as f32 * (COLUMN.0 + COLUMN_GAP) - COLUMN_GAP,
            above + below,
        )
    }

    /// Lays it out in `width` by `height`. Everything is in em.
    pub fn layout(&self, width: f32, height: f32) -> Layout {
        let Some(last) = self.0.len().checked_sub(1) else {
            return Layout::default();
        };
        let columns = self.columns().max(1) as f32;
        let column = ((width + COLUMN_GAP) / columns - COLUMN_GAP).clamp(COLUMN.0, COLUMN.1);
        let gap = ((width - columns * column) / (columns - 1.0).max(1.0))
            .clamp(COLUMN_GAP, 3.0 * COLUMN_GAP);
        let rows = (self.first_round() / 2).max(1) as f32;
        let below_crown = 2.0 * (height - self.reach(0.0).0);
        let pitch = (height.min(below_crown) / rows).clamp(PITCH.0, PITCH.1);
        let (above, below) = self.reach(pitch);
        let centre = Point::new(width / 2.0, (height - above - below).max(0.0) / 2.0 + above);

        let mut layout = Layout::default();
        let mut in_round = self.first_round();
        while in_round > 1 {
            let per_half = in_round / 2;
            let outwards = (per_half.ilog2() as f32 + 0.5) * (column + gap);
            for number in 0..in_round {
                let side = if number < per_half { -1.0 } else { 1.0 };
                let row = ((number % per_half) as f32 + 0.5) / per_half as f32 - 0.5;
                let tall = if self.0[layout.cards.len()] {
                    BYE_HEIGHT
                } else {
                    CARD_HEIGHT
                };
                layout.cards.push(around(
                    centre.x() + side * outwards,
                    centre.y() + row * rows * pitch,
                    column,
                    tall,
                ));
            }
            in_round /= 2;
        }
        let crown_top = centre.y() - self.reach(0.0).0;
        let final_top = crown_top + CROWN + STEP;
        layout.crown = Some(Rect::new(centre.x() - CROWN / 2.0, crown_top, CROWN, CROWN));
        layout.cards.push(Rect::new(
            centre.x() - column / 2.0,
            final_top,
            column,
            CARD_HEIGHT,
        ));
        layout.lines.push(stroke(
            Point::new(centre.x(), crown_top + CROWN),
            Point::new(centre.x(), final_top),
        ));
        for index in 0..last {
            let next = self.first_round() + index / 2;
            layout
                .lines
                .extend(elbow(layout.cards[index], layout.cards[next], gap));
        }
        layout
    }
}

fn around(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(x - width / 2.0, y - height / 2.0, width, height)
}

/// Three strokes from the middle of one card to that of the next: inwards, up or down, and inwards
/// again. The cards cover their ends.
fn elbow(from: Rect, to: Rect, gap: f32) -> [Rect; 3] {
    let (start, end) = (from.center(), to.center());
    let turn = start.x() + (end.x() - start.x()).signum() * from.width().midpoint(gap);
    let corners = [Point::new(turn, start.y()), Point::new(turn, end.y())];
    [
        stroke(start, corners[0]),
        stroke(corners[0], corners[1]),
        stroke(corners[1], end),
    ]
}

fn stroke(from: Point, to: Point) -> Rect {
    let line = Rect::new(from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
    line.normalize_r().inset_r(-LINE / 2.0, -LINE / 2.0)
}
