use std::{
    cell::{Cell, RefCell},
    f64::consts::TAU,
};

use gtk::{
    cairo::{self, Context},
    gdk::RGBA,
    prelude::*,
    subclass::prelude::*,
};
use xo_core::rules::Mark;

use crate::ui::{
    compat::named_color,
    models::{Blame, Chart},
    tree,
    widgets::paint::{self, Painted},
};

// In em.
const LINE: f64 = 0.15;
const DOT: f64 = 0.36;
/// Leaves room for a dot at every edge.
const MARGIN: f64 = 0.45;
/// The opacity of the moves that have not yet been searched in depth.
const UNJUDGED_OPACITY: f32 = 0.35;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LeadGraph)]
    pub struct LeadGraph {
        #[property(get, set)]
        pub(super) chart: RefCell<Chart>,
        /// How many moves are on the board.
        #[property(get, set)]
        pub(super) selected: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LeadGraph {
        const NAME: &str = "XoLeadGraph";
        type Type = super::LeadGraph;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("lead-graph");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LeadGraph {
        fn constructed(&self) {
            self.parent_constructed();
            let graph = self.obj();
            let drag = gtk::GestureDrag::new();
            graph.connect_notify(None, |graph, _| graph.queue_draw());
            let select = glib::clone!(
                #[weak]
                graph,
                move |drag: &gtk::GestureDrag, _, _| graph.select_under(drag)
            );
            drag.connect_drag_begin(select.clone());
            drag.connect_drag_update(select);
            graph.add_controller(drag);
        }
    }

    impl WidgetImpl for LeadGraph {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            paint::in_pixels(&*self.obj(), snapshot, |cairo| self.obj().draw(cairo));
        }
    }
}

glib::wrapper! {
    /// Who was winning after each move: X above the middle, O below. A click or a drag selects a move.
    pub struct LeadGraph(ObjectSubclass<imp::LeadGraph>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LeadGraph {
    fn ems(&self, count: f64) -> f64 {
        count * f64::from(tree::em(self))
    }

    fn last_ply(&self) -> usize {
        self.imp().chart.borrow().leads.len().saturating_sub(1)
    }

    fn move_width(&self) -> f64 {
        (f64::from(self.width()) - 2.0 * self.ems(MARGIN)) / self.last_ply().max(1) as f64
    }

    fn point(&self, plies: usize, lead: i8) -> (f64, f64) {
        let middle = f64::from(self.height()) / 2.0;
        let margin = self.ems(MARGIN);
        (
            margin + plies as f64 * self.move_width(),
            middle - (middle - margin) * f64::from(lead) / 100.0,
        )
    }

    fn select_under(&self, drag: &gtk::GestureDrag) {
        let Some((start, _)) = drag.start_point().filter(|_| self.last_ply() > 0) else {
            return;
        };
        let left = start + drag.offset().unwrap_or_default().0 - self.ems(MARGIN);
        let plies = (left / self.move_width()).round() as usize;
        self.set_selected(plies.min(self.last_ply()) as u32);
    }

    fn draw(&self, cairo: &Context) -> Painted {
        let chart = self.chart();
        let points: Vec<_> = chart
            .leads
            .iter()
            .enumerate()
            .map(|(plies, &lead)| self.point(plies, lead))
            .collect();
        let (left, middle) = self.point(0, 0);
        cairo.move_to(left, middle);
        cairo.line_to(f64::from(self.width()) - left, middle);
        paint::stroke(cairo, named_color(self, "unwon"), 1.0)?;
        let Some(&(selected, _)) = points.get(self.selected() as usize) else {
            return Ok(());
        };
        cairo.move_to(selected, 1.0);
        cairo.line_to(selected, f64::from(self.height()) - 1.0);
        paint::stroke(cairo, named_color(self, "advice"), self.ems(LINE))?;
        self.draw_leads(cairo, &points[..=chart.unjudged], UNJUDGED_OPACITY)?;
        self.draw_leads(cairo, &points[chart.unjudged..], 1.0)?;
        for &(plies, kind) in &chart.faults {
            let radius = if Blame::of(kind) == Blame::Mistake {
                DOT
            } else {
                0.7 * DOT
            };
            cairo.arc(points[plies].0, points[plies].1, self.ems(radius), 0.0, TAU);
            cairo.set_source_color(&named_color(self, "badge"));
            cairo.fill_preserve()?;
            paint::stroke(cairo, named_color(self, "mistake"), 1.0)?;
        }
        Ok(())
    }

    /// The curve takes the colour of the side whose half it is in, and is grey on the middle line.
    fn draw_leads(&self, cairo: &Context, points: &[(f64, f64)], opacity: f32) -> Painted {
        let height = f64::from(self.height());
        let edge = self.ems(LINE) / 2.0;
        let bands = [
            (0.0, height / 2.0 - edge, Mark::X.into_str()),
            (height / 2.0 - edge, height / 2.0 + edge, "quiet"),
            (height / 2.0 + edge, height, Mark::O.into_str()),
        ];
        bands.into_iter().try_for_each(|(top, bottom, colour)| {
            cairo.save()?;
            cairo.rectangle(0.0, top, self.width().into(), bottom - top);
            cairo.clip();
            self.draw_curve(cairo, points, named_color(self, colour).with_alpha(opacity))?;
            cairo.restore()
        })
    }

    fn draw_curve(&self, cairo: &Context, points: &[(f64, f64)], colour: RGBA) -> Painted {
        let &[(left, _), .., (right, _)] = points else {
            return Ok(());
        };
        let middle = f64::from(self.height()) / 2.0;
        let trace = || {
            for &(x, y) in points {
                cairo.line_to(x, y);
            }
        };
        trace();
        cairo.line_to(right, middle);
        cairo.line_to(left, middle);
        cairo.set_source_color(&colour.with_alpha(0.16 * colour.alpha()));
        cairo.fill()?;
        trace();
        cairo.set_line_join(cairo::LineJoin::Round);
        paint::stroke(cairo, colour, self.ems(LINE))
    }
}
