use std::{cell::Cell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use gtk::graphene::Point;

use super::paint;
use crate::ui::{compat, models::Portrait};

/// The size of the crown, as a fraction of the face.
const CROWN_SIZE: f32 = 0.44;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Avatar)]
    pub struct Avatar {
        #[property(get = |this: &Self| this.image.icon_name().unwrap_or_default().into(), set = |this: &Self, icon: String| this.set_face(&icon))]
        face: PhantomData<String>,
        #[property(get, set = Self::set_wears_crown)]
        pub(super) wears_crown: Cell<bool>,
        pub(super) image: gtk::Image,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Avatar {
        const NAME: &str = "XoAvatar";
        type Type = super::Avatar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("face");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Avatar {
        fn constructed(&self) {
            self.parent_constructed();
            self.image
                .set_accessible_role(gtk::AccessibleRole::Presentation);
            let avatar = self.obj();
            avatar.set_child(Some(&self.image));
            avatar.set_halign(gtk::Align::Center);
            avatar.set_valign(gtk::Align::Center);
        }
    }

    impl WidgetImpl for Avatar {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.parent_snapshot(snapshot);
            if self.wears_crown.get() {
                let avatar = self.obj();
                let edge = self.image.width() as f32;
                snapshot.save();
                // Cairo tilts the crown, since the GL renderer would leave its edges jagged.
                let size = CROWN_SIZE * edge;
                snapshot.translate(&Point::new(
                    0.03 * edge - 0.25 * size,
                    -0.06 * edge - 0.5 * size,
                ));
                paint::in_square(snapshot, 2.0 * size, |cairo| {
                    cairo.translate(0.125, 0.25);
                    cairo.scale(0.5, 0.5);
                    cairo.rotate(-20_f64.to_radians());
                    paint::crown(cairo, compat::named_color(&*avatar, "gold_edge"))?;
                    paint::zoom(cairo, 0.8);
                    paint::crown(cairo, compat::named_color(&*avatar, "badge"))
                });
                snapshot.restore();
            }
        }
    }

    impl BinImpl for Avatar {}

    impl Avatar {
        /// An image would load its icon again even if that is the same.
        fn set_face(&self, icon: &str) {
            if self.obj().face() != icon {
                self.image.set_icon_name(Some(icon));
            }
        }

        fn set_wears_crown(&self, wears_crown: bool) {
            if self.wears_crown.replace(wears_crown) != wears_crown {
                self.obj().queue_draw();
            }
        }
    }
}

glib::wrapper! {
    /// A face, with the champion's crown on it.
    pub struct Avatar(ObjectSubclass<imp::Avatar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Avatar {
    pub fn of(portrait: &Portrait) -> Self {
        let avatar: Self = glib::Object::new();
        avatar.portray(portrait);
        avatar
    }

    pub fn portray(&self, portrait: &Portrait) {
        self.set_face(portrait.face.as_str());
        self.set_wears_crown(portrait.wears_crown);
    }
}
