use std::cell::OnceCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    platform::{
        Preferences,
        i18n::gettext,
        language::{self, LANGUAGES},
    },
    ui::{compat, text, widgets::Notice},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PreferencesDialog)]
    #[template(file = "preferences.ui")]
    pub struct PreferencesDialog {
        #[template_child]
        pub(super) failure: TemplateChild<Notice>,
        #[template_child]
        pub(super) mark: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) first_move: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) later_games: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) sound: TemplateChild<gtk::Switch>,
        #[template_child]
        pub(super) style: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) language: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) languages: TemplateChild<gtk::StringList>,
        #[template_child]
        pub(super) restart: TemplateChild<Notice>,
        #[property(get, construct_only)]
        pub(super) preferences: OnceCell<Preferences>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PreferencesDialog {
        const NAME: &str = "XoPreferencesDialog";
        type Type = super::PreferencesDialog;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PreferencesDialog {}

    impl WidgetImpl for PreferencesDialog {}
    impl WindowImpl for PreferencesDialog {}
    impl AdwWindowImpl for PreferencesDialog {}
}

glib::wrapper! {
    /// The dialog for the settings that are seldom changed.
    pub struct PreferencesDialog(ObjectSubclass<imp::PreferencesDialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl PreferencesDialog {
    pub fn new(preferences: &Preferences) -> Self {
        let dialog: Self = glib::Object::builder()
            .property("preferences", preferences)
            .build();
        let imp = dialog.imp();
        for (key, row) in [
            ("mark", &imp.mark),
            ("first-move", &imp.first_move),
            ("later-games", &imp.later_games),
            ("style", &imp.style),
        ] {
            row.set_list_factory(Some(&whole_labels()));
            preferences
                .bind_property(key, &**row, "selected")
                .sync_create()
                .bidirectional()
                .build();
        }
        preferences
            .bind_property("sound", &*imp.sound, "active")
            .sync_create()
            .bidirectional()
            .build();
        compat::set_name(&*imp.sound, &gettext("_Sound").replacen('_', "", 1));
        dialog.bind_language();
        dialog.bind_failure();
        dialog
    }

    /// The first item follows the system, and the others are [`LANGUAGES`].
    fn bind_language(&self) {
        let imp = self.imp();
        let preferences = self.preferences();
        for (_, name) in LANGUAGES {
            imp.languages.append(name);
        }
        imp.language.set_list_factory(Some(&whole_labels()));
        let to_item = |_: &_, code: String| {
            let index = LANGUAGES.iter().position(|&(known, _)| known == code);
            Some(index.map_or(0, |index| index as u32 + 1))
        };
        let to_code = |_: &_, item: u32| {
            let language = LANGUAGES.get((item as usize).wrapping_sub(1));
            Some(language.map_or("", |&(code, _)| code))
        };
        preferences
            .bind_property("language", &*imp.language, "selected")
            .transform_to(to_item)
            .transform_from(to_code)
            .sync_create()
            .bidirectional()
            .build();
        preferences
            .bind_property("language", &*imp.restart, "visible")
            .transform_to(|_, code: String| Some(language::needs_restart(&code)))
            .sync_create()
            .build();
    }

    /// Shows a failure to save here too, because this dialog covers the main window's notice.
    fn bind_failure(&self) {
        let notice = &*self.imp().failure;
        let preferences = self.preferences();
        let file = preferences.file_path().to_owned();
        preferences
            .bind_property("failure", notice, "message")
            .transform_to(move |_, reason: Option<String>| {
                let reason = reason.unwrap_or_default();
                Some(text::storage::preferences_failure(&file, &reason))
            })
            .sync_create()
            .build();
        preferences
            .bind_property("failure", notice, "visible")
            .transform_to(|_, reason: Option<String>| Some(reason.is_some()))
            .sync_create()
            .build();
    }
}

/// Items for a list of choices that, unlike libadwaita's own, are never cut short.
fn whole_labels() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let choice = item.item().and_downcast::<gtk::StringObject>();
            let text = choice.map(|choice| choice.string()).unwrap_or_default();
            let label = gtk::Label::builder().label(text).xalign(0.0).build();
            item.set_child(Some(&label));
        }
    });
    factory
}
