use std::{
    cell::Cell,
    f64::consts::{FRAC_PI_2, TAU},
};

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::rules::Strength;

use super::{Animation, paint};
use crate::ui::compat;

const SWEEP_MILLISECONDS: u32 = 900;
/// The width of the ring, as a fraction of the widget's edge.
const THICKNESS: f64 = 0.05;
/// The radius of the knob at the ring's end, which makes it a dial and not a spinner.
const KNOB: f64 = 0.055;
/// The ring runs clockwise from the bottom to the right, leaving a quarter for the mark's badge.
const START: f64 = FRAC_PI_2 + 0.1;
const SWEEP: f64 = 3.0 * FRAC_PI_2 - 0.2;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Gauge {
        /// How full it was and how full it is to be, from 0 to 1.
        pub(super) shares: Cell<[f64; 2]>,
        pub(super) sweep: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Gauge {
        const NAME: &str = "XoGauge";
        type Type = super::Gauge;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("gauge");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Gauge {}

    impl WidgetImpl for Gauge {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let gauge = &*self.obj();
            let [from, to] = self.shares.get();
            let filled = from + (to - from) * self.sweep.progress();
            paint::in_unit_square(gauge, snapshot, |cairo| {
                let colour = compat::named_color(gauge, "gauge");
                let radius = 0.5 - KNOB;
                for (share, alpha) in [(1.0, 0.3), (filled, 1.0)] {
                    cairo.arc(0.5, 0.5, radius, START, START + SWEEP * share);
                    paint::stroke(cairo, colour.with_alpha(alpha), THICKNESS)?;
                }
                let (down, across) = (START + SWEEP * filled).sin_cos();
                cairo.arc(
                    0.5 + radius * across,
                    0.5 + radius * down,
                    0.8 * KNOB,
                    0.0,
                    TAU,
                );
                cairo.set_source_color(&compat::named_color(gauge, "card"));
                cairo.fill_preserve()?;
                paint::stroke(cairo, colour, 0.4 * KNOB)
            });
        }
    }
}

glib::wrapper! {
    /// Rival's strength as a ring around its face, for a child who cannot read the number.
    pub struct Gauge(ObjectSubclass<imp::Gauge>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Gauge {
    /// Sweeps the ring to `strength`, or hides it if there is none.
    pub fn show_strength(&self, strength: Option<Strength>) {
        let imp = self.imp();
        let [_, before] = imp.shares.get();
        let share =
            |strength: Strength| f64::from(strength.points()) / f64::from(Strength::FULL.points());
        if let Some(share) = strength
            .map(share)
            .filter(|share| share.total_cmp(&before).is_ne())
        {
            imp.shares.set([before, share]);
            imp.sweep
                .play(self, SWEEP_MILLISECONDS, |gauge, _| gauge.queue_draw());
        }
        self.set_visible(strength.is_some());
    }
}
