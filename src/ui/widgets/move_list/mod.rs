mod button;

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{DirectionType, gio};
use xo_core::engine::coach::MistakeKind;

use super::MarkIcon;
use crate::ui::{
    compat,
    models::{Blame, CellMark, Chart, List, ListedMove},
    text,
    tree::{children, scroll_to, set_class},
};

pub use self::button::MovesButton;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::MoveList)]
    #[template(file = "move_list.ui")]
    pub struct MoveList {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::FlowBox>,
        #[property(get, set = Self::set_moves, nullable)]
        pub(super) moves: RefCell<Option<gio::ListModel>>,
        /// The review's chart. Each move that it lists as a fault gets a badge.
        #[property(get, set = Self::set_chart)]
        pub(super) chart: RefCell<Chart>,
        /// The number of the selected move, or 0.
        #[property(get, set = Self::set_selected)]
        pub(super) selected: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MoveList {
        const NAME: &str = "XoMoveList";
        type Type = super::MoveList;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.set_css_name("move-list");
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for MoveList {
        fn constructed(&self) {
            self.parent_constructed();
            compat::move_from_focus(&self.grid);
            // The list's new height is known only in mid-layout, which is too late to scroll.
            self.scroller.vadjustment().connect_changed(glib::clone!(
                #[weak(rename_to = list)]
                self.obj(),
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

    impl BinImpl for MoveList {}

    impl MoveList {
        fn set_moves(&self, moves: Option<gio::ListModel>) {
            if *self.moves.borrow() != moves {
                self.grid
                    .bind_model(moves.as_ref(), |item| entry(List::value(item)).upcast());
                self.moves.replace(moves);
                self.mark_faults(&Chart::default());
            }
        }

        fn set_chart(&self, chart: Chart) {
            self.mark_faults(&self.chart.replace(chart));
        }

        /// Updates in place the entries whose fault differs from `before`, so that the focus stays.
        fn mark_faults(&self, before: &Chart) {
            let moves = self
                .obj()
                .moves()
                .as_ref()
                .map(ListModelExtManual::snapshot);
            let moves = moves.iter().flatten().map(List::<ListedMove>::value);
            for (listed, entry) in moves.zip(children(&*self.grid)) {
                let fault = self.chart.borrow().fault_of(listed.number);
                if fault != before.fault_of(listed.number) {
                    describe(&entry, listed, fault);
                }
            }
        }

        fn set_selected(&self, number: u32) {
            self.selected.set(number);
            match self.grid.child_at_index(number as i32 - 1) {
                Some(entry) => self.grid.select_child(&entry),
                None => self.grid.unselect_all(),
            }
            self.obj().reveal_current();
        }
    }
}

glib::wrapper! {
    /// The moves in order, a column for each player.
    pub struct MoveList(ObjectSubclass<imp::MoveList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl MoveList {
    #[template_callback]
    fn on_selected(&self) {
        let chosen = self.imp().grid.selected_children().pop();
        if let Some(number) = chosen
            .map(|entry| entry.index() as u32 + 1)
            .filter(|&number| number != self.selected())
        {
            self.set_selected(number);
        }
    }

    /// The selected move, or else the last.
    fn current(&self) -> Option<gtk::Widget> {
        let grid = &*self.imp().grid;
        grid.selected_children()
            .pop()
            .map(Cast::upcast)
            .or_else(|| children(grid).last())
    }

    fn reveal_current(&self) {
        let imp = self.imp();
        if let Some(entry) = self.current() {
            scroll_to(&imp.scroller, &*imp.grid, &entry);
        }
    }
}

fn entry(listed: ListedMove) -> gtk::FlowBoxChild {
    let label =
        |text: String, classes: &[&str]| gtk::Label::builder().label(text).css_classes(classes);
    let mark: MarkIcon = glib::Object::builder()
        .property("mark", CellMark::of(Some(listed.mark)))
        .build();
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 0);
    row.append(
        &label(listed.number.to_string(), &["remark", "numeric"])
            .width_chars(2)
            .xalign(1.0)
            .build(),
    );
    row.append(&mark);
    row.append(&label(listed.cell.to_string(), &[]).build());
    row.append(
        &label(String::new(), &["mistake-badge"])
            .valign(gtk::Align::Center)
            .build(),
    );
    let child = gtk::FlowBoxChild::builder().child(&row).build();
    describe(child.upcast_ref(), listed, None);
    child
}

fn describe(entry: &gtk::Widget, listed: ListedMove, fault: Option<MistakeKind>) {
    let badge = entry.first_child().and_then(|row| row.last_child());
    if let Some(badge) = badge.and_downcast::<gtk::Label>() {
        badge.set_visible(fault.is_some());
        badge.set_text(fault.map_or("", |kind| Blame::of(kind).sign()));
    }
    set_class(entry, "mistake", fault.is_some());
    compat::set_name(
        entry,
        &text::listed_move(listed.number, listed.mark, listed.cell, fault),
    );
}
