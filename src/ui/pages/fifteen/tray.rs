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
use xo_core::{fifteen::SIDE, rules::Cell};

use super::tile::Tile;
use crate::{
    platform::i18n::gettext,
    ui::{
        board::{CellGrid, CellGridImpl, Shape},
        compat,
        models::{CellValue, TilesValue},
        widgets::Animation,
    },
};

const SLIDE_MILLISECONDS: u32 = 130;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Tray)]
    pub struct Tray {
        #[property(get, set = Self::set_tiles)]
        pub(super) tiles: StdCell<TilesValue>,
        /// The tiles that are on their way, from and to.
        pub(super) steps: RefCell<Vec<(Cell, Cell)>>,
        pub(super) slide: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tray {
        const NAME: &str = "XoTray";
        type Type = super::Tray;
        type ParentType = CellGrid;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Tray {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("pushed")
                    .param_types([CellValue::static_type()])
                    .build()]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let tray = &*self.obj();
            compat::set_name(tray, &gettext("Board"));
            let shape = Shape {
                side: SIDE,
                in_thirds: false,
            };
            tray.grid().fill(shape, Vec::new(), |cell| {
                let tile = Tile::new();
                tile.follow(tray.tiles().0, cell);
                tile.connect_clicked(clone!(
                    #[weak]
                    tray,
                    move |_| tray.push(cell)
                ));
                tile
            });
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
            let tray = self.obj();
            let progress = self.slide.progress();
            let between = |from: i32, to: i32| from + (f64::from(to - from) * progress) as i32;
            for &(from, to) in self.steps.borrow().iter() {
                let [start, end] = [from, to].map(|cell| tray.grid().geometry().cell(cell));
                let area = gtk::Allocation::new(
                    between(start.x(), end.x()),
                    between(start.y(), end.y()),
                    end.width(),
                    end.height(),
                );
                if let Some(tile) = tray.grid().cell::<Tile>(to) {
                    tile.size_allocate(&area, -1);
                }
            }
        }
    }

    impl CellGridImpl for Tray {}

    impl Tray {
        fn set_tiles(&self, TilesValue(tiles): TilesValue) {
            let tray = self.obj();
            let TilesValue(before) = self.tiles.replace(TilesValue(tiles));
            if tiles == before {
                return;
            }
            for cell in Cell::square(SIDE) {
                if let Some(tile) = tray.grid().cell::<Tile>(cell) {
                    tile.follow(tiles, cell);
                }
            }
            let is_one_move = before.slid(tiles.gap()) == Some(tiles);
            self.steps.replace(if is_one_move {
                before.steps(tiles.gap())
            } else {
                Vec::new()
            });
            self.slide
                .play(&*tray, SLIDE_MILLISECONDS, |tray, _| tray.queue_allocate());
        }
    }
}

glib::wrapper! {
    /// Sixteen buttons that stay where they are. It shows its `tiles`, and emits `pushed` for a cell.
    pub struct Tray(ObjectSubclass<imp::Tray>)
        @extends CellGrid, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Tray {
    fn grid(&self) -> &CellGrid {
        self.upcast_ref()
    }

    fn push(&self, cell: Cell) {
        self.emit_by_name::<()>("pushed", &[&CellValue(cell)]);
    }

    /// Returns whether the key was handled. Shift and an arrow slide the gap's neighbour that way.
    fn press(&self, key: Key, modifiers: ModifierType) -> bool {
        let neighbour = |step| self.tiles().0.gap().step(step, SIDE);
        let cell = match (key, modifiers.contains(ModifierType::SHIFT_MASK)) {
            (Key::space | Key::Return | Key::KP_Enter, _) => Some(self.grid().cursor()),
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
