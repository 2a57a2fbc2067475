//! Passing on what the models have to tell: to the screen reader, the notices and the toast.

use adw::{prelude::*, subclass::prelude::*};

use super::Window;
use crate::{
    platform::i18n::gettext,
    ui::{compat, models::Feedback, widgets::Notice},
};

impl Window {
    pub(super) fn follow_feedback(&self) {
        let feedback = self.models().feedback();
        feedback.connect_spoken(self, compat::announce);
        feedback.connect_toast_replaced(self, |window, toast| {
            let imp = window.imp();
            match toast {
                Some(toast) => imp.toaster.show(window.upcast_ref(), &imp.toasts, toast),
                None => imp.toaster.withdraw(),
            }
        });
        self.imp()
            .notices
            .bind_model(Some(&feedback.notices()), move |item| {
                notice_row(&feedback, &item.property::<String>("string")).upcast()
            });
    }
}

fn notice_row(feedback: &Feedback, message: &str) -> gtk::ListBoxRow {
    let close = gtk::Button::builder()
        .icon_name("window-close-symbolic")
        .tooltip_text(gettext("Dismiss"))
        .css_classes(["flat", "circular"])
        .valign(gtk::Align::Center)
        .build();
    compat::fill_in_names(&close);
    let notice: Notice = glib::Object::builder().property("message", message).build();
    notice.append(&close);
    let feedback = feedback.clone();
    let message = message.to_owned();
    close.connect_clicked(move |_| feedback.dismiss(&message));
    gtk::ListBoxRow::builder()
        .child(&notice)
        .activatable(false)
        .focusable(false)
        .build()
}
