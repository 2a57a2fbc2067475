use std::cell::{OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::pango;
use xo_core::play::class_list::{Cell, Choice, Table};

use crate::{
    platform::i18n::{gettext, gettext_f},
    ui::{
        compat,
        models::{Admission, Enrolment, ModelExt},
        text::{self, Phrase},
        tree::{children, set_class},
        widgets::{Avatar, ChoicePopover, ChoiceRow, Picker, short_label},
    },
};

/// In characters. A longer cell is cut at its end, and has its whole text in a tooltip.
const WIDEST_CELL: i32 = 44;
/// How many cells stand for a column in its name.
const EXAMPLES: usize = 3;

/// The widgets of one row of the table.
struct Row {
    tick: gtk::CheckButton,
    /// The cells that are not empty, each with its column.
    cells: Vec<(usize, gtk::Label)>,
    outcome: gtk::Box,
    admission: Option<Admission>,
}

struct Column {
    tick: gtk::CheckButton,
    ground: adw::Bin,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "sheet.ui")]
    pub struct Sheet {
        #[template_child]
        pub(super) ticks: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) cells: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub(super) source: TemplateChild<Picker>,
        #[template_child]
        pub(super) outcomes: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scrollbar>,
        pub(super) enrolment: OnceCell<Enrolment>,
        pub(super) table: RefCell<Table>,
        /// Whether the table has yet to be scrolled to its names.
        pub(super) is_new: std::cell::Cell<bool>,
        pub(super) rows: RefCell<Vec<Row>>,
        pub(super) columns: RefCell<Vec<Column>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Sheet {
        const NAME: &str = "XoSheet";
        type Type = super::Sheet;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for Sheet {
        fn dispose(&self) {
            self.rows.take();
            self.columns.take();
            self.dispose_template();
        }
    }

    impl WidgetImpl for Sheet {}
    impl BoxImpl for Sheet {}
}

glib::wrapper! {
    /// A class list as a table, with a tick on every row and column. Its cells scroll sideways between
    /// the rows' ticks and the short names that they will get.
    pub struct Sheet(ObjectSubclass<imp::Sheet>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Sheet {
    pub fn set_up(&self, enrolment: &Enrolment) {
        let imp = self.imp();
        imp.enrolment.get_or_init(|| enrolment.clone());
        imp.source.set_up(
            str::to_owned,
            clone!(
                #[strong]
                enrolment,
                move || source_list(&enrolment)
            ),
        );
        if let Some(sideways) = imp.cells.hadjustment() {
            imp.slider.set_adjustment(Some(&sideways));
            sideways.connect_changed(clone!(
                #[weak(rename_to = sheet)]
                self,
                // Nothing may be shown or scrolled in mid-layout.
                move |_| _ = glib::idle_add_local_once(move || sheet.follow_width())
            ));
        }
        enrolment.connect_changed(self, Self::follow);
    }

    /// Puts the focus on the tick of the first column of names.
    pub fn focus_names(&self) {
        let columns = self.imp().columns.borrow();
        if let Some(column) = columns.iter().find(|column| column.tick.is_active()) {
            column.tick.grab_focus();
        }
    }

    /// Shows the scroll bar if the cells need it, and brings the names into view.
    fn follow_width(&self) {
        let imp = self.imp();
        let sideways = imp.slider.adjustment();
        imp.slider
            .set_visible(sideways.upper() > sideways.page_size());
        let columns = imp.columns.borrow();
        if let Some(column) = columns.iter().find(|column| column.tick.is_active())
            && imp.is_new.take()
        {
            let place = column.ground.allocation();
            if f64::from(place.x() + place.width()) > sideways.page_size() {
                sideways.set_value(place.x().into());
            }
        }
    }

    fn follow(&self) {
        let imp = self.imp();
        let Some(enrolment) = imp.enrolment.get() else {
            return;
        };
        let table = enrolment.table().clone();
        let choice = enrolment.choice();
        if *imp.table.borrow() != table {
            self.build(&table, enrolment);
        }
        for (index, column) in imp.columns.borrow().iter().enumerate() {
            let is_ticked = choice.columns.contains(&index);
            column.tick.set_active(is_ticked);
            set_class(&column.ground, "ticked", is_ticked);
        }
        for (index, row) in imp.rows.borrow_mut().iter_mut().enumerate() {
            row.follow(index, &table, &choice, enrolment.admission(index));
        }
        imp.table.replace(table);
    }

    fn build(&self, table: &Table, enrolment: &Enrolment) {
        let imp = self.imp();
        for side in [&imp.ticks, &imp.outcomes] {
            for child in children(&**side).collect::<Vec<_>>() {
                side.remove(&child);
            }
        }
        let grid = gtk::Grid::builder().row_homogeneous(true).build();
        let columns = (0..table.width()).map(|index| Column::new(index, table, &grid, enrolment));
        imp.columns.replace(columns.collect());
        let rows = (0..table.height()).map(|index| Row::new(index, table, &grid, enrolment));
        imp.rows.replace(rows.collect());
        for row in imp.rows.borrow().iter() {
            imp.ticks.append(&row.tick);
            imp.outcomes.append(&row.outcome);
        }
        imp.cells.set_child(Some(&grid));
        imp.is_new.set(true);
    }
}

impl Column {
    fn new(index: usize, table: &Table, grid: &gtk::Grid, enrolment: &Enrolment) -> Self {
        let ground = adw::Bin::builder()
            .css_classes(["ground"])
            .hexpand(true)
            .build();
        grid.attach(&ground, index as i32, 0, 1, table.height() as i32 + 1);
        let tick = gtk::CheckButton::builder()
            .css_classes(["line", "head"])
            .build();
        grid.attach(&tick, index as i32, 0, 1, 1);
        let texts = (0..table.height()).map(|row| table.cell(row, index).text());
        let name = gettext_f(
            // Translators: spoken only. The check box of a column in a class list, with its first cells.
            "Column {number}: {examples}",
            &[("number", &(index + 1)), ("examples", &examples(texts))],
        );
        compat::set_name(&tick, &name);
        tick.connect_toggled(clone!(
            #[weak]
            enrolment,
            move |tick| enrolment.tick_column(index, tick.is_active())
        ));
        Self { tick, ground }
    }
}

impl Row {
    fn new(index: usize, table: &Table, grid: &gtk::Grid, enrolment: &Enrolment) -> Self {
        let tick = gtk::CheckButton::builder().css_classes(["line"]).build();
        tick.connect_toggled(clone!(
            #[weak]
            enrolment,
            move |tick| enrolment.tick_row(index, tick.is_active())
        ));
        let filled = (0..table.width()).filter(|&column| !table.cell(index, column).is_empty());
        let filled: Vec<_> = filled.collect();
        let mut cells = Vec::new();
        for &column in &filled {
            let label = cell_label(table.cell(index, column));
            // A title runs on over the empty cells beside it, as in a spreadsheet.
            let span = if filled.len() == 1 {
                table.width() - column
            } else {
                1
            };
            grid.attach(&label, column as i32, index as i32 + 1, span as i32, 1);
            cells.push((column, label));
        }
        Self {
            tick,
            cells,
            outcome: gtk::Box::builder().css_classes(["line", "outcome"]).build(),
            admission: None,
        }
    }

    fn follow(
        &mut self,
        index: usize,
        table: &Table,
        choice: &Choice,
        admission: Option<Admission>,
    ) {
        let is_ticked = choice.rows.contains(&index);
        let full_name = choice.full_name(table, index);
        self.tick.set_active(is_ticked);
        self.tick.set_sensitive(!full_name.is_empty());
        if full_name.is_empty() {
            compat::set_name(
                &self.tick,
                &examples(table.rows()[index].iter().map(Cell::text)),
            );
        } else {
            compat::set_name(&self.tick, &full_name);
        }
        for (column, label) in &self.cells {
            set_class(
                label,
                "ticked",
                is_ticked && choice.columns.contains(column),
            );
        }
        if self.admission != admission {
            self.show_outcome(admission.as_ref());
            self.admission = admission;
        }
    }

    fn show_outcome(&self, admission: Option<&Admission>) {
        while let Some(child) = self.outcome.first_child() {
            self.outcome.remove(&child);
        }
        let Some(Admission { portrait, note, .. }) = admission else {
            return compat::set_description(&self.tick, "");
        };
        let words = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center)
            .build();
        words.append(&short_label(&portrait.name, "heading").xalign(0.0).build());
        if !note.is_empty() {
            words.append(&short_label(note, "remark").xalign(0.0).build());
        }
        self.outcome.append(&Avatar::of(portrait));
        self.outcome.append(&words);
        let shown_as = text::people::shown_as(&portrait.name);
        compat::set_description(&self.tick, format!("{shown_as}\n{note}").trim_end());
    }
}

fn cell_label(cell: &Cell) -> gtk::Label {
    let label = short_label(cell.text(), "line")
        .xalign(0.0)
        .max_width_chars(WIDEST_CELL)
        .build();
    if cell.text().chars().count() > WIDEST_CELL as usize {
        label.set_tooltip_text(Some(cell.text()));
    }
    // A number, a title or an address beside the name is not added, and so is never bold.
    let name = cell.name_range();
    if name.len() < cell.text().len() {
        let attributes = pango::AttrList::new();
        for part in [0..name.start, name.end..cell.text().len()] {
            let mut plain = pango::AttrInt::new_weight(pango::Weight::Normal);
            plain.set_start_index(part.start as u32);
            plain.set_end_index(part.end as u32);
            attributes.insert(plain);
        }
        label.set_attributes(Some(&attributes));
    }
    label
}

fn examples<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let texts: Vec<_> = texts
        .filter(|text| !text.is_empty())
        .take(EXAMPLES)
        .collect();
    texts.join(", ")
}

/// Each source of short names is shown by the first names that it gives.
fn source_list(enrolment: &Enrolment) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Short Names"), gtk::Align::End);
    let table = enrolment.table();
    let choice = enrolment.choice();
    for source in choice.sources(&table) {
        let names = choice
            .rows
            .iter()
            .filter_map(|&row| source.text(&table, row));
        let is_present = source == choice.short_names;
        let row = ChoiceRow::new(
            &adw::Bin::new(),
            &examples(names),
            &Phrase::default(),
            is_present,
        );
        list.add_choice(
            &row,
            clone!(
                #[weak]
                enrolment,
                move |_| enrolment.choose_short_names(source)
            ),
        );
    }
    list
}
