use std::{cell::RefCell, rc::Rc};

use gtk::{prelude::*, subclass::prelude::*};

use super::ChoiceRow;
use crate::ui::{compat, tree};

/// More rows than are in view at once.
const FIRST_ROWS: i32 = 12;
const ROWS_PER_FRAME: usize = 4;
/// In em.
const TALLEST_LIST: f32 = 32.7;

type Response = Rc<dyn Fn(&ChoicePopover)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "choice_popover.ui")]
    pub struct ChoicePopover {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) column: TemplateChild<gtk::Box>,
        pub(super) responses: RefCell<Vec<Response>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChoicePopover {
        const NAME: &str = "XoChoicePopover";
        type Type = super::ChoicePopover;
        type ParentType = gtk::Popover;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for ChoicePopover {}

    impl WidgetImpl for ChoicePopover {
        fn show(&self) {
            let height = TALLEST_LIST * tree::em(&*self.obj());
            self.scroller.set_max_content_height(height as i32);
            self.parent_show();
            self.obj().focus_present_row();
        }

        /// In GTK 4.8 an arrow key stops on the frame around the list, and the next one passes
        /// over all the rows. Only Tab enters. Until GTK 4.8 is gone.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let has_moved = self.parent_focus(direction);
            if self.scroller.is_focus() {
                self.list.child_focus(match direction {
                    gtk::DirectionType::Up => gtk::DirectionType::TabBackward,
                    _ => gtk::DirectionType::TabForward,
                });
            }
            has_moved
        }
    }

    impl PopoverImpl for ChoicePopover {
        fn closed(&self) {
            self.parent_closed();
            if let Some(button) = self.obj().parent() {
                compat::set_collapsed(&button);
            }
        }
    }
}

glib::wrapper! {
    /// A list of choices that scrolls, with room for other controls under it.
    pub struct ChoicePopover(ObjectSubclass<imp::ChoicePopover>)
        @extends gtk::Popover, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native,
            gtk::ShortcutManager;
}

#[gtk::template_callbacks]
impl ChoicePopover {
    /// `name` is for a screen reader.
    pub fn new(name: &str, alignment: gtk::Align) -> Self {
        let popover: Self = glib::Object::builder()
            .property("halign", alignment)
            .build();
        compat::set_name(&popover, name);
        compat::set_name(&*popover.imp().list, name);
        popover
    }

    pub fn add_choice(&self, row: &ChoiceRow, respond: impl Fn(&Self) + 'static) {
        self.add_step(row, move |popover| {
            popover.popdown();
            respond(popover);
        });
    }

    /// Adds a row that leaves the popover open.
    pub fn add_step(&self, row: &ChoiceRow, respond: impl Fn(&Self) + 'static) {
        let imp = self.imp();
        imp.scroller.set_visible(true);
        imp.list.append(row);
        imp.responses.borrow_mut().push(Rc::new(respond));
        // Laying out the names of a whole class would keep the popover from opening at once.
        row.set_visible(row.index() < FIRST_ROWS);
        if row.index() == FIRST_ROWS {
            self.add_tick_callback(|popover, _| popover.show_more_rows());
        }
    }

    /// Shows some of the rows that are waiting, once the first ones have been laid out.
    fn show_more_rows(&self) -> glib::ControlFlow {
        let imp = self.imp();
        let width = imp.scroller.width();
        if width == 0 {
            return glib::ControlFlow::Continue;
        }
        // A longer name further down wraps, and does not widen the open popover.
        imp.scroller.set_width_request(width);
        imp.scroller.set_propagate_natural_width(false);
        let rows = (FIRST_ROWS..).map_while(|index| imp.list.row_at_index(index));
        let mut waiting = rows.filter(|row| !row.get_visible());
        for row in waiting.by_ref().take(ROWS_PER_FRAME) {
            row.set_visible(true);
        }
        waiting.next().is_some().into()
    }

    /// Starts on what is chosen now, unless the list starts in a search or that row is still to come.
    fn focus_present_row(&self) {
        let list = &self.imp().list;
        let mut rows = (0..FIRST_ROWS).map_while(|index| list.row_at_index(index).and_downcast());
        if list.focus_child().is_some()
            && let Some(present) = rows.find(ChoiceRow::is_present)
        {
            present.grab_focus();
        }
    }

    /// Removes all rows.
    pub fn clear(&self) {
        let imp = self.imp();
        while let Some(row) = imp.list.row_at_index(0) {
            imp.list.remove(&row);
        }
        imp.responses.take();
    }

    /// Chooses the row, if there is only one.
    pub fn choose_only_row(&self) {
        let list = &self.imp().list;
        if let (Some(row), None) = (list.row_at_index(0), list.row_at_index(1)) {
            self.on_row_activated(&row);
        }
    }

    pub fn add_above(&self, widget: &impl IsA<gtk::Widget>) {
        self.imp().column.prepend(widget);
    }

    pub fn add_below(&self, widget: &impl IsA<gtk::Widget>) {
        self.imp().column.append(widget);
    }

    /// A row with an action of its own would not emit this signal, and the list would stay open.
    #[template_callback]
    fn on_row_activated(&self, row: &gtk::ListBoxRow) {
        let response = self
            .imp()
            .responses
            .borrow()
            .get(row.index() as usize)
            .cloned();
        if let Some(respond) = response {
            respond(self);
        }
    }
}
