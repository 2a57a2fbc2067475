use std::cell::{Cell, RefCell};

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    compat,
    models::{List, ModelExt, PlayerList, Portrait, Roster, Selection},
    tree,
    widgets::{Picker, TileGrid, choose_class_with, list_remark, person_tile, search_field},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlayerGrid)]
    #[template(file = "grid.ui")]
    pub struct PlayerGrid {
        #[template_child]
        pub(super) bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) class: TemplateChild<Picker>,
        #[template_child]
        pub(super) controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) viewport: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub(super) column: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) tiles: TemplateChild<TileGrid>,
        /// Stands beside the class's name, as "25 of 27 are here" does.
        #[property(get, set)]
        pub(super) summary: RefCell<String>,
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        pub(super) list: RefCell<Option<PlayerList>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerGrid {
        const NAME: &str = "XoPlayerGrid";
        type Type = super::PlayerGrid;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerGrid {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlayerGrid {}
    impl BoxImpl for PlayerGrid {}

    impl PlayerGrid {
        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            self.arrange_bar();
        }

        /// In a narrow window the search has a row of its own.
        pub(super) fn arrange_bar(&self) {
            let is_long = self.list.borrow().as_ref().is_some_and(PlayerList::is_long);
            self.bar
                .set_orientation(tree::stacked_if(self.is_narrow.get() && is_long));
        }
    }
}

glib::wrapper! {
    /// A panel with a tile for each player of the class in view, under the choice of that class.
    pub struct PlayerGrid(ObjectSubclass<imp::PlayerGrid>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PlayerGrid {
    /// `button_for` makes the button that becomes a player's tile.
    pub fn set_up(&self, roster: &Roster, button_for: impl Fn(&Portrait) -> gtk::Button + 'static) {
        let class = &*self.imp().class;
        choose_class_with(class, roster);
        roster
            .bind_property("has-classes", class, "visible")
            .sync_create()
            .build();
        self.show_list(&PlayerList::new(roster), button_for);
    }

    /// As [`Self::set_up`], but with no choice of the class.
    pub fn show_list(
        &self,
        list: &PlayerList,
        button_for: impl Fn(&Portrait) -> gtk::Button + 'static,
    ) {
        let imp = self.imp();
        let search = search_field(list);
        search.set_hexpand(true);
        search.connect_stop_search(|search| search.set_text(""));
        list.roster().connect_class_title_notify(clone!(
            #[weak]
            search,
            move |_| search.set_text("")
        ));
        imp.controls.prepend(&search);
        imp.column.append(&list_remark(list));
        imp.tiles.bind_model(&list.people(), move |item| {
            let portrait = List::value(item);
            let tile = button_for(&portrait);
            person_tile(&tile, &portrait);
            tile.upcast()
        });
        imp.list.replace(Some(list.clone()));
        list.connect_changed(self, |grid| grid.imp().arrange_bar());
    }

    /// Makes the tiles check boxes for `selection`, with a button that ticks all or none.
    pub fn set_up_ticks(&self, selection: &Selection) {
        let button = gtk::Button::builder()
            .use_underline(true)
            .css_classes(["lozenge", "minor"])
            .build();
        selection
            .bind_property("tick-label", &button, "label")
            .sync_create()
            .build();
        button.connect_clicked(clone!(
            #[weak]
            selection,
            move |_| selection.tick_all_or_none()
        ));
        compat::fill_in_names(&button);
        self.add_control(&button);
        let selection = selection.clone();
        self.set_up(&selection.roster(), move |portrait| {
            tick(&selection, portrait).upcast()
        });
    }

    /// A grid that does not scroll is as high as all its tiles.
    pub fn let_scroll(&self, scrolls: bool) {
        // A scrolled window would not ask its child for the height that its width calls for.
        let imp = self.imp();
        if scrolls != imp.scroller.get_visible() {
            imp.scroller.set_visible(scrolls);
            if scrolls {
                self.remove(&*imp.column);
                imp.viewport.set_child(Some(&*imp.column));
            } else {
                imp.viewport.set_child(gtk::Widget::NONE);
                self.append(&*imp.column);
            }
        }
    }

    pub fn add_control(&self, control: &impl IsA<gtk::Widget>) {
        control.set_valign(gtk::Align::Center);
        self.imp().controls.append(control);
    }
}

fn tick(selection: &Selection, portrait: &Portrait) -> gtk::ToggleButton {
    let tile = compat::checkable_button(gtk::AccessibleRole::Checkbox);
    let Some(id) = portrait.contender.person() else {
        return tile;
    };
    tile.set_active(selection.is_ticked(id));
    let weak = selection.downgrade();
    selection.connect_changed(&tile, move |tile| {
        tile.set_active(
            weak.upgrade()
                .is_some_and(|selection| selection.is_ticked(id)),
        );
    });
    tile.connect_toggled(clone!(
        #[weak]
        selection,
        move |tile| selection.set_ticked(id, tile.is_active())
    ));
    tile
}
