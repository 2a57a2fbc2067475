use std::cell::RefCell;

use adw::prelude::*;

/// Whether the desktop has animations off or, from GTK 4.22, asks for reduced motion.
pub fn is_motion_reduced(widget: &impl IsA<gtk::Widget>) -> bool {
    const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";
    let settings = widget.settings();
    let asks_for_less = settings.has_property(REDUCED_MOTION)
        && glib::EnumValue::from_value(&settings.property_value(REDUCED_MOTION))
            .is_some_and(|(_, choice)| choice.nick() == "reduce");
    asks_for_less || !settings.is_gtk_enable_animations()
}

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
        if is_motion_reduced(widget) {
            return step(widget, 1.0);
        }
        let owner = widget.downgrade();
        let target = adw::CallbackAnimationTarget::new(move |value| {
            if let Some(widget) = owner.upgrade() {
                step(&widget, value);
            }
        });
        // The bindings' `TimedAnimation::new` takes a reference too many, and so never frees one.
        let animation = adw::TimedAnimation::builder()
            .widget(widget)
            .value_to(1.0)
            .duration(milliseconds)
            .target(&target)
            .build();
        self.0.replace(Some(animation.clone()));
        animation.play();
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
