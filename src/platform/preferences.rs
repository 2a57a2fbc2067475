use std::{
    cell::{Cell, OnceCell, RefCell},
    path::Path,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::settings;
use crate::{
    named::named_enum,
    play::{Opponent, Order, Player, Terms, name},
};

named_enum! {
    #[derive(Default)]
    pub enum Style {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

named_enum! {
    /// The preferences that hold names.
    pub enum NameKey {
        Player = "player-name",
        Friend = "friend-name",
        Computer = "computer-name",
    }
}

impl NameKey {
    pub const fn of(player: Player, opponent: Opponent) -> Self {
        match (player, opponent) {
            (Player::First, _) => Self::Player,
            (Player::Second, Opponent::Human) => Self::Friend,
            (Player::Second, Opponent::Computer(_)) => Self::Computer,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Preferences)]
    pub struct Preferences {
        #[property(get, set)]
        player_name: RefCell<String>,
        #[property(get, set)]
        friend_name: RefCell<String>,
        #[property(get, set)]
        computer_name: RefCell<String>,
        #[property(get, set)]
        mark: RefCell<String>,
        #[property(get, set)]
        first_move: RefCell<String>,
        #[property(get, set)]
        later_games: RefCell<String>,
        #[property(get, set)]
        sound: Cell<bool>,
        #[property(get, set)]
        show_move_values: Cell<bool>,
        #[property(get, set)]
        style: RefCell<String>,
        #[property(get, set)]
        language: RefCell<String>,
        #[property(get, set)]
        window_width: Cell<i32>,
        #[property(get, set)]
        window_height: Cell<i32>,
        #[property(get, set)]
        window_maximized: Cell<bool>,
        pub(super) settings: OnceCell<gio::Settings>,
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

impl Default for Preferences {
    fn default() -> Self {
        Self::stored_in(&settings::file())
    }
}

impl Preferences {
    pub fn stored_in(file: &Path) -> Self {
        let preferences: Self = glib::Object::new();
        let properties = preferences.list_properties();
        let keys: Vec<_> = properties.iter().map(glib::ParamSpec::name).collect();
        if let Some(settings) = settings::open(file, &keys) {
            for key in keys {
                settings.bind(key, &preferences, key).build();
            }
            preferences.imp().settings.get_or_init(|| settings);
        }
        preferences
    }

    pub fn terms(&self) -> Terms {
        Terms {
            mark: self.mark().parse().unwrap_or_default(),
            order: Order {
                first_move: self.first_move().parse().unwrap_or_default(),
                later_games: self.later_games().parse().unwrap_or_default(),
            },
        }
    }

    /// A typed name, or an empty one for the default. The file may have been edited by hand.
    pub fn name(&self, key: NameKey) -> String {
        name::clean(&self.property::<String>(key.name()))
    }

    pub fn rename(&self, key: NameKey, typed: &str) {
        self.change(key.name(), &name::clean(typed));
    }

    /// Sets a preference only if it differs, since each change is a write and may restart a game.
    pub fn change<T>(&self, key: &str, value: &T)
    where
        T: ToValue + PartialEq + for<'a> glib::value::FromValue<'a> + 'static,
    {
        if self.property::<T>(key) != *value {
            self.set_property(key, value);
        }
    }
}
