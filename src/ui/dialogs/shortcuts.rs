//! GTK's own shortcuts window does not fit 360 pixels in every language.

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::{compat, text::Phrase};

#[derive(Clone)]
pub struct KeyRow {
    title: Phrase,
    /// As `GtkShortcutLabel` spells them. Alternatives stand side by side, or on more lines.
    pub keys: &'static str,
}

impl KeyRow {
    pub fn new(title: impl Into<Phrase>, keys: &'static str) -> Self {
        Self {
            title: title.into(),
            keys,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "shortcuts.ui")]
    pub struct ShortcutsDialog {
        #[template_child]
        pub(super) board: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) game: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) records: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) general: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ShortcutsDialog {
        const NAME: &str = "XoShortcutsDialog";
        type Type = super::ShortcutsDialog;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for ShortcutsDialog {}
    impl WidgetImpl for ShortcutsDialog {}
    impl WindowImpl for ShortcutsDialog {}
    impl AdwWindowImpl for ShortcutsDialog {}
}

glib::wrapper! {
    /// The list of keys.
    pub struct ShortcutsDialog(ObjectSubclass<imp::ShortcutsDialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ShortcutsDialog {
    /// The `groups` are the keys of the board, of a game, of records, and the general ones.
    pub fn new(groups: &[Vec<KeyRow>; 4]) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        let sections = [&imp.board, &imp.game, &imp.records, &imp.general];
        for (group, shortcuts) in sections.into_iter().zip(groups) {
            for shortcut in shortcuts {
                group.add(&row(shortcut));
            }
        }
        dialog
    }
}

fn row(shortcut: &KeyRow) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(&shortcut.title.shown);
    compat::set_name(&row, &shortcut.title.spoken);

    let keys = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(4)
        .valign(gtk::Align::Center)
        .margin_top(8)
        .margin_bottom(8)
        .build();
    for line in shortcut.keys.lines() {
        let label = gtk::ShortcutLabel::builder().accelerator(line);
        keys.append(&label.halign(gtk::Align::End).build());
    }
    row.add_suffix(&keys);
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    compat::set_description(&row, &spoken(shortcut.keys));
    row
}

fn spoken(keys: &str) -> String {
    let label = |key| {
        gtk::accelerator_parse(key)
            .map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers))
    };
    let each = keys
        .split([' ', '\n', '.'])
        .filter(|key| !key.is_empty())
        .filter_map(label);
    each.collect::<Vec<_>>()
        .join(if keys.contains("...") { "–" } else { ", " })
}
