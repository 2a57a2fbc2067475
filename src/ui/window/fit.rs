use std::{cell::Cell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{Orientation, gsk};

use crate::ui::tree::{self, set_class};

/// The percentages that the style sheet has a `zoom-` class for.
const ZOOMS: [i32; 4] = [125, 150, 200, 300];
/// The font size that the sizes below assume, in pixels.
const USUAL_EM: f32 = 14.67;
/// Type grows in a window that is larger than this.
const ROOMY_WIDE: (f32, f32) = (880.0, 690.0);
const ROOMY_NARROW: (f32, f32) = (500.0, 760.0);
/// A window lower than this has smaller controls.
const LOW_HEIGHT: f32 = 570.0;
/// What two cards need beside a board that takes most of the height.
const SMALL_CARDS_WIDTH: f32 = 280.0;
const USUAL_CARDS_WIDTH: f32 = 420.0;

/// What a window of some width has beside a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Breadth {
    /// Nothing: the cards go above it.
    Narrow,
    /// Small cards.
    Snug,
    #[default]
    Wide,
    /// Large cards, as on a projector.
    Broad,
}

/// How a window of some size arranges its pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    breadth: Breadth,
    is_low: bool,
    zoom: Option<i32>,
}

impl Arrangement {
    fn new(width: i32, height: i32, em: f32) -> Self {
        let [width, height] = [width, height].map(|pixels| pixels as f32 * USUAL_EM / em);
        let beside = (width - 0.7 * height) / (height / ROOMY_WIDE.1).max(1.0);
        let breadth = match beside {
            ..SMALL_CARDS_WIDTH if width < 1.25 * height => Breadth::Narrow,
            ..USUAL_CARDS_WIDTH => Breadth::Snug,
            _ if width > 1.6 * height && height > ROOMY_WIDE.1 => Breadth::Broad,
            _ => Breadth::Wide,
        };
        let roomy = if breadth == Breadth::Narrow {
            ROOMY_NARROW
        } else {
            ROOMY_WIDE
        };
        let percent = 100.0 * (width / roomy.0).min(height / roomy.1);
        Self {
            breadth,
            is_low: height < LOW_HEIGHT,
            zoom: ZOOMS
                .into_iter()
                .rfind(|&zoom| zoom as f32 <= percent + 4.0),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Fit)]
    pub struct Fit {
        #[property(get = |this: &Self| this.arrangement.get().breadth == Breadth::Narrow)]
        is_narrow: PhantomData<bool>,
        pub(super) arrangement: Cell<Arrangement>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Fit {
        const NAME: &str = "XoFit";
        type Type = super::Fit;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("fit");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Fit {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_layout_manager(None::<gtk::LayoutManager>);
        }
    }

    impl WidgetImpl for Fit {
        fn measure(&self, _: Orientation, _: i32) -> (i32, i32, i32, i32) {
            (0, 0, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let fit = self.obj();
            if Arrangement::new(width, height, tree::em(&*fit)) != self.arrangement.get() {
                // Widgets may not change in mid-layout.
                let fit = fit.clone();
                glib::MainContext::default()
                    .spawn_local(async move { fit.arrange_for(fit.width(), fit.height()) });
            }
            let Some(child) = fit.child() else { return };
            let least_width = child.measure(Orientation::Horizontal, -1).0.max(width);
            let least_height = child
                .measure(Orientation::Vertical, least_width)
                .0
                .max(height);
            let scale =
                (width as f32 / least_width as f32).min(height as f32 / least_height as f32);
            let [inner_width, inner_height] = [(width, least_width), (height, least_height)]
                .map(|(has, least)| ((has as f32 / scale) as i32).max(least));
            let transform = (scale < 1.0).then(|| gsk::Transform::new().scale(scale, scale));
            child.allocate(inner_width, inner_height, -1, transform);
        }
    }

    impl BinImpl for Fit {}
}

glib::wrapper! {
    /// Arranges the window for its size, by the classes `narrow`, `snug`, `broad`, `low`,
    /// `zoomed` and `zoom-PERCENT`.
    ///
    /// It asks for no room. What does not fit even so, as with very large text, is scaled down.
    pub struct Fit(ObjectSubclass<imp::Fit>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Fit {
    pub fn arrange_for(&self, width: i32, height: i32) {
        let arrangement = Arrangement::new(width, height, tree::em(self));
        for (class, breadth) in [
            ("narrow", Breadth::Narrow),
            ("snug", Breadth::Snug),
            ("broad", Breadth::Broad),
        ] {
            set_class(self, class, arrangement.breadth == breadth);
        }
        set_class(self, "low", arrangement.is_low);
        set_class(self, "zoomed", arrangement.zoom.is_some());
        for zoom in ZOOMS {
            set_class(
                self,
                &format!("zoom-{zoom}"),
                arrangement.zoom == Some(zoom),
            );
        }
        if self.imp().arrangement.replace(arrangement) != arrangement {
            self.notify_is_narrow();
        }
    }
}
