//! A sheet of paper to draw on, measured in points.

use gtk::{
    cairo,
    gdk::{self, RGBA},
    graphene::{Point, Rect},
    gsk, pango,
    prelude::*,
};

use crate::ui::widgets::paint;

// Paper is white whatever the window's style, so these are not in the style sheet.
pub const INK: RGBA = RGBA::new(0.18, 0.17, 0.21, 1.0);
pub const QUIET: RGBA = RGBA::new(0.37, 0.36, 0.4, 1.0);
pub const OUTLINE: RGBA = RGBA::new(0.72, 0.7, 0.67, 1.0);
pub const GOLD: RGBA = RGBA::new(0.9, 0.65, 0.04, 1.0);

/// A face is drawn from its SVG at 288 dots to the inch.
const DOTS_PER_POINT: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Type {
    pub points: f32,
    pub is_bold: bool,
    pub colour: RGBA,
    pub is_centred: bool,
}

pub struct Sheet<'a> {
    context: &'a gtk::PrintContext,
    snapshot: gtk::Snapshot,
}

impl<'a> Sheet<'a> {
    pub fn new(context: &'a gtk::PrintContext) -> Self {
        Self {
            context,
            snapshot: gtk::Snapshot::new(),
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(
            0.0,
            0.0,
            self.context.width() as f32,
            self.context.height() as f32,
        )
    }

    /// Writes `text` midway between the top and the bottom of `area`. It wraps between words, and is
    /// cut at its end if the area cannot hold it.
    pub fn write(&self, text: &str, area: Rect, style: Type) {
        let units = |points: f32| (points * pango::SCALE as f32) as i32;
        let interface_font = gtk::Settings::default().and_then(|settings| settings.gtk_font_name());
        let mut font = pango::FontDescription::from_string(&interface_font.unwrap_or_default());
        font.set_absolute_size(units(style.points).into());
        font.set_weight(if style.is_bold {
            pango::Weight::Bold
        } else {
            pango::Weight::Normal
        });
        let layout = self.context.create_pango_layout();
        layout.set_font_description(Some(&font));
        layout.set_text(text);
        layout.set_width(units(area.width()));
        layout.set_height(units(area.height()));
        layout.set_ellipsize(pango::EllipsizeMode::End);
        layout.set_alignment(if style.is_centred {
            pango::Alignment::Center
        } else {
            pango::Alignment::Left
        });
        self.snapshot.save();
        self.snapshot.translate(&Point::new(
            area.x(),
            area.center().y() - layout.pixel_size().1 as f32 / 2.0,
        ));
        self.snapshot.append_layout(&layout, &style.colour);
        self.snapshot.restore();
    }

    pub fn face(&self, icon: &str, area: Rect) {
        let Some(display) = gdk::Display::default() else {
            return;
        };
        let dots = area.width() * DOTS_PER_POINT;
        let picture = gtk::IconTheme::for_display(&display).lookup_icon(
            icon,
            &[],
            dots as i32,
            1,
            gtk::TextDirection::Ltr,
            gtk::IconLookupFlags::empty(),
        );
        self.snapshot.save();
        self.snapshot.translate(&area.top_left());
        self.snapshot
            .scale(DOTS_PER_POINT.recip(), DOTS_PER_POINT.recip());
        picture.snapshot(&self.snapshot, dots.into(), dots.into());
        self.snapshot.restore();
    }

    pub fn frame(&self, area: Rect, radius: f32, width: f32, colour: RGBA) {
        self.snapshot.append_border(
            &gsk::RoundedRect::from_rect(area, radius),
            &[width; 4],
            &[colour; 4],
        );
    }

    /// Draws a shape such as [`paint::crown`] in the square `area`.
    pub fn emblem(&self, area: Rect, shape: fn(&cairo::Context, RGBA) -> paint::Painted) {
        let cairo = self.context.cairo_context();
        let matrix = cairo.matrix();
        cairo.translate(area.x().into(), area.y().into());
        cairo.scale(area.width().into(), area.height().into());
        paint::report(shape(&cairo, GOLD));
        cairo.set_matrix(matrix);
    }

    pub fn finish(self) {
        if let Some(node) = self.snapshot.to_node() {
            node.draw(&self.context.cairo_context());
        }
    }
}
