use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use super::paint;
use crate::ui::compat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoEmblemShape")]
pub enum EmblemShape {
    #[default]
    Crown,
    Star,
    Tick,
    Dash,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Emblem)]
    pub struct Emblem {
        #[property(get, construct_only, builder(EmblemShape::default()))]
        pub(super) shape: Cell<EmblemShape>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Emblem {
        const NAME: &str = "XoEmblem";
        type Type = super::Emblem;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("emblem");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Emblem {}

    impl WidgetImpl for Emblem {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let colour = compat::foreground(&*self.obj());
            paint::in_unit_square(&*self.obj(), snapshot, |cairo| match self.shape.get() {
                EmblemShape::Crown => paint::crown(cairo, colour),
                EmblemShape::Star => paint::star(cairo, colour),
                EmblemShape::Tick => paint::tick(cairo, colour),
                EmblemShape::Dash => paint::dash(cairo, colour),
            });
        }
    }
}

glib::wrapper! {
    /// A crown, a star, a tick or a dash, in the colour and size that the style sheet gives it.
    pub struct Emblem(ObjectSubclass<imp::Emblem>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Emblem {
    pub fn new(shape: EmblemShape) -> Self {
        glib::Object::builder().property("shape", shape).build()
    }

    /// `content` with an emblem over its right corner, at the top or the bottom as `side` says.
    pub fn on_corner(
        shape: EmblemShape,
        side: gtk::Align,
        content: &impl IsA<gtk::Widget>,
    ) -> gtk::Overlay {
        let emblem = Self::new(shape);
        let overlay = gtk::Overlay::builder().child(content).build();
        emblem.set_halign(gtk::Align::End);
        emblem.set_valign(side);
        overlay.add_overlay(&emblem);
        overlay
    }
}
