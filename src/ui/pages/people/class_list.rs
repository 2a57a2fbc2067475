use std::{cell::RefCell, path::Path};

use glib::clone;
use gtk::{gio, prelude::*, subclass::prelude::*};
use xo_core::play::{
    PlayerId,
    class_list::{self, Layout, MAX_BYTES},
};

use super::{PEOPLE, sheet::Sheet};
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Action, BACK, Command},
        models::{
            Enrolment, Models, Task,
            transfer::{self, TransferError},
        },
        pages::{Navigation, Navigator, Page, PageExt, PageImpl},
        text, tree,
        widgets::{NameEntry, hide_when_empty},
    },
};

/// A file with one of these endings is a class list, and not a game. Those of spreadsheets are here
/// so that they get the advice that helps.
const ENDINGS: [&str; 5] = ["csv", "tsv", "xlsx", "xls", "ods"];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ClassListPage)]
    #[template(file = "class_list.ui")]
    pub struct ClassListPage {
        #[template_child]
        pub(super) frame: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub(super) field: TemplateChild<gtk::TextView>,
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) class: TemplateChild<NameEntry>,
        #[template_child]
        pub(super) sheet: TemplateChild<Sheet>,
        #[template_child]
        pub(super) refusal: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) footer: TemplateChild<gtk::CenterBox>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Enrolment>>,
        pub(super) reader: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ClassListPage {
        const NAME: &str = "XoClassListPage";
        type Type = super::ClassListPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ClassListPage {}

    impl WidgetImpl for ClassListPage {}
    impl PageImpl for ClassListPage {}
}

glib::wrapper! {
    /// A field for a list of names, over the table that it is read as.
    pub struct ClassListPage(ObjectSubclass<imp::ClassListPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ClassListPage {
    /// `on_added` gets the players of the list, new or not.
    pub fn new(models: &Models, on_added: impl Fn(Vec<PlayerId>) + 'static) -> Self {
        let enrolment = &Enrolment::new(models.roster());
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", enrolment)
            .build();
        let imp = page.imp();
        page.follow_field();
        imp.sheet.set_up(enrolment);
        hide_when_empty(&imp.refusal);
        page.upcast_ref::<Page>().connect_is_narrow_notify(clone!(
            #[weak(rename_to = this)]
            page,
            move |page| {
                this.imp()
                    .bar
                    .set_orientation(tree::stacked_if(page.is_narrow()));
                this.imp()
                    .footer
                    .set_orientation(tree::stacked_if(page.is_narrow()));
            }
        ));
        enrolment.connect_class_name_notify(clone!(
            #[weak]
            page,
            move |_| page.show_class_name()
        ));
        page.show_class_name();
        imp.add.connect_clicked(clone!(
            #[weak]
            enrolment,
            move |button| {
                BACK.activate_from(button);
                on_added(enrolment.add());
            }
        ));
        page.add_actions([
            Action::new(Command::new("page.paste-list"), Self::paste),
            Action::new(Command::new("page.open-list"), Self::choose_file),
            Action::new(Command::new("page.clear-list"), |page: &Self| {
                page.enrolment().set_file_name(None);
                page.imp().field.buffer().set_text("");
                page.grab_focus();
            }),
        ]);
        page
    }

    pub fn enrolment(&self) -> Enrolment {
        self.model().expect("`new` gives the page its model")
    }

    /// Shows `file` as a class list, if it is named like one or this page is in view. Returns whether
    /// it did.
    pub fn take_file(models: &Models, navigator: &Navigator, file: &gio::File) -> bool {
        let name = file.basename().unwrap_or_default();
        let ending = name.extension().unwrap_or_default();
        if let Some(page) = navigator.page().and_downcast::<Self>() {
            page.open(file);
        } else if ENDINGS
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
        {
            let page = Self::new(models, drop);
            navigator.go_to(PEOPLE);
            navigator.open(&page);
            page.open(file);
        } else {
            return false;
        }
        true
    }

    fn follow_field(&self) {
        let buffer = self.imp().field.buffer();
        // Laying out a huge paste would take GTK minutes.
        buffer.connect_insert_text(clone!(
            #[weak(rename_to = page)]
            self,
            move |buffer, place, added| {
                let (start, end) = buffer.bounds();
                let whole = [&start.text(place), added, &place.text(&end)].concat();
                if let Err(fault) = class_list::check_size(&whole) {
                    buffer.stop_signal_emission_by_name("insert-text");
                    page.enrolment().refuse(&text::people::bad_list(fault));
                }
            }
        ));
        buffer.connect_changed(clone!(
            #[weak(rename_to = page)]
            self,
            move |buffer| {
                let (start, end) = buffer.bounds();
                page.imp().prompt.set_visible(start == end);
                page.enrolment().read(&start.text(&end));
                page.imp().frame.set_vexpand(!page.enrolment().has_table());
            }
        ));
    }

    fn show_class_name(&self) {
        let field = &self.imp().class;
        let name = self.enrolment().class_name();
        if field.text() != name {
            field.set_text(&name);
        }
    }

    #[template_callback]
    fn on_class_changed(&self, field: &NameEntry) {
        // Setting the text empties the field first, which is not the teacher's doing.
        if field.state_flags().contains(gtk::StateFlags::FOCUS_WITHIN) || !field.text().is_empty() {
            self.enrolment().type_class_name(&field.text());
        }
    }

    #[template_callback]
    fn on_layout_toggled(&self, tick: &gtk::CheckButton) {
        let layout = if tick.is_active() {
            Layout::ByCell
        } else {
            Layout::ByLine
        };
        self.enrolment().choose_layout(layout);
    }

    fn paste(&self) {
        self.load(
            None,
            transfer::read_clipboard(self.clipboard(), self.models().storage(), MAX_BYTES),
        );
    }

    fn choose_file(&self) {
        let open = clone!(
            #[weak(rename_to = page)]
            self,
            move |file| page.open(&file)
        );
        self.with_navigator(|navigator| {
            navigator.choose_file(&gettext("Open a Class List"), None, open);
        });
    }

    fn open(&self, file: &gio::File) {
        let name = file.basename().unwrap_or_default();
        let stem = Path::file_stem(&name).map(|stem| stem.to_string_lossy().into_owned());
        self.load(
            stem,
            transfer::read_file(file.clone(), self.models().storage(), MAX_BYTES),
        );
    }

    /// Waits for `bytes`, and puts them in the field in place of what it holds.
    fn load(
        &self,
        file_name: Option<String>,
        bytes: impl Future<Output = Result<Vec<u8>, TransferError>> + 'static,
    ) {
        let weak = self.downgrade();
        self.imp().reader.replace(Some(Task::spawn(async move {
            let bytes = bytes.await.map_err(|error| error.for_class_list());
            let text =
                bytes.and_then(|bytes| class_list::decode(&bytes).map_err(text::people::bad_list));
            let Some(page) = weak.upgrade() else { return };
            match text {
                Ok(text) if text.trim().is_empty() => {
                    page.enrolment().refuse(&gettext("This list is empty."));
                }
                Ok(text) => {
                    page.enrolment().set_file_name(file_name);
                    page.imp().field.buffer().set_text(&text);
                    page.imp().sheet.focus_names();
                }
                Err(reason) => page.enrolment().refuse(&reason),
            }
        })));
    }
}
