use adw::prelude::*;

/// Whether the desktop has animations off, or asks for reduced motion. Until GTK 4.22, which
/// brings the second setting.
pub fn is_motion_reduced(widget: &impl IsA<gtk::Widget>) -> bool {
    const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";
    let settings = widget.settings();
    let asks_for_less = settings.has_property(REDUCED_MOTION)
        && glib::EnumValue::from_value(&settings.property_value(REDUCED_MOTION))
            .is_some_and(|(_, choice)| choice.nick() == "reduce");
    asks_for_less || !settings.is_gtk_enable_animations()
}

/// An animation from 0 to 1. Until the bindings' `TimedAnimation::new` is mended: in 0.8 it takes
/// a reference too many, and so never frees one.
pub fn timed_animation(
    widget: &impl IsA<gtk::Widget>,
    milliseconds: u32,
    step: impl Fn(f64) + 'static,
) -> adw::TimedAnimation {
    adw::TimedAnimation::builder()
        .widget(widget)
        .value_to(1.0)
        .duration(milliseconds)
        .target(&adw::CallbackAnimationTarget::new(step))
        .build()
}
