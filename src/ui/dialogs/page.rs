use adw::prelude::*;

use crate::ui::{
    accessible,
    widgets::{paragraph, set_margins, wrapping_label},
};

/// Room for the header bar, and for a line or two more in a narrow window.
const HEADER_HEIGHT: i32 = 90;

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
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&adw::Clamp::builder().child(&column).build())
            .build();
        // The focus starts on the page, so a screen reader reads it at once.
        accessible::set_name(&scroller, &self.heading);
        accessible::set_description(&scroller, &self.paragraphs.join("\n"));

        let dialog = super::framed(title, &scroller);
        let width = dialog.default_width();
        let needed = column.measure(gtk::Orientation::Vertical, width).1 + HEADER_HEIGHT;
        dialog.set_default_height(needed.min(dialog.default_height()));
        GtkWindowExt::set_focus(&dialog, Some(&scroller));
        super::present_over(parent, &dialog);
    }
}
