use std::cell::RefCell;

use adw::prelude::*;

use crate::ui::{compat, tree::set_class};

const NUDGE_MILLISECONDS: u32 = 380;

/// An eased run from 0 to 1 that belongs to a widget. It jumps to its end where motion is reduced,
/// or the widget is not on screen.
#[derive(Default)]
pub struct Animation(RefCell<Option<adw::TimedAnimation>>);

impl Animation {
    /// Starts afresh, and calls `step` with each new value.
    pub fn play<W: IsA<gtk::Widget>>(
        &self,
        widget: &W,
        milliseconds: u32,
        step: impl Fn(&W, f64) + 'static,
    ) {
        self.finish();
        if compat::is_motion_reduced(widget) {
            return step(widget, 1.0);
        }
        let owner = widget.downgrade();
        let animation = compat::timed_animation(widget, milliseconds, move |value| {
            if let Some(widget) = owner.upgrade() {
                step(&widget, value);
            }
        });
        self.0.replace(Some(animation.clone()));
        animation.play();
    }

    /// Gives `widget` a class for a while, so that the style sheet's keyframes play.
    pub fn flash(&self, widget: &impl IsA<gtk::Widget>, class: &'static str, milliseconds: u32) {
        self.play(widget, milliseconds, move |widget, progress| {
            set_class(widget, class, progress < 1.0);
        });
    }

    /// Draws the eye to the button to press next.
    pub fn nudge(&self, button: &impl IsA<gtk::Widget>) {
        self.flash(button, "nudged", NUDGE_MILLISECONDS);
    }

    pub fn finish(&self) {
        if let Some(animation) = self.0.take() {
            animation.skip();
        }
    }

    /// How far it has got; 1 when it is not running.
    pub fn progress(&self) -> f64 {
        self.0.borrow().as_ref().map_or(1.0, AnimationExt::value)
    }
}
