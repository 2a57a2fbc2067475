//! Reading what a window has painted.

use std::collections::HashMap;

use adw::prelude::*;
use gtk::graphene::Rect;

/// Enough for a thin stroke to cover whole pixels.
const ZOOM: f32 = 3.0;

/// As 0xAARRGGBB.
pub type Colour = u32;

pub fn luminance(colour: Colour) -> f32 {
    let [_, red, green, blue] = colour
        .to_be_bytes()
        .map(|byte| match f32::from(byte) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// A window or a popover, as it is painted now.
pub struct Picture {
    native: gtk::Native,
    scene: gtk::gsk::RenderNode,
}

impl Picture {
    pub fn of(native: &impl IsA<gtk::Native>) -> Self {
        let native = native.as_ref().clone();
        let snapshot = gtk::Snapshot::new();
        let whole = native.compute_bounds(&native).unwrap();
        snapshot.scale(ZOOM, ZOOM);
        snapshot.translate(&whole.top_left());
        gtk::WidgetPaintable::new(Some(&native)).snapshot(
            &snapshot,
            whole.width().into(),
            whole.height().into(),
        );
        Self {
            native,
            scene: snapshot.to_node().unwrap(),
        }
    }

    /// How many pixels of each colour there are in a part.
    pub fn colours(&self, part: &Rect) -> HashMap<Colour, usize> {
        let texture = self
            .native
            .renderer()
            .unwrap()
            .render_texture(&self.scene, Some(&part.scale(ZOOM, ZOOM)));
        let stride = 4 * texture.width() as usize;
        let mut bytes = vec![0; stride * texture.height() as usize];
        texture.download(&mut bytes, stride);
        let mut counts = HashMap::new();
        for run in bytes.as_chunks().0.chunk_by(PartialEq::eq) {
            *counts.entry(Colour::from_ne_bytes(run[0])).or_default() += run.len();
        }
        counts
    }

    pub fn colours_of(&self, widget: &impl IsA<gtk::Widget>) -> HashMap<Colour, usize> {
        self.colours(&widget.compute_bounds(&self.native).unwrap())
    }

    /// The commonest colour of `widget`.
    pub fn ground(&self, widget: &impl IsA<gtk::Widget>) -> Colour {
        commonest(&self.colours_of(widget))
    }

    /// The ratio of WCAG 2 between the commonest colour in a part and the one farthest from that.
    pub fn contrast(&self, part: &Rect) -> f32 {
        let colours = self.colours(part);
        let ground = luminance(commonest(&colours)) + 0.05;
        let against_ground = |ink: f32| ink.max(ground) / ink.min(ground);
        colours
            .keys()
            .map(|&ink| against_ground(luminance(ink) + 0.05))
            .fold(1.0, f32::max)
    }
}

fn commonest(colours: &HashMap<Colour, usize>) -> Colour {
    *colours.iter().max_by_key(|(_, count)| **count).unwrap().0
}
