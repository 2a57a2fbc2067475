//! The slider on Rival's card.

use std::{cell::RefCell, time::Duration};

use glib::clone;
use gtk::prelude::*;
use xo_core::{play::PlayState, rules::Strength};

use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        models::{Session, Task},
        widgets::wrapping_label,
    },
};

/// Each change is saved, so a slider that is being dragged has to rest this long first.
const REST: Duration = Duration::from_millis(150);

/// The slider with its captions, or `None` if Rival is not playing.
pub fn new(session: &Session) -> Option<gtk::Box> {
    let strength = session.shared().read(PlayState::rivals_next_strength)?;
    let name = gettext("Rival’s strength");
    let title = gtk::Label::builder()
        .label(&name)
        .xalign(0.0)
        .css_classes(["heading"])
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let most = Strength::FULL.points().into();
    let slider = gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, most, 1.0);
    slider.set_value(strength.points().into());
    slider.set_draw_value(true);
    slider.set_value_pos(gtk::PositionType::Right);
    compat::set_name(&slider, &name);
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["option"])
        .build();
    column.append(&title);
    column.append(&slider);
    if session.game().is_under_way() {
        let words = gettext("A change counts from the next game.");
        compat::set_description(&slider, &words);
        let remark = wrapping_label(&words).xalign(0.0).max_width_chars(1);
        column.append(&remark.css_classes(["remark"]).build());
    }

    let pending = RefCell::new(None);
    slider.connect_value_changed(clone!(
        #[weak]
        session,
        move |slider| {
            let strength = Strength::new(slider.value().round() as u8);
            let apply = move || session.set_rivals_strength(strength);
            pending.replace(Some(Task::after(REST, apply)));
        }
    ));
    Some(column)
}
