use adw::prelude::*;

use crate::ui::{
    accessible,
    widgets::{paragraph, set_margins, wrapping_label},
};

/// What the frame and the header bar may take of a dialog's width and height.
const TRIM: (i32, i32) = (12, 64);

/// A dialog that is only there to be read.
pub struct Page {
    pub picture: Option<gtk::Widget>,
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub is_centred: bool,
}

impl Page {
    pub fn present(&self, parent: &impl IsA<gtk::Window>, title: &str) {
        let column = gtk::Box::new(gtk::Orientation::Vertical, 14);
        set_margins(&column, 24);
        if let Some(picture) = &self.picture {
            column.append(picture);
        }
        column.append(&wrapping_label(&self.heading, &["title-2"]));
        let label = if self.is_centred {
            wrapping_label
        } else {
            paragraph
        };
        for text in &self.paragraphs {
            column.append(&label(text, &["body"]));
        }
        let clamp = adw::Clamp::builder().child(&column).build();
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&clamp)
            .build();
        // The focus starts on the page, so a screen reader reads it at once.
        accessible::set_name(&scroller, &self.heading);
        accessible::set_description(&scroller, &self.paragraphs.join("\n"));

        let dialog = super::framed(title, &scroller);
        let (room, _) = super::room_over(parent.as_ref());
        let width = dialog.default_width().min(room) - TRIM.0;
        let needed = clamp.measure(gtk::Orientation::Vertical, width).1 + TRIM.1;
        dialog.set_default_height(needed);
        GtkWindowExt::set_focus(&dialog, Some(&scroller));
        super::present_over(parent, &dialog);
    }
}
