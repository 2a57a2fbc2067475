//! What the player has chosen.

mod choices;
mod saving;
mod spelling;

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::{GameSetup, Order, PlayState, PlayerId, name};

pub use self::choices::{FirstMove, LaterGames, MarkChoice, Style};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Preferences)]
    pub struct Preferences {
        #[property(get, set, default = Some(""))]
        player_name: RefCell<String>,
        #[property(get, set, default = Some(""))]
        friend_name: RefCell<String>,
        #[property(get, set, default = Some(""))]
        computer_name: RefCell<String>,
        #[property(get, set, builder(MarkChoice::default()))]
        mark: Cell<MarkChoice>,
        #[property(get, set, builder(FirstMove::default()))]
        first_move: Cell<FirstMove>,
        #[property(get, set, builder(LaterGames::default()))]
        later_games: Cell<LaterGames>,
        #[property(get, set)]
        even_opening: Cell<bool>,
        #[property(get, set, construct, default = true)]
        sound: Cell<bool>,
        #[property(get, set)]
        show_move_values: Cell<bool>,
        #[property(get, set, builder(Style::default()))]
        style: Cell<Style>,
        #[property(get, set, default = Some(""))]
        language: RefCell<String>,
        #[property(get, set, construct, default = 960)]
        window_width: Cell<i32>,
        #[property(get, set, construct, default = 700)]
        window_height: Cell<i32>,
        #[property(get, set)]
        window_maximized: Cell<bool>,
        #[property(get, set)]
        window_fullscreen: Cell<bool>,

        /// Why the file cannot be read or saved, for as long as that lasts.
        #[property(get, nullable)]
        pub(super) failure: RefCell<Option<String>>,
        pub(super) saving: saving::Saving,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Preferences {
        const NAME: &str = "XoPreferences";
        type Type = super::Preferences;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Preferences {}
}

glib::wrapper! {
    /// A property for each key of the schema. They go on working where nothing can be written.
    pub struct Preferences(ObjectSubclass<imp::Preferences>);
}

impl Preferences {
    pub fn setup(&self) -> GameSetup {
        GameSetup {
            mark: self.mark().into(),
            order: Order {
                first_move: self.first_move().into(),
                later_games: self.later_games().into(),
            },
            even_opening: self.even_opening(),
        }
    }

    /// What a new database starts with. This is the only use of the two players' names, which the
    /// database holds from then on.
    pub fn first_state(&self) -> PlayState {
        let mut state = PlayState::new(self.setup());
        state.name_originals([&self.player_name(), &self.friend_name()]);
        state
    }

    /// Forgets the name that an earlier release kept here for one of the two original players.
    pub fn forget_name_of(&self, id: PlayerId) {
        for (original, key) in PlayerId::ORIGINAL
            .into_iter()
            .zip(["player-name", "friend-name"])
        {
            if id == original {
                self.change(key, &String::new());
            }
        }
    }

    /// The computer's name, or empty for the default. It is cleaned, as the file may be
    /// hand-edited.
    pub fn typed_computer_name(&self) -> String {
        name::clean(name::SHORT, &self.computer_name())
    }

    pub fn rename_computer(&self, typed: &str) {
        self.change("computer-name", &name::clean(name::SHORT, typed));
    }

    /// Sets a preference only if it differs, since a change may restart a game.
    pub fn change<T>(&self, key: &str, value: &T)
    where
        T: ToValue + PartialEq + for<'a> glib::value::FromValue<'a> + 'static,
    {
        if self.property::<T>(key) != *value {
            self.set_property(key, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use gtk::gio;

    use super::*;
    use crate::{config::APP_ID, platform::settings};

    fn schema() -> gio::SettingsSchema {
        let folder = tempfile::tempdir().unwrap();
        let mut compiler = Command::new("glib-compile-schemas");
        compiler.args(["--strict", "data", "--targetdir"]);
        assert!(compiler.arg(folder.path()).status().unwrap().success());
        let source = gio::SettingsSchemaSource::from_directory(folder.path(), None, true);
        source.unwrap().lookup(APP_ID, false).unwrap()
    }

    #[test]
    fn the_properties_have_the_schemas_keys_defaults_and_choices() {
        let preferences = glib::Object::new::<Preferences>();
        let schema = schema();
        assert_eq!(preferences.values(), settings::defaults_of(&schema));
        for key in schema.list_keys() {
            let kind = preferences.property_type(&key).unwrap();
            let nicks = glib::EnumClass::with_type(kind).map(|class| {
                let choices = class.values().iter();
                choices
                    .map(|choice| choice.nick().to_owned())
                    .collect::<Vec<_>>()
            });
            let range = schema
                .key(&key)
                .range()
                .child_value(1)
                .as_variant()
                .unwrap();
            let choices = range.get::<Vec<String>>().unwrap_or_default();
            assert_eq!(nicks.unwrap_or_default(), choices, "{key}");
        }
    }
}
