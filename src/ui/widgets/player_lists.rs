//! The parts that every list of players has: the choice of a class, and the search.

use glib::clone;
use gtk::prelude::*;
use xo_core::play::ClassId;

use super::{ChoicePopover, ChoiceRow, Picker, wrapping_label};
use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        models::{ModelExt, PlayerList, Portrait, Roster},
        text,
    },
};

/// A field that searches `list`, and is there only while that is long.
pub fn search_field(list: &PlayerList) -> gtk::SearchEntry {
    // Translators: in the field that searches a list of players.
    let prompt = gettext("Search");
    let field = gtk::SearchEntry::builder()
        .placeholder_text(&prompt)
        .width_chars(6)
        .build();
    compat::set_name(&field, &prompt);
    field.bind_property("text", list, "query").build();
    list.bind_property("is-long", &field, "visible")
        .sync_create()
        .build();
    field
}

/// A label for what `list` has to say under its players.
pub fn list_remark(list: &PlayerList) -> gtk::Label {
    let label = wrapping_label("")
        .css_classes(["quiet", "list-remark"])
        .build();
    list.bind_property("remark", &label, "label")
        .sync_create()
        .build();
    super::hide_when_empty(&label);
    label
}

/// A row for each class, and one for the players of none.
pub fn class_rows(roster: &Roster, present: Option<ClassId>) -> Vec<(Option<ClassId>, ChoiceRow)> {
    let row = |class| {
        let count = text::crown::players(roster.size_of(class));
        let title = roster.title_of(class);
        (
            class,
            ChoiceRow::new(&adw::Bin::new(), &title, &count.into(), class == present),
        )
    };
    roster.classes().into_iter().map(row).collect()
}

/// Makes `picker` show the class in view, and choose another.
pub fn choose_class_with(picker: &Picker, roster: &Roster) {
    picker.let_shrink();
    roster
        .bind_property("class-title", picker, "title")
        .sync_create()
        .build();
    let roster = roster.clone();
    picker.set_up(text::people::chosen_class, move || {
        let list = ChoicePopover::new(&gettext("Classes"), gtk::Align::Start);
        for (class, row) in class_rows(&roster, roster.class()) {
            list.add_choice(
                &row,
                clone!(
                    #[weak]
                    roster,
                    move |_| roster.show_class(class)
                ),
            );
        }
        list
    });
}

/// A popover with the players of one class at a time. `fill` adds the rows for those who are to be
/// shown, and is told whether they are the result of a search.
pub fn player_popover(
    roster: &Roster,
    name: &str,
    alignment: gtk::Align,
    fill: impl Fn(&ChoicePopover, Vec<Portrait>, bool) + 'static,
) -> ChoicePopover {
    let popover = ChoicePopover::new(name, alignment);
    let list = PlayerList::new(roster);
    // The classes take the place of the players, since a popover cannot open another in GTK 4.8.
    let switch = class_switch(roster);
    let search = search_field(&list);
    popover.add_above(&search);
    popover.add_above(&switch);
    popover.add_below(&list_remark(&list));
    search.connect_stop_search(clone!(
        #[weak]
        popover,
        move |_| popover.popdown()
    ));
    search.connect_activate(clone!(
        #[weak]
        popover,
        move |_| popover.choose_only_row()
    ));
    switch.connect_toggled(clone!(
        #[weak]
        list,
        move |_| list.set_query("")
    ));

    let refill = clone!(
        #[strong]
        list,
        move |popover: &ChoicePopover| {
            // A closed popover is made anew before it is shown again.
            if popover.parent().is_some() && !popover.is_visible() {
                return;
            }
            popover.clear();
            if switch.is_active() {
                add_classes(popover, &list.roster(), &switch);
            } else {
                fill(popover, list.portraits(), !list.query().is_empty());
            }
        }
    );
    refill(&popover);
    list.connect_changed(&popover, refill);
    popover
}

fn class_switch(roster: &Roster) -> gtk::ToggleButton {
    let title = gtk::Label::builder()
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(20)
        .build();
    let content = gtk::Box::builder()
        .spacing(6)
        .halign(gtk::Align::Center)
        .build();
    content.append(&title);
    content.append(&gtk::Image::from_icon_name("xo-more-symbolic"));
    let switch = gtk::ToggleButton::builder()
        .child(&content)
        .visible(roster.has_classes())
        .build();
    title.connect_label_notify(clone!(
        #[weak]
        switch,
        move |title| compat::set_name(&switch, &text::people::chosen_class(&title.text()))
    ));
    roster
        .bind_property("class-title", &title, "label")
        .sync_create()
        .build();
    switch
}

fn add_classes(popover: &ChoicePopover, roster: &Roster, switch: &gtk::ToggleButton) {
    for (class, row) in class_rows(roster, roster.class()) {
        popover.add_step(
            &row,
            clone!(
                #[weak]
                roster,
                #[weak]
                switch,
                move |_| {
                    switch.grab_focus();
                    roster.show_class(class);
                    switch.set_active(false);
                }
            ),
        );
    }
}
