use std::cell::Cell as StdCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{fifteen::Tiles, rules::Cell};

use crate::{
    platform::i18n::{gettext, gettext_f},
    ui::{
        compat,
        text::{self, Form},
        tree::set_class,
        widgets::paint,
    },
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tile {
        pub(super) number: StdCell<Option<u8>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tile {
        const NAME: &str = "XoTile";
        type Type = super::Tile;
        type ParentType = gtk::Button;
    }

    impl ObjectImpl for Tile {}

    impl WidgetImpl for Tile {
        /// The number is drawn, not a label, to grow with its tile.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(number) = self.number.get() {
                let tile = &*self.obj();
                let edge = tile.width() as f32;
                paint::text(
                    tile,
                    snapshot,
                    &number.to_string(),
                    (edge / 2.0, edge / 2.0),
                    0.44 * edge,
                    compat::foreground(tile),
                );
            }
        }
    }

    impl ButtonImpl for Tile {}
}

glib::wrapper! {
    /// One place in the tray, with the tile that has slid there.
    pub struct Tile(ObjectSubclass<imp::Tile>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl Tile {
    pub fn new() -> Self {
        let tile: Self = glib::Object::new();
        tile.set_css_classes(&["cell", "tile"]);
        tile
    }

    /// Becomes whatever `tiles` has at `cell`.
    pub fn follow(&self, tiles: Tiles, cell: Cell) {
        let number = tiles.at(cell);
        let is_in_place = tiles.is_in_place(cell);
        self.imp().number.set(number);
        self.queue_draw();
        set_class(self, "gap", number.is_none());
        set_class(self, "in-place", is_in_place);
        compat::set_name(
            self,
            &match number {
                Some(number) => gettext_f(
                    // Translators: spoken only. {number} is the number on the tile there.
                    "{cell}, {number}",
                    &[("cell", &Form::Spoken.cell(cell)), ("number", &number)],
                ),
                None => text::cell(cell, None),
            },
        );
        compat::set_description(
            self,
            &if is_in_place {
                gettext("In its place")
            } else {
                String::new()
            },
        );
    }
}
