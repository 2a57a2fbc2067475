use std::{
    cell::{Cell, OnceCell, Ref, RefCell},
    collections::BTreeMap,
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::{
    Contender, ListedName, PlayState, PlayerId,
    class_list::{Choice, Layout, Source, Table},
    name,
};

use super::Roster;
use crate::{
    platform::i18n::{gettext, gettext_f, isolate, ngettext_f},
    ui::{
        models::{Model, ModelExt, ModelImpl, Portrait},
        text,
    },
};

/// A list with more names than this is taken for a class of its own, and not for a family or a few
/// late children.
const MOST_WITHOUT_CLASS: usize = 8;

/// What adding the list would make of one row.
#[derive(Clone, PartialEq, Eq)]
pub struct Admission {
    pub portrait: Portrait,
    /// Says so if the row is someone who is already here.
    pub note: String,
    is_added: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Enrolment)]
    pub struct Enrolment {
        #[property(get, construct_only)]
        pub(super) roster: OnceCell<Roster>,
        /// The class that the names go to. It is guessed until the teacher types one.
        #[property(get)]
        pub(super) class_name: RefCell<String>,
        #[property(get = |this: &Self| this.table.borrow().height() > 0)]
        has_table: PhantomData<bool>,
        #[property(get = |this: &Self| this.table.borrow().has_separators())]
        has_separators: PhantomData<bool>,
        #[property(get = |this: &Self| this.table.borrow().layout() == Layout::ByCell)]
        is_by_cell: PhantomData<bool>,
        /// Why the list cannot be read or added.
        #[property(get)]
        pub(super) refusal: RefCell<String>,
        #[property(get = Self::left_out)]
        left_out: PhantomData<String>,
        #[property(get = |this: &Self| !this.admissions.borrow().is_empty())]
        can_add: PhantomData<bool>,
        #[property(get = Self::button_label)]
        button_label: PhantomData<String>,
        pub(super) text: RefCell<String>,
        pub(super) file_name: RefCell<Option<String>>,
        pub(super) table: RefCell<Table>,
        pub(super) choice: RefCell<Choice>,
        /// By the number of the row.
        pub(super) admissions: RefCell<BTreeMap<usize, Admission>>,
        pub(super) is_class_typed: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Enrolment {
        const NAME: &str = "XoEnrolment";
        type Type = super::Enrolment;
        type ParentType = Model;
    }

    impl ModelImpl for Enrolment {}

    #[glib::derived_properties]
    impl ObjectImpl for Enrolment {}

    impl Enrolment {
        fn left_out(&self) -> String {
            let table = self.table.borrow();
            match table.height() - self.choice.borrow().named_rows(&table).len() {
                0 => String::new(),
                count => ngettext_f(
                    "{count} row is left out",
                    "{count} rows are left out",
                    count as u32,
                    &[],
                ),
            }
        }

        fn button_label(&self) -> String {
            let admissions = self.admissions.borrow();
            match admissions
                .values()
                .filter(|admission| admission.is_added)
                .count()
            {
                0 if admissions.is_empty() => gettext("_Add Players"),
                0 => gettext("_Done"),
                count => ngettext_f(
                    "_Add {count} Player",
                    "_Add {count} Players",
                    count as u32,
                    &[],
                ),
            }
        }
    }
}

glib::wrapper! {
    /// A class list that is being added: its table, the ticks, and what they would lead to.
    pub struct Enrolment(ObjectSubclass<imp::Enrolment>) @extends Model;
}

impl Enrolment {
    pub fn new(roster: &Roster) -> Self {
        let enrolment: Self = glib::Object::builder().property("roster", roster).build();
        enrolment.follow_ticks();
        enrolment
    }

    pub fn table(&self) -> Ref<'_, Table> {
        self.imp().table.borrow()
    }

    pub fn choice(&self) -> Choice {
        self.imp().choice.borrow().clone()
    }

    pub fn admission(&self, row: usize) -> Option<Admission> {
        self.imp().admissions.borrow().get(&row).cloned()
    }

    /// Offers the name of the file that the next text comes from as that of its class.
    pub fn set_file_name(&self, name: Option<String>) {
        self.imp().file_name.replace(name);
    }

    /// Makes a table of `text`, and guesses its ticks.
    pub fn read(&self, text: &str) {
        self.imp().text.replace(text.to_owned());
        self.lay_out(None);
    }

    pub fn choose_layout(&self, layout: Layout) {
        if layout != self.table().layout() {
            self.lay_out(Some(layout));
        }
    }

    /// Says why a text was not taken. The table stays as it is.
    pub fn refuse(&self, reason: &str) {
        self.imp().refusal.replace(reason.to_owned());
        self.publish();
        self.roster().feedback().announce(reason);
    }

    pub fn tick_row(&self, row: usize, is_ticked: bool) {
        self.change_choice(|choice| {
            if is_ticked {
                choice.rows.insert(row);
            } else {
                choice.rows.remove(&row);
            }
        });
    }

    pub fn tick_column(&self, column: usize, is_ticked: bool) {
        if self.choice().columns.contains(&column) != is_ticked {
            self.change_choice(|choice| choice.tick_column(&self.table(), column, is_ticked));
        }
    }

    pub fn choose_short_names(&self, source: Source) {
        self.change_choice(|choice| choice.short_names = source);
    }

    pub fn type_class_name(&self, typed: &str) {
        if typed != self.class_name() {
            self.imp().is_class_typed.set(true);
            self.imp().class_name.replace(typed.to_owned());
            self.follow_ticks();
        }
    }

    /// Adds the ticked names, and returns all their players, new or not.
    pub fn add(&self) -> Vec<PlayerId> {
        let admissions = self.imp().admissions.borrow().clone();
        let count = admissions
            .values()
            .filter(|admission| admission.is_added)
            .count();
        let ids = self.roster().enrol(&self.names(), &self.class_name());
        self.roster().feedback().announce(&ngettext_f(
            // Translators: spoken only.
            "{count} player added.",
            "{count} players added.",
            count as u32,
            &[],
        ));
        ids
    }

    fn names(&self) -> Vec<ListedName> {
        self.choice().names(&self.table())
    }

    fn lay_out(&self, layout: Option<Layout>) {
        let imp = self.imp();
        let reading = Table::read(&imp.text.borrow(), layout);
        let fault = reading.as_ref().err().copied();
        let table = reading.unwrap_or_default();
        imp.choice.replace(Choice::guess(&table));
        imp.table.replace(table);
        self.follow_ticks();
        if let Some(fault) = fault {
            self.refuse(&text::people::bad_list(fault));
        }
    }

    fn change_choice(&self, change: impl FnOnce(&mut Choice)) {
        let mut choice = self.choice();
        change(&mut choice);
        if self.imp().choice.replace(choice.clone()) != choice {
            self.follow_ticks();
        }
    }

    /// Adds the list to a copy of the state, so that what is shown is what Add will do.
    fn follow_ticks(&self) {
        let imp = self.imp();
        let names = self.names();
        let rows = self.choice().named_rows(&self.table());
        let outcome = self.roster().shared().read(|state| {
            if !imp.is_class_typed.get() {
                imp.class_name.replace(self.guess_class(state, &names));
            }
            let mut after = state.clone();
            let ids = after.enrol(&names, &self.class_name());
            ids.map(|ids| {
                ids.into_iter()
                    .map(|id| Admission::of(id, state, &after))
                    .collect::<Vec<_>>()
            })
        });
        let refusal = outcome.as_ref().err().map(text::people::refusal);
        imp.refusal.replace(refusal.unwrap_or_default());
        imp.admissions
            .replace(rows.into_iter().zip(outcome.unwrap_or_default()).collect());
        self.publish();
    }

    /// The class that already has these names, or a new one for a long list, or else the one in view.
    fn guess_class(&self, state: &PlayState, names: &[ListedName]) -> String {
        let people = state.people();
        let file_name = self.imp().file_name.borrow().clone();
        let is_long = names.len() > MOST_WITHOUT_CLASS || file_name.is_some();
        let class = people.class_of_list(names);
        if let Some(class) = class.or((!is_long).then_some(state.class_in_view())) {
            return class
                .map(|id| people.classes()[&id].clone())
                .unwrap_or_default();
        }
        let numbered = (people.classes().len() + 1..).map(|number| {
            // Translators: the name of a new school class, until the teacher types another. The number is not its grade.
            gettext_f("Class {number}", &[("number", &number)])
        });
        let offered = file_name.map(|stem| name::clean(name::SHORT, &stem));
        let mut candidates = offered.into_iter().chain(numbered);
        candidates
            .find(|name| people.find_class(name).is_none())
            .unwrap_or_default()
    }
}

impl Admission {
    fn of(id: PlayerId, before: &PlayState, after: &PlayState) -> Self {
        let class_in = |state: &PlayState| state.people().get(id).map(|player| player.class);
        let is_added = class_in(before) != class_in(after);
        let class_name = class_in(after)
            .flatten()
            .map(|class| isolate(&after.people().classes()[&class]));
        let note = match class_name {
            _ if class_in(before).is_none() => String::new(),
            // Translators: said of a name in a list, whose player has been removed. It must suit any gender.
            _ if !after.people().is_present(id) => gettext("removed earlier"),
            // Translators: said of a name in a list, whose player has had no class so far.
            Some(class) if is_added => gettext_f("moves to {class}", &[("class", &class)]),
            // Translators: said of a name in a list that is already one of the players.
            Some(class) => gettext_f("already in {class}", &[("class", &class)]),
            // Translators: said of a name in a list that is already one of the players.
            None => gettext("already here"),
        };
        Self {
            portrait: Portrait::of(Contender::Person(id), after),
            note,
            is_added,
        }
    }
}
