use std::{
    cell::{Cell as StdCell, RefCell},
    sync::LazyLock,
};

use glib::{clone, subclass::Signal};
use gtk::{
    gdk::{Key, ModifierType},
    prelude::*,
    subclass::prelude::*,
};

use crate::{
    fifteen::{SIDE, Tiles},
    platform::i18n::{gettext, gettext_f},
    rules::Cell,
    ui::{
        accessible,
        animation::Animation,
        board::paint,
        look::Palette,
        text,
        widgets::{Shape, Square, SquareImpl, set_class},
    },
};

const SLIDE_MILLISECONDS: u32 = 130;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tray {
        pub(super) tiles: StdCell<Tiles>,
        /// The tiles that are on their way, from and to.
        pub(super) steps: RefCell<Vec<(Cell, Cell)>>,
        pub(super) slide: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tray {
        const NAME: &str = "XoTray";
        type Type = super::Tray;
        type ParentType = Square;
    }

    impl ObjectImpl for Tray {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("pushed")
                    .param_types([u8::static_type(); 2])
                    .build()]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let tray = &*self.obj();
            accessible::set_name(tray, &gettext("Board"));
            tray.square().fill(
                Shape {
                    side: SIDE,
                    ..Shape::default()
                },
                |cell| {
                    let button = gtk::Button::builder().css_classes(["cell", "tile"]).build();
                    button.connect_clicked(clone!(
                        #[weak]
                        tray,
                        move |_| tray.push(cell)
                    ));
                    button
                },
            );
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(clone!(
                #[weak]
                tray,
                #[upgrade_or]
                glib::Propagation::Proceed,
                move |_, key, _, modifiers| tray.press(key, modifiers).into()
            ));
            tray.add_controller(keys);
        }
    }

    impl WidgetImpl for Tray {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            let (tray, progress) = (self.obj(), self.slide.progress());
            let between = |from: i32, to: i32| from + (f64::from(to - from) * progress) as i32;
            for &(from, to) in self.steps.borrow().iter() {
                let [start, end] = [from, to].map(|cell| tray.square().area(cell));
                let area = gtk::Allocation::new(
                    between(start.x(), end.x()),
                    between(start.y(), end.y()),
                    end.width(),
                    end.height(),
                );
                if let Some(button) = tray.button(to) {
                    button.size_allocate(&area, -1);
                }
            }
        }

        /// The numbers are drawn here, not as labels, to grow with their tiles.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.parent_snapshot(snapshot);
            let (tray, tiles, palette) = (self.obj(), self.tiles.get(), Palette::current());
            for cell in Cell::square(SIDE) {
                let bounds = tray
                    .button(cell)
                    .and_then(|button| button.compute_bounds(&*tray));
                if let Some((number, bounds)) = tiles.at(cell).zip(bounds) {
                    let colour = if tiles.is_in_place(cell) {
                        palette.on_filled
                    } else {
                        palette.strike
                    };
                    let centre = (bounds.center().x(), bounds.center().y());
                    paint::text(
                        &*tray,
                        snapshot,
                        &number.to_string(),
                        centre,
                        0.42 * bounds.height(),
                        colour,
                    );
                }
            }
        }
    }

    impl SquareImpl for Tray {}
}

glib::wrapper! {
    /// Sixteen buttons that stay where they are, and show the tile that has slid there.
    pub struct Tray(ObjectSubclass<imp::Tray>)
        @extends Square, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Tray {
    pub fn connect_pushed(&self, handler: impl Fn(Cell) + 'static) {
        let closure = glib::closure_local!(move |_: Self, column: u8, row: u8| handler(Cell::new(
            column, row
        )));
        self.connect_closure("pushed", false, closure);
    }

    /// Shows `tiles`. Returns those that slid there, if they are one move on from the last shown.
    pub fn show_tiles(&self, tiles: Tiles) -> Vec<Cell> {
        let imp = self.imp();
        let before = imp.tiles.replace(tiles);
        for cell in Cell::square(SIDE) {
            let Some(button) = self.button(cell) else {
                continue;
            };
            set_class(&button, "gap", tiles.at(cell).is_none());
            set_class(&button, "in-place", tiles.is_in_place(cell));
            accessible::set_name(
                &button,
                &match tiles.at(cell) {
                    // Translators: a cell such as a1, and the number on the tile there.
                    Some(number) => gettext_f(
                        "{cell}, {number}",
                        &[
                            ("cell", &text::Form::Spoken.cell(cell)),
                            ("number", &number),
                        ],
                    ),
                    None => text::cell(cell, None),
                },
            );
            accessible::set_description(
                &button,
                &if tiles.is_in_place(cell) {
                    gettext("In its place")
                } else {
                    String::new()
                },
            );
        }
        let is_one_move = before.slid(tiles.gap()) == Some(tiles);
        imp.steps.replace(if is_one_move {
            before.steps(tiles.gap())
        } else {
            Vec::new()
        });
        imp.slide.play(self, SLIDE_MILLISECONDS, |tray, _| {
            tray.queue_allocate();
            tray.queue_draw();
        });
        imp.steps.borrow().iter().map(|&(_, to)| to).collect()
    }

    fn square(&self) -> &Square {
        self.upcast_ref()
    }

    fn button(&self, cell: Cell) -> Option<gtk::Button> {
        self.square().cell(cell)
    }

    fn push(&self, cell: Cell) {
        self.emit_by_name::<()>("pushed", &[&cell.column, &cell.row]);
    }

    /// Returns whether the key meant something. Shift and an arrow slide the gap's neighbour that way.
    fn press(&self, key: Key, modifiers: ModifierType) -> bool {
        let neighbour = |step| self.imp().tiles.get().gap().step(step, SIDE);
        let cell = match (key, modifiers.contains(ModifierType::SHIFT_MASK)) {
            (Key::space | Key::Return | Key::KP_Enter, _) => Some(self.square().cursor()),
            (Key::Left, true) => neighbour((1, 0)),
            (Key::Right, true) => neighbour((-1, 0)),
            (Key::Up, true) => neighbour((0, 1)),
            (Key::Down, true) => neighbour((0, -1)),
            _ => return false,
        };
        if let Some(cell) = cell {
            self.push(cell);
        }
        true
    }
}
