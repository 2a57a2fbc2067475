use std::cell::{Cell as StdCell, RefCell};

use gtk::{graphene::Rect, prelude::*, subclass::prelude::*};
use xo_core::rules::{Cell, Line, Mark};

use super::{
    geometry::{Geometry, Shape},
    look::BoardView,
};
use crate::ui::{compat, models::BoardState, widgets::paint};

// The width of a line, in cells.
const THICKNESS: f64 = 0.15;
/// How far from the centre of a mark a line stops.
const CLEARANCE: f64 = 0.47;
const OPACITY: f32 = 0.4;

/// One step of a line, between two neighbouring cells. An end is `true` where it has a mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    ends: [(Cell, bool); 2],
    owner: Mark,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Threats {
        pub(super) shape: StdCell<Shape>,
        pub(super) links: RefCell<Vec<Link>>,
        pub(super) fork: StdCell<Option<(Cell, Mark)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Threats {
        const NAME: &str = "XoThreats";
        type Type = super::Threats;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Threats {}

    impl WidgetImpl for Threats {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let widget = &*self.obj();
            let links = self.links.borrow();
            if links.is_empty() {
                return;
            }
            let geometry = Geometry::of(widget, self.shape.get());
            let cell = f64::from(geometry.cell(Cell::default()).width());
            let cairo = snapshot.append_cairo(&Rect::new(
                0.0,
                0.0,
                widget.width() as f32,
                widget.height() as f32,
            ));
            for owner in Mark::ALL {
                for link in links.iter().filter(|link| link.owner == owner) {
                    let [from, to] = link.ends.map(|(at, _)| geometry.centre(at));
                    let (across, down) =
                        (f64::from(to.x() - from.x()), f64::from(to.y() - from.y()));
                    let [start, end] = link.ends.map(|(_, has_mark)| {
                        if has_mark {
                            CLEARANCE * cell / across.hypot(down)
                        } else {
                            0.0
                        }
                    });
                    cairo.move_to(
                        f64::from(from.x()) + across * start,
                        f64::from(from.y()) + down * start,
                    );
                    cairo.line_to(
                        f64::from(to.x()) - across * end,
                        f64::from(to.y()) - down * end,
                    );
                }
                let colour = compat::named_color(widget, owner.into_str()).with_alpha(OPACITY);
                paint::report(paint::stroke(&cairo, colour, THICKNESS * cell));
            }
            if let Some((at, owner)) = self.fork.get() {
                let area = geometry.cell(at);
                cairo.translate(area.x().into(), area.y().into());
                cairo.scale(cell, cell);
                let colour = compat::named_color(widget, owner.into_str()).with_alpha(OPACITY);
                paint::report(paint::mark(&cairo, owner, colour, 1.0));
            }
        }
    }
}

glib::wrapper! {
    /// The lines that the coach speaks of, in their owners' colours. They stop short of every mark.
    pub struct Threats(ObjectSubclass<imp::Threats>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Threats {
    pub fn new(shape: Shape) -> Self {
        let threats: Self = glib::Object::new();
        threats.imp().shape.set(shape);
        threats
    }

    pub fn follow(&self, look: &BoardView) {
        // In Ultimate a longer line joins whole boards, and would cross their marks.
        let is_between_cells =
            |&(line, _): &(Line, _)| !self.imp().shape.get().in_thirds || line.cells().count() == 3;
        let lines: Vec<_> = lines(look).into_iter().filter(is_between_cells).collect();
        let fork = fork(look, &lines);
        self.imp().fork.set(fork);
        let found: Vec<_> = lines
            .iter()
            .flat_map(|&line| links(look, line, fork.map(|(cell, _)| cell)))
            .collect();
        if self.imp().links.replace(found.clone()) != found {
            self.queue_draw();
        }
    }
}

/// The lines to draw, with their owners: the advice's up to its own move, and at the end of what
/// the coach has played out, those that end the game.
fn lines(look: &BoardView) -> Vec<(Line, Mark)> {
    let state = &look.state;
    let ahead = &look.ahead;
    let is_played_out =
        !state.shown.is_empty() || (state.blame.is_some() && state.advice.is_none());
    if is_played_out && ahead.is_over() {
        return ahead
            .lines()
            .iter()
            .map(|&line| (line, ahead.mover().other()))
            .collect();
    }
    let advice = state.advice.iter().filter(|_| state.shown.len() <= 1);
    advice
        .flat_map(|advice| &advice.lines)
        .map(|&line| (line, owner(state, line)))
        .collect()
}

fn owner(state: &BoardState, line: Line) -> Mark {
    let position = &state.position;
    // Skip the mistaken move, whose mark may lie on the line without belonging to its owner.
    line.cells()
        .filter(|&cell| state.blame.is_none() || Some(cell) != position.last_move())
        .find_map(|cell| position.mark(cell))
        .unwrap_or(position.mover())
}

fn shows_mark(look: &BoardView, cell: Cell) -> bool {
    look.ahead
        .mark(cell)
        .or(look.state.advised_mark(cell))
        .is_some()
}

/// The bare cell where two lines meet. With no mark there, they would look like one bent line.
fn fork(look: &BoardView, lines: &[(Line, Mark)]) -> Option<(Cell, Mark)> {
    let (&(first, owner), others) = lines.split_first()?;
    let is_shared = |cell| others.iter().any(|(line, _)| line.contains(cell));
    let cell = first
        .cells()
        .find(|&cell| is_shared(cell) && !shows_mark(look, cell))?;
    Some((cell, owner))
}

fn links(
    look: &BoardView,
    (line, owner): (Line, Mark),
    fork: Option<Cell>,
) -> impl Iterator<Item = Link> {
    let end = move |cell| (cell, shows_mark(look, cell) || fork == Some(cell));
    line.cells()
        .zip(line.cells().skip(1))
        .map(move |(from, to)| Link {
            ends: [end(from), end(to)],
            owner,
        })
}
