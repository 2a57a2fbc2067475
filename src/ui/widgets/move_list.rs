use std::cell::RefCell;

use gtk::{DirectionType, MovementStep, prelude::*, subclass::prelude::*};

use super::MarkIcon;
use crate::{
    rules::{Cell, Mark, Position},
    ui::{accessible, text},
};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry {
    mark: Mark,
    cell: Cell,
    is_mistake: bool,
}

impl Entry {
    fn widget(self, number: usize) -> gtk::FlowBoxChild {
        let row = gtk::Box::new(gtk::Orientation::Horizontal, 5);
        let count = gtk::Label::builder()
            .label(number.to_string())
            .width_chars(2)
            .xalign(1.0);
        row.append(&count.css_classes(["quiet", "numeric", "caption"]).build());
        row.append(&MarkIcon::new(self.mark, 16));
        row.append(&gtk::Label::new(Some(&self.cell.to_string())));
        if self.is_mistake {
            row.append(
                &gtk::Image::builder()
                    .icon_name("dialog-warning-symbolic")
                    .pixel_size(14)
                    .build(),
            );
            row.add_css_class("mistake");
        }
        let name = text::listed_move(number, self.mark, self.cell, self.is_mistake);
        let child = gtk::FlowBoxChild::builder().child(&row).build();
        accessible::set_name(&child, &name);
        child
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "move_list.ui")]
    pub struct MoveList {
        #[template_child]
        pub(super) placeholder: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::FlowBox>,
        pub(super) entries: RefCell<Vec<Entry>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MoveList {
        const NAME: &str = "XoMoveList";
        type Type = super::MoveList;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("move-list");
        }

        fn instance_init(list: &glib::subclass::InitializingObject<Self>) {
            list.init_template();
        }
    }

    impl ObjectImpl for MoveList {
        fn constructed(&self) {
            self.parent_constructed();
            let list = self.obj();
            list.take_over_keys();
            // The list's new height is known only in mid-layout, which is too late to scroll.
            self.scroller.vadjustment().connect_changed(glib::clone!(
                #[weak]
                list,
                move |_| {
                    glib::idle_add_local_once(move || list.reveal_current());
                }
            ));
        }
    }

    impl WidgetImpl for MoveList {
        /// Tab leaves in one step, however long the game.
        fn focus(&self, direction: DirectionType) -> bool {
            let is_tab = matches!(
                direction,
                DirectionType::TabForward | DirectionType::TabBackward
            );
            match self.obj().focus_child() {
                None => self.obj().current().is_some_and(|entry| entry.grab_focus()),
                Some(_) => !is_tab && self.parent_focus(direction),
            }
        }
    }

    impl BoxImpl for MoveList {}
}

glib::wrapper! {
    /// The moves in order, a column for each player.
    pub struct MoveList(ObjectSubclass<imp::MoveList>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl MoveList {
    /// Lists the moves of `variant`, and flags those whose indices are in `mistakes`.
    pub fn show_game(&self, game: &Position, mistakes: &[usize]) {
        let imp = self.imp();
        let entries: Vec<_> = game
            .moves()
            .iter()
            .enumerate()
            .map(|(ply, &cell)| Entry {
                mark: game.mover_at(ply),
                cell,
                is_mistake: mistakes.contains(&ply),
            })
            .collect();
        let before = imp.entries.replace(entries.clone());
        let kept = before
            .iter()
            .zip(&entries)
            .take_while(|(old, new)| old == new)
            .count();
        while let Some(outdated) = imp.grid.child_at_index(kept as i32) {
            imp.grid.remove(&outdated);
        }
        for (ply, entry) in entries.iter().enumerate().skip(kept) {
            imp.grid.append(&entry.widget(ply + 1));
        }
        imp.placeholder.set_visible(entries.is_empty());
    }

    /// Lets the player choose a move; `handler` gets the number of moves up to and with it.
    pub fn connect_selected(&self, handler: impl Fn(usize) + 'static) {
        let grid = &self.imp().grid;
        grid.set_selection_mode(gtk::SelectionMode::Single);
        grid.connect_selected_children_changed(move |grid| {
            if let Some(entry) = grid.selected_children().first() {
                handler(entry.index() as usize + 1);
            }
        });
    }

    /// Selects the last of the first `plies` moves.
    pub fn select(&self, plies: usize) {
        let grid = &self.imp().grid;
        match grid.child_at_index(plies as i32 - 1) {
            Some(entry) => grid.select_child(&entry),
            None => grid.unselect_all(),
        }
        self.reveal_current();
    }

    /// The grid's own cursor does not follow the focus, and dangles once its entry is removed.
    fn take_over_keys(&self) {
        let grid = &self.imp().grid;
        grid.connect_toggle_cursor_child(|grid| {
            grid.stop_signal_emission_by_name("toggle-cursor-child");
        });
        grid.connect_move_cursor(glib::clone!(
            #[weak(rename_to = list)]
            self,
            #[upgrade_or]
            false,
            move |grid, step, count, _, _| {
                grid.stop_signal_emission_by_name("move-cursor");
                list.move_focus(step, count);
                true
            }
        ));
    }

    fn move_focus(&self, step: MovementStep, count: i32) {
        let grid = &self.imp().grid;
        let last = self.imp().entries.borrow().len() as i32 - 1;
        let stride = match step {
            MovementStep::DisplayLines => grid.max_children_per_line() as i32,
            MovementStep::BufferEnds => last,
            _ => 1,
        };
        let focus = grid.focus_child().and_downcast::<gtk::FlowBoxChild>();
        let index = focus.map_or(last, |entry| entry.index()) + count * stride;
        if let Some(entry) = grid.child_at_index(index.max(0).min(last)) {
            entry.grab_focus();
            grid.select_child(&entry);
        }
    }

    /// The selected move, or else the last.
    fn current(&self) -> Option<gtk::FlowBoxChild> {
        let imp = self.imp();
        let last = || {
            imp.grid
                .child_at_index(imp.entries.borrow().len() as i32 - 1)
        };
        imp.grid.selected_children().pop().or_else(last)
    }

    fn reveal_current(&self) {
        let imp = self.imp();
        if let Some(bounds) = self
            .current()
            .and_then(|entry| entry.compute_bounds(&*imp.grid))
        {
            let top = f64::from(bounds.y());
            imp.scroller
                .vadjustment()
                .clamp_page(top, top + f64::from(bounds.height()) + 6.0);
        }
    }
}
