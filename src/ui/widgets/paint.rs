//! Drawing with cairo, in a square that runs from 0 to 1.

use std::f64::consts::{FRAC_PI_2, TAU};

use gtk::{
    cairo::{self, Context},
    gdk::{self, RGBA},
    graphene,
    prelude::*,
};
use xo_core::rules::Mark;

use crate::config::PACKAGE;

const CAIRO_PIXELS: gdk::MemoryFormat = if cfg!(target_endian = "little") {
    gdk::MemoryFormat::B8g8r8a8Premultiplied
} else {
    gdk::MemoryFormat::A8r8g8b8Premultiplied
};

pub type Painted = Result<(), cairo::Error>;

/// Paints in the largest square that fits in the middle of `widget`.
pub fn in_unit_square(
    widget: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    paint: impl FnOnce(&Context) -> Painted,
) {
    let (width, height) = (f64::from(widget.width()), f64::from(widget.height()));
    let edge = width.min(height);
    in_pixels(widget, snapshot, |cairo| {
        cairo.translate((width - edge) / 2.0, (height - edge) / 2.0);
        cairo.scale(edge, edge);
        paint(cairo)
    });
}

/// Paints in a square with its corner at the origin.
pub fn in_square(snapshot: &gtk::Snapshot, edge: f32, paint: impl FnOnce(&Context) -> Painted) {
    if edge > 0.0 {
        let cairo = snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, edge, edge));
        cairo.scale(edge.into(), edge.into());
        report(paint(&cairo));
    }
}

/// As [`in_unit_square`], for a square widget. GTK replays cairo's strokes for every frame, which
/// a list of detailed pictures could not afford, so this keeps the pixels.
pub fn as_picture(
    widget: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    paint: impl FnOnce(&Context) -> Painted,
) {
    let edge = widget.width().min(widget.height());
    let pixels = edge * widget.scale_factor();
    let draw = || {
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, pixels, pixels).ok()?;
        let cairo = Context::new(&surface).ok()?;
        cairo.scale(pixels.into(), pixels.into());
        report(paint(&cairo));
        drop(cairo);
        let stride = surface.stride() as usize;
        let bytes = glib::Bytes::from_owned(surface.take_data().ok()?);
        Some(gdk::MemoryTexture::new(
            pixels,
            pixels,
            CAIRO_PIXELS,
            &bytes,
            stride,
        ))
    };
    if let Some(texture) = (pixels > 0).then(draw).flatten() {
        snapshot.append_texture(
            &texture,
            &graphene::Rect::new(0.0, 0.0, edge as f32, edge as f32),
        );
    }
}

/// Paints all over `widget`, in its own pixels.
pub fn in_pixels(
    widget: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    paint: impl FnOnce(&Context) -> Painted,
) {
    let bounds = graphene::Rect::new(0.0, 0.0, widget.width() as f32, widget.height() as f32);
    if bounds.area() > 0.0 {
        report(paint(&snapshot.append_cairo(&bounds)));
    }
}

pub fn report(painted: Painted) {
    if let Err(error) = painted {
        glib::g_warning!(PACKAGE, "Drawing failed: {error}");
    }
}

/// Scales about the centre.
pub fn zoom(cairo: &Context, factor: f64) {
    cairo.translate((1.0 - factor) / 2.0, (1.0 - factor) / 2.0);
    cairo.scale(factor, factor);
}

/// Draws the first part of a mark's strokes, from none at 0 to all at 1.
pub fn mark(cairo: &Context, mark: Mark, colour: RGBA, progress: f64) -> Painted {
    const REACH: f64 = 0.205;
    const RADIUS: f64 = 0.232;
    match mark {
        Mark::X => {
            for (lean, drawn) in [(1.0, 2.0 * progress), (-1.0, 2.0 * progress - 1.0)] {
                if drawn > 0.0 {
                    let length = 2.0 * REACH * drawn.min(1.0);
                    cairo.move_to(0.5 - lean * REACH, 0.5 - REACH);
                    cairo.rel_line_to(lean * length, length);
                }
            }
        }
        Mark::O => cairo.arc_negative(0.5, 0.5, RADIUS, -FRAC_PI_2, -FRAC_PI_2 - TAU * progress),
    }
    stroke(cairo, colour, 0.122)
}

/// A mark that is about to vanish: dotted, for those who cannot tell by a fainter colour.
pub fn fading_mark(cairo: &Context, faded: Mark, colour: RGBA) -> Painted {
    cairo.set_dash(&[0.001, 0.1435], 0.0);
    mark(cairo, faded, colour.with_alpha(0.85), 1.0)
}

pub fn crown(cairo: &Context, colour: RGBA) -> Painted {
    let corners = [
        (0.07, 0.27),
        (0.31, 0.48),
        (0.5, 0.15),
        (0.69, 0.48),
        (0.93, 0.27),
        (0.82, 0.83),
        (0.18, 0.83),
    ];
    rounded_polygon(cairo, corners, colour)
}

pub fn star(cairo: &Context, colour: RGBA) -> Painted {
    let corners = (0..10).map(|index| {
        let angle = TAU * f64::from(index) / 10.0;
        let radius = if index % 2 == 0 { 0.46 } else { 0.23 };
        (0.5 + radius * angle.sin(), 0.54 - radius * angle.cos())
    });
    rounded_polygon(cairo, corners, colour)
}

pub fn tick(cairo: &Context, colour: RGBA) -> Painted {
    for (x, y) in [(0.2, 0.54), (0.42, 0.74), (0.8, 0.3)] {
        cairo.line_to(x, y);
    }
    stroke(cairo, colour, 0.16)
}

pub fn dash(cairo: &Context, colour: RGBA) -> Painted {
    cairo.move_to(0.25, 0.5);
    cairo.line_to(0.75, 0.5);
    stroke(cairo, colour, 0.16)
}

fn rounded_polygon(
    cairo: &Context,
    corners: impl IntoIterator<Item = (f64, f64)>,
    colour: RGBA,
) -> Painted {
    for (x, y) in corners {
        cairo.line_to(x, y);
    }
    cairo.close_path();
    cairo.set_source_color(&colour);
    cairo.fill_preserve()?;
    cairo.set_line_join(cairo::LineJoin::Round);
    stroke(cairo, colour, 0.1)
}

/// Strokes the path with round ends.
pub fn stroke(cairo: &Context, colour: RGBA, width: f64) -> Painted {
    cairo.set_source_color(&colour);
    cairo.set_line_width(width);
    cairo.set_line_cap(cairo::LineCap::Round);
    cairo.stroke()
}

/// Fills the square, with rounded corners.
pub fn tile(cairo: &Context, colour: RGBA, radius: f64) -> Painted {
    let far = 1.0 - radius;
    for (quarter, (x, y)) in (0..).zip([(far, far), (radius, far), (radius, radius), (far, radius)])
    {
        let angle = f64::from(quarter) * FRAC_PI_2;
        cairo.arc(x, y, radius, angle, angle + FRAC_PI_2);
    }
    cairo.set_source_color(&colour);
    cairo.fill()
}

/// Writes `text` centred on a point, in a font that is `pixels` high.
pub fn text(
    widget: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    text: &str,
    centre: (f32, f32),
    pixels: f32,
    colour: RGBA,
) {
    let layout = widget.create_pango_layout(Some(text));
    let mut font = gtk::pango::FontDescription::new();
    font.set_absolute_size(f64::from(pixels.max(1.0)) * f64::from(gtk::pango::SCALE));
    layout.set_font_description(Some(&font));
    let (width, height) = layout.pixel_size();
    snapshot.save();
    let corner = (
        centre.0 - width as f32 / 2.0,
        centre.1 - height as f32 / 2.0,
    );
    snapshot.translate(&graphene::Point::new(corner.0.round(), corner.1.round()));
    snapshot.append_layout(&layout, &colour);
    snapshot.restore();
}
