use gtk::{Orientation, gio, prelude::*, subclass::prelude::*};

use super::{Avatar, Emblem, EmblemShape};
use crate::ui::{
    compat,
    models::Portrait,
    tree::{self, children, unparent_children},
};

/// The space between tiles, in em.
const GAP: f32 = 0.6;

/// The number of columns, and the size of a tile.
struct Grid {
    columns: i32,
    width: i32,
    height: i32,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct TileGrid;

    #[glib::object_subclass]
    impl ObjectSubclass for TileGrid {
        const NAME: &str = "XoTileGrid";
        type Type = super::TileGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("tiles");
        }
    }

    impl ObjectImpl for TileGrid {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for TileGrid {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, for_size: i32) -> (i32, i32, i32, i32) {
            let size = if orientation == Orientation::Horizontal {
                self.least_tile_width()
            } else {
                let grid = self.grid(if for_size < 0 {
                    i32::from(i16::MAX)
                } else {
                    for_size
                });
                let rows = children(&*self.obj())
                    .count()
                    .div_ceil(grid.columns as usize) as i32;
                (rows * (grid.height + self.gap()) - self.gap()).max(0)
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, _: i32, _: i32) {
            let Grid {
                columns,
                width,
                height,
            } = self.grid(width);
            let gap = self.gap();
            for (index, child) in (0..).zip(children(&*self.obj())) {
                let (left, top) = (
                    index % columns * (width + gap),
                    index / columns * (height + gap),
                );
                child.size_allocate(&gtk::Allocation::new(left, top, width, height), -1);
            }
        }
    }

    impl TileGrid {
        fn gap(&self) -> i32 {
            (GAP * tree::em(&*self.obj())) as i32
        }

        fn least_tile_width(&self) -> i32 {
            self.largest(Orientation::Horizontal, -1)
        }

        fn largest(&self, orientation: Orientation, for_size: i32) -> i32 {
            children(&*self.obj())
                .map(|tile| tile.measure(orientation, for_size).0)
                .max()
                .unwrap_or_default()
        }

        fn grid(&self, room: i32) -> Grid {
            let least = self.least_tile_width();
            let gap = self.gap();
            let columns = ((room + gap) / (least + gap).max(1)).max(1);
            let width = ((room + gap) / columns - gap).max(least);
            Grid {
                columns,
                width,
                height: self.largest(Orientation::Vertical, width),
            }
        }
    }
}

glib::wrapper! {
    /// Children of one size in as many columns as fit. Unlike a flow box it takes no focus itself,
    /// so that buttons in it behave as they do anywhere.
    pub struct TileGrid(ObjectSubclass<imp::TileGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TileGrid {
    pub fn append(&self, tile: &impl IsA<gtk::Widget>) {
        tile.set_parent(self);
    }

    /// Keeps a tile for each item of `model`.
    pub fn bind_model(
        &self,
        model: &gio::ListModel,
        make: impl Fn(&glib::Object) -> gtk::Widget + 'static,
    ) {
        let follow =
            move |tiles: &Self, model: &gio::ListModel, start: u32, removed: u32, added: u32| {
                let next = children(tiles).nth((start + removed) as usize);
                let gone: Vec<_> = children(tiles)
                    .skip(start as usize)
                    .take(removed as usize)
                    .collect();
                for tile in gone {
                    tile.unparent();
                }
                for item in (start..start + added).filter_map(|index| model.item(index)) {
                    make(&item).insert_before(tiles, next.as_ref());
                }
            };
        follow(self, model, 0, 0, model.n_items());
        // Unlike `connect_items_changed`, this disconnects and frees `make` when the grid goes.
        let handler = glib::closure_local!(
            #[watch(rename_to = tiles)]
            self,
            move |model: gio::ListModel, start, removed, added| follow(
                tiles, &model, start, removed, added
            )
        );
        model.connect_closure("items-changed", false, handler);
    }
}

/// Makes `button` a tile with a face over a name.
pub fn person_tile(button: &impl IsA<gtk::Button>, portrait: &Portrait) {
    let content = gtk::Box::new(Orientation::Vertical, 0);
    // The style sheet shows the tick only on a button that is on.
    let face = Emblem::on_corner(EmblemShape::Tick, gtk::Align::End, &Avatar::of(portrait));
    face.set_halign(gtk::Align::Center);
    content.append(&face);
    content.append(&super::short_label(&portrait.name, "short-name").build());
    let button = button.as_ref();
    button.set_child(Some(&content));
    button.add_css_class("person");
    button.set_tooltip_text(Some(portrait.whole_name()));
    compat::set_name(button, &portrait.name);
    compat::set_description(button, &portrait.full_name);
}
