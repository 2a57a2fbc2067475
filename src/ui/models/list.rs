use std::marker::PhantomData;

use glib::BoxedAnyObject;
use gtk::{gio, prelude::*};

/// A list model of plain values.
pub struct List<T>(gio::ListStore, PhantomData<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(gio::ListStore::new::<BoxedAnyObject>(), PhantomData)
    }
}

impl<T: Clone + PartialEq + 'static> List<T> {
    pub fn model(&self) -> gio::ListModel {
        self.0.clone().upcast()
    }

    /// The value in an item of [`Self::model`].
    pub fn value(item: &glib::Object) -> T {
        let item = item.downcast_ref::<BoxedAnyObject>();
        item.expect("only a `List` fills its model")
            .borrow::<T>()
            .clone()
    }

    /// Keeps the items up to the first that differs, so that their widgets stay.
    pub fn replace(&self, values: impl IntoIterator<Item = T>) {
        let present = self.0.snapshot();
        let values: Vec<_> = values.into_iter().collect();
        let pairs = present.iter().zip(&values);
        let kept = pairs
            .take_while(|&(item, new)| Self::value(item) == *new)
            .count();
        let added: Vec<_> = values
            .into_iter()
            .skip(kept)
            .map(BoxedAnyObject::new)
            .collect();
        if kept < present.len() || !added.is_empty() {
            self.0
                .splice(kept as u32, (present.len() - kept) as u32, &added);
        }
    }
}
