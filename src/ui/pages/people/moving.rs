//! Moving players to another class.

use glib::clone;
use gtk::prelude::*;
use xo_core::play::ClassId;

use super::PlayerGrid;
use crate::{
    platform::i18n::{gettext, ngettext_f},
    ui::{
        action::BACK,
        compat,
        models::{ModelExt, Models, Roster, Selection},
        pages::Page,
        widgets::{ChoicePopover, NameEntry, class_rows},
    },
};

/// A page with a tick for each player of the class in view, over the choice of where they go.
pub fn page(models: &Models) -> Page {
    let selection = Selection::new(models.roster(), false);
    let grid: PlayerGrid = glib::Object::new();
    grid.set_up_ticks(&selection);
    let button = gtk::MenuButton::builder()
        .halign(gtk::Align::Center)
        .direction(gtk::ArrowType::Up)
        .css_classes(["lozenge", "leading", "footer"])
        .build();
    let count = clone!(
        #[weak]
        selection,
        move |button: &gtk::MenuButton| {
            let label = match selection.ticked().len() as u32 {
                0 => gettext("Move Players"),
                count => ngettext_f("Move {count} Player", "Move {count} Players", count, &[]),
            };
            button.set_label(&label);
            compat::set_name(button, &label);
            button.set_sensitive(!selection.ticked().is_empty());
        }
    );
    count(&button);
    selection.connect_changed(&button, count);
    button.set_create_popup_func(move |button| {
        let roster = selection.roster();
        let choose = clone!(
            #[weak]
            button,
            #[weak]
            selection,
            move |class: &str| {
                if selection.roster().move_players(&selection.ticked(), class) {
                    BACK.activate_from(&button);
                }
            }
        );
        button.set_popover(Some(&destinations(&roster, roster.class(), choose)));
    });
    let page = Page::plain(
        models,
        "moving",
        &gettext("Move Players"),
        &[grid.clone().upcast(), button.upcast()],
    );
    page.bind_property("is-narrow", &grid, "is-narrow").build();
    page
}

/// The classes that players can move to, and a field for a new one. `choose` gets the name of the
/// class, which is empty for none.
pub fn destinations(
    roster: &Roster,
    present: Option<ClassId>,
    choose: impl Fn(&str) + Clone + 'static,
) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Classes"), gtk::Align::Center);
    for (class, row) in class_rows(roster, present) {
        let name = roster.name_of(class);
        let choose = choose.clone();
        list.add_choice(&row, move |_| choose(&name));
    }
    list.add_below(&NameEntry::for_new(
        &gettext("New class’s name"),
        clone!(
            #[weak]
            list,
            move |typed| {
                list.popdown();
                if !typed.trim().is_empty() {
                    choose(typed);
                }
            }
        ),
    ));
    list
}
