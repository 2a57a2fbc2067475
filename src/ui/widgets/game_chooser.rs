use std::cell::Cell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::Orientation;

use super::paragraph;
use crate::{
    platform::i18n::gettext_f,
    rules::Variant,
    ui::{accessible, board, text},
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct GameChooser {
        pub(super) button: gtk::MenuButton,
        pub(super) title: gtk::Label,
        pub(super) variant: Cell<Variant>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameChooser {
        const NAME: &str = "XoGameChooser";
        type Type = super::GameChooser;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for GameChooser {
        fn constructed(&self) {
            self.parent_constructed();
            let chooser = self.obj();
            self.button.set_child(Some(&self.title));
            self.button.set_always_show_arrow(true);
            self.button.set_has_frame(false);
            self.button.add_css_class("game-title");
            self.button.set_create_popup_func(glib::clone!(
                #[weak]
                chooser,
                move |button| {
                    button.set_popover(Some(&popover(chooser.imp().variant.get())));
                }
            ));
            chooser.set_child(Some(&self.button));
        }
    }

    impl WidgetImpl for GameChooser {}
    impl BinImpl for GameChooser {}
}

glib::wrapper! {
    /// The window's title, which opens the list of games. A choice activates `win.variant`.
    pub struct GameChooser(ObjectSubclass<imp::GameChooser>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameChooser {
    pub fn set_game(&self, variant: Variant) {
        let (imp, title) = (self.imp(), text::variant(variant).title);
        imp.variant.set(variant);
        imp.title.set_text(&title);
        accessible::set_name(&imp.button, &gettext_f("Game: {game}", &[("game", &title)]));
    }
}

fn popover(present: Variant) -> gtk::Popover {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["game-list"])
        .build();
    for game in Variant::ALL {
        list.append(&row(game, game == present));
    }
    let scroller = gtk::ScrolledWindow::builder()
        .child(&list)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .width_request(320)
        .build();
    let popover = gtk::Popover::builder().child(&scroller).build();
    list.connect_row_activated(glib::clone!(
        #[weak]
        popover,
        move |_, row| {
            // A row with an action of its own would not emit this signal, and the list would stay.
            popover.popdown();
            let game = Variant::ALL[row.index() as usize].name().to_variant();
            popover.activate_action("win.game", Some(&game)).ok();
        }
    ));
    popover
}

fn row(variant: Variant, is_present: bool) -> gtk::ListBoxRow {
    let words = text::variant(variant);
    let column = gtk::Box::builder()
        .orientation(Orientation::Vertical)
        .valign(gtk::Align::Center)
        .hexpand(true)
        .build();
    for label in [
        paragraph(&words.title, &["heading"]),
        paragraph(&words.tagline.shown, &["quiet", "caption"]),
    ] {
        label.set_max_width_chars(24);
        column.append(&label);
    }
    let tick = gtk::Image::from_icon_name("object-select-symbolic");
    tick.set_opacity(f64::from(u8::from(is_present)));
    let content = gtk::Box::new(Orientation::Horizontal, 12);
    content.append(&board::illustration(variant, 52));
    content.append(&column);
    content.append(&tick);
    let row = gtk::ListBoxRow::builder().child(&content).build();
    accessible::set_name(&row, &words.title);
    accessible::set_description(&row, &words.tagline.spoken);
    row
}
