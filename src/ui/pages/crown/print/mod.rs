//! Printing the round's tables and the certificates, or saving them as a PDF.

mod document;
mod sheet;

use std::{cell::Cell, fs, rc::Rc};

use adw::prelude::*;
use gtk::gio;

pub use self::document::{Document, documents};
use super::CrownPage;
use crate::{
    platform::i18n::{gettext, gettext_f, pgettext},
    ui::{
        compat, dialogs,
        models::{Models, transfer},
        pages::{Navigation, PageExt},
    },
};

/// The names that GTK has for A4 and Letter.
pub const PAPERS: [&str; 2] = ["iso_a4", "na_letter"];

/// Asks what to print, on which paper, and whether on a printer or as a PDF.
pub fn ask(page: &CrownPage) {
    let documents = documents(&page.crown());
    let usual_paper = PAPERS
        .iter()
        .position(|&paper| gtk::PaperSize::default() == paper);
    let (papers, paper) = choice(
        // Translators: the size of paper that is usual in North America.
        &["A4".to_owned(), gettext("Letter")],
        usual_paper.unwrap_or(0),
    );
    let titles: Vec<_> = documents.iter().map(Document::title).collect();
    let (kinds, kind) = choice(&titles, 0);
    kinds.set_orientation(gtk::Orientation::Vertical);
    // A single document is named, and is no choice.
    let body = match titles.as_slice() {
        [title] => title,
        _ => "",
    };
    kinds.set_visible(body.is_empty());
    let choices = gtk::Box::new(gtk::Orientation::Vertical, 12);
    choices.append(&kinds);
    choices.append(&papers);

    let answers = [
        pgettext("answer", "Save as PDF…"),
        pgettext("answer", "Print…"),
    ];
    let respond = glib::clone!(
        #[weak]
        page,
        move |answer| {
            let document = documents[kind.get()].clone();
            let paper = PAPERS[paper.get()];
            if answer == 0 {
                ask_for_file(&page, document, paper);
            } else {
                // The question must have closed before the system's dialog opens.
                glib::idle_add_local_once(move || print(&page, document, paper));
            }
        }
    );
    let dialog = dialogs::question(&gettext("Print"), body, &answers, respond);
    dialog.set_extra_child(Some(&choices));
    page.open_dialog(&dialog);
}

/// A row of buttons of which one is on, and the index of that one.
fn choice(titles: &[String], first: usize) -> (gtk::Box, Rc<Cell<usize>>) {
    let row = gtk::Box::builder()
        .css_classes(["segments"])
        .homogeneous(true)
        .build();
    let chosen = Rc::new(Cell::new(first));
    for (index, title) in titles.iter().enumerate() {
        let button = compat::checkable_button(gtk::AccessibleRole::Radio);
        button.set_label(title);
        button.set_active(index == first);
        button.set_group(row.first_child().and_downcast_ref::<gtk::ToggleButton>());
        let chosen = chosen.clone();
        button.connect_clicked(move |_| chosen.set(index));
        row.append(&button);
    }
    (row, chosen)
}

fn operation(document: Document, paper: &str) -> gtk::PrintOperation {
    let setup = gtk::PageSetup::new();
    setup.set_paper_size(&gtk::PaperSize::new(Some(paper)));
    let operation = gtk::PrintOperation::builder()
        .job_name(document.title())
        .default_page_setup(&setup)
        .n_pages(document.pages() as i32)
        .unit(gtk::Unit::Points)
        .use_full_page(true)
        .build();
    operation.connect_draw_page(move |_, context, index| document.draw(context, index as usize));
    operation
}

fn print(page: &CrownPage, document: Document, paper: &str) {
    let window = page.root().and_downcast::<gtk::Window>();
    let feedback = page.models().feedback();
    if let Err(error) =
        operation(document, paper).run(gtk::PrintOperationAction::PrintDialog, window.as_ref())
    {
        feedback.add_notice(&gettext_f(
            "Printing failed: {reason}",
            &[("reason", &error.message())],
        ));
    }
}

fn ask_for_file(page: &CrownPage, document: Document, paper: &'static str) {
    let name = format!("{}.pdf", document.title());
    let models = page.models();
    // GTK runs a main loop while it draws, which must not happen inside the file chooser's task.
    let then =
        move |file| _ = glib::idle_add_local_once(move || save(&models, document, paper, file));
    page.with_navigator(|navigator| {
        navigator.choose_file(&gettext("Save as PDF"), Some(&name), then);
    });
}

/// Writes `document` to `file`, and tells the player how that has gone.
pub fn save(models: &Models, document: Document, paper: &str, file: gio::File) {
    let pdf = export(document, paper);
    let models = models.clone();
    // The program does not end while the file is half written.
    let hold = gio::Application::default().map(|application| application.hold());
    glib::spawn_future_local(async move {
        let outcome = match pdf {
            Ok(bytes) => transfer::write_file(file, bytes, models.storage())
                .await
                .map_err(|error| error.reason()),
            Err(reason) => Err(reason),
        };
        match outcome {
            Ok(()) => models.feedback().show_toast(gettext("PDF saved")),
            Err(reason) => models.feedback().add_notice(&gettext_f(
                "The PDF could not be saved: {reason}",
                &[("reason", &reason)],
            )),
        }
        drop(hold);
    });
}

/// The bytes of the PDF, or the reason why there are none. GTK reports no failed write, so it writes
/// to a scratch file, whose end is checked.
fn export(document: Document, paper: &str) -> Result<Vec<u8>, String> {
    let scratch = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    let operation = operation(document, paper);
    operation.set_export_filename(scratch.path());
    let outcome = operation.run(gtk::PrintOperationAction::Export, gtk::Window::NONE);
    outcome.map_err(|error| error.message().to_owned())?;
    let bytes = fs::read(scratch.path()).map_err(|error| error.to_string())?;
    if bytes.trim_ascii_end().ends_with(b"%%EOF") {
        Ok(bytes)
    } else {
        Err(gettext("The folder for temporary files may be full."))
    }
}
