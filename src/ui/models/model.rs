//! The base class of the models, and how an object follows another's signals.

use std::{cell::RefCell, collections::HashMap, sync::LazyLock};

use glib::{
    EnumValue, ParamFlags, RustClosure, Value,
    prelude::*,
    subclass::{Signal, prelude::*},
    value::FromValue,
};

use super::{BoardState, Chart, ClockValue, CrownCount, TilesValue};
use crate::ui::text::Phrase;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Model {
        /// The value that each read-only property had when it was last notified.
        pub(super) published: RefCell<HashMap<glib::ParamSpec, Value>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Model {
        const NAME: &str = "XoModel";
        const ABSTRACT: bool = true;
        type Type = super::Model;
    }

    impl ObjectImpl for Model {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// An object whose read-only properties are worked out from its state.
    pub struct Model(ObjectSubclass<imp::Model>);
}

pub trait ModelImpl: ObjectImpl + ObjectSubclass<Type: IsA<Model>> {}

// SAFETY: `Model` adds nothing to its parent's class struct.
unsafe impl<T: ModelImpl> IsSubclassable<T> for Model {}

pub trait ModelExt: IsA<Model> + IsA<glib::Object> {
    /// Call this after a change of the state. It notifies each read-only property that has a new
    /// value, and then emits `changed`.
    fn publish(&self) {
        let published = &self.upcast_ref::<Model>().imp().published;
        for property in self.list_properties() {
            if !property.flags().contains(ParamFlags::WRITABLE) {
                let value = self.property_value(property.name());
                let before = published
                    .borrow_mut()
                    .insert(property.clone(), value.clone());
                if !before.is_some_and(|before| are_equal(&before, &value)) {
                    self.notify_by_pspec(&property);
                }
            }
        }
        self.emit_by_name::<()>("changed", &[]);
    }

    /// Calls `respond` for `follower` after each change, for as long as it lives.
    fn connect_changed<F: IsA<glib::Object>>(&self, follower: &F, respond: impl Fn(&F) + 'static) {
        connect_weakly(self, "changed", follower, move |follower, _| {
            respond(follower);
        });
    }
}

impl<M: IsA<Model> + IsA<glib::Object>> ModelExt for M {}

/// Connects to `signal` for as long as `follower` lives. `respond` gets the signal's arguments.
pub fn connect_weakly<F: IsA<glib::Object>>(
    emitter: &impl IsA<glib::Object>,
    signal: &str,
    follower: &F,
    respond: impl Fn(&F, &[Value]) + 'static,
) {
    let weak = follower.downgrade();
    let handler = RustClosure::new_local(move |values| {
        if let Some(follower) = weak.upgrade() {
            respond(&follower, &values[1..]);
        }
        None
    });
    follower.watch_closure(&handler);
    emitter.connect_closure(signal, false, handler);
}

/// The one argument of a signal, whose declaration has fixed its type.
pub fn argument<'a, T: FromValue<'a>>(arguments: &'a [Value]) -> T {
    arguments[0].get().expect("the signal declares this type")
}

/// GLib cannot compare boxed values, so their types are listed here.
fn are_equal(one: &Value, other: &Value) -> bool {
    fn both<T: for<'a> FromValue<'a> + PartialEq>(one: &Value, other: &Value) -> Option<bool> {
        Some(one.get::<T>().ok()? == other.get::<T>().ok()?)
    }
    let choice = |value| EnumValue::from_value(value).map(|(_, choice)| choice.value());
    let comparisons = [
        both::<bool>,
        both::<u8>,
        both::<u32>,
        both::<f64>,
        both::<Option<String>>,
        both::<Option<glib::Object>>,
        both::<BoardState>,
        both::<Chart>,
        both::<ClockValue>,
        both::<CrownCount>,
        both::<Phrase>,
        both::<TilesValue>,
    ];
    let answer = comparisons.iter().find_map(|compare| compare(one, other));
    let answer = answer.or_else(|| Some(choice(one)? == choice(other)?));
    debug_assert!(answer.is_some(), "add {} to the list", one.type_());
    answer.unwrap_or(false)
}
