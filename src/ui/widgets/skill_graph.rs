use std::{cell::RefCell, f64::consts::TAU};

use gtk::{
    cairo::{self, Context},
    prelude::*,
    subclass::prelude::*,
};

use super::paint::{self, Painted};
use crate::ui::{compat, text, tree};

// In em.
const LINE: f64 = 0.17;
const DOT: f64 = 0.33;
/// The height stands for so many points of skill at least, so that a small change looks small.
const LEAST_SPAN: f64 = 24.0;
/// The share of the height that stays under the lowest point.
const FLOOR: f64 = 0.15;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SkillGraph {
        pub(super) skills: RefCell<Vec<u8>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkillGraph {
        const NAME: &str = "XoSkillGraph";
        type Type = super::SkillGraph;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("skill-graph");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for SkillGraph {}

    impl WidgetImpl for SkillGraph {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            paint::in_pixels(&*self.obj(), snapshot, |cairo| self.obj().draw(cairo));
        }
    }
}

glib::wrapper! {
    /// A player's skill at puzzles, day by day.
    pub struct SkillGraph(ObjectSubclass<imp::SkillGraph>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SkillGraph {
    pub fn show_days(&self, skills: &[u8]) {
        self.imp().skills.replace(skills.to_vec());
        compat::set_name(self, &text::puzzles::skill_by_day(skills));
        self.queue_draw();
    }

    /// The curve's points. A single day makes a level line.
    fn points(&self, margin: f64) -> Vec<(f64, f64)> {
        let skills = self.imp().skills.borrow();
        let skills = skills.repeat(if skills.len() == 1 { 2 } else { 1 });
        let lowest = f64::from(skills.iter().copied().min().unwrap_or_default());
        let highest = f64::from(skills.iter().copied().max().unwrap_or_default());
        let span = (highest - lowest).max(LEAST_SPAN);
        let bottom = (1.0 - FLOOR) * f64::from(self.height());
        let day_width = (f64::from(self.width()) - 2.0 * margin) / (skills.len() as f64 - 1.0);
        let point = |(day, &skill): (usize, &u8)| {
            let share = 0.5 + (f64::from(skill) - lowest.midpoint(highest)) / span;
            (
                margin + day as f64 * day_width,
                bottom - share * (bottom - margin),
            )
        };
        skills.iter().enumerate().map(point).collect()
    }

    fn draw(&self, cairo: &Context) -> Painted {
        let em = f64::from(tree::em(self));
        let points = self.points(DOT * em);
        let [(left, _), .., (right, latest)] = points[..] else {
            return Ok(());
        };
        if self.imp().skills.borrow().len() == 1 {
            // Before the first puzzle there is only a starting point, and a dotted way ahead.
            let advice = compat::named_color(self, "advice");
            cairo.set_dash(&[0.0, 3.0 * LINE * em], 0.0);
            cairo.move_to(left, latest);
            cairo.line_to(right, latest);
            paint::stroke(cairo, advice.with_alpha(0.4), LINE * em)?;
            cairo.set_source_color(&advice);
            cairo.arc(left, latest, DOT * em, 0.0, TAU);
            return cairo.fill();
        }
        let trace = || {
            for &(x, y) in &points {
                cairo.line_to(x, y);
            }
        };
        trace();
        cairo.line_to(right, self.height().into());
        cairo.line_to(left, self.height().into());
        cairo.set_source_color(&compat::named_color(self, "advice_tint"));
        cairo.fill()?;
        trace();
        cairo.set_line_join(cairo::LineJoin::Round);
        paint::stroke(cairo, compat::named_color(self, "advice"), LINE * em)?;
        cairo.arc(right, latest, DOT * em, 0.0, TAU);
        cairo.fill()
    }
}
