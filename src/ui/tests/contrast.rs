//! Text and marks against what is painted behind them, read from the pixels of every page.

use adw::prelude::*;
use gtk::graphene::Rect;
use xo_core::{play::Opponent, rules::Variant};

use super::{
    pixels::{Picture, luminance},
    rig::*,
};
use crate::ui::{board::GameButton, widgets::Stars};

const STYLES: [&str; 2] = ["prefer-light", "prefer-dark"];

fn is_in_view(label: &gtk::Label) -> bool {
    let is_inside = |frame: gtk::Widget| {
        let [outer, inner] =
            [&frame, label.upcast_ref()].map(|widget| widget.compute_bounds(&frame));
        outer.unwrap().contains_rect(&inner.unwrap())
    };
    let ancestors = std::iter::successors(label.parent(), WidgetExt::parent);
    let mut scrollers = ancestors.filter(ObjectExt::is::<gtk::ScrolledWindow>);
    label.is_mapped() && label.text().chars().any(char::is_alphanumeric) && scrollers.all(is_inside)
}

/// The texts under 4.5:1 and the marks under 3:1. Those beside a winning line fade on purpose.
fn faint_parts(native: &(impl IsA<gtk::Native> + IsA<gtk::Widget>)) -> Vec<String> {
    // With no window manager no window is active, and an inactive one is dimmed.
    native
        .root()
        .unwrap()
        .unset_state_flags(gtk::StateFlags::BACKDROP);
    settle(native);
    let picture = Picture::of(native);
    let bounds = |widget: &gtk::Widget| widget.compute_bounds(native).unwrap();
    let mut labels = all::<gtk::Label>(native);
    labels.retain(|label| is_in_view(label) && label.is_sensitive());
    assert!(labels.len() > 1);
    let texts = labels
        .iter()
        .map(|label| (label.text().to_string(), bounds(label.upcast_ref()), 4.5));

    // A finished lesson's stars lie over the board.
    let is_result = |stars: &Stars| stars.is_mapped() && stars.has_css_class("result");
    let is_board_hidden = all::<Stars>(native).iter().any(is_result);
    let mut cells = all::<GameButton>(native);
    cells.retain(|cell| {
        cell.is_mapped()
            && !is_board_hidden
            && cell.is_active()
            && !cell.has_css_class("faded")
            && !cell.has_css_class("covered")
    });
    let marks = cells.iter().map(|cell| {
        let area = bounds(cell.upcast_ref());
        let inset = 0.12 * cell.width() as f32;
        (
            format!("{:?}", cell.css_classes()),
            area.inset_r(inset, inset),
            3.0,
        )
    });
    // The advised mark is faint on purpose, so its ring must stand out.
    let advised = all::<GameButton>(native).into_iter();
    let rings = advised
        .filter(|cell| cell.is_mapped() && cell.has_css_class("advised"))
        .map(|cell| {
            let area = bounds(cell.upcast_ref());
            let left_edge = Rect::new(area.x(), area.y() + area.height() / 4.0, 9.0, 1.0);
            ("the advised cell".to_owned(), left_edge, 3.0)
        });
    let fault = |(name, area, least)| {
        let ratio = picture.contrast(&area);
        (ratio < least).then(|| format!("{name} at {ratio:.1}:1"))
    };
    texts.chain(marks).chain(rings).filter_map(fault).collect()
}

fn expect_nothing_faint() {
    set_animations(false);
    let rig = Rig::against(Opponent::Human);
    let mut found = Vec::new();
    rig.tour(|name, window| {
        found.extend(
            faint_parts(window)
                .iter()
                .map(|part| format!("{name}: {part}")),
        );
    });
    for (variant, moves) in [
        (Variant::ThreeMarks, "a1 b1 a2 b2 c3 c1"),
        (Variant::Ultimate, "e5 d4 b2 e4 e2 f4"),
    ] {
        rig.choose_variant(variant);
        rig.click(moves);
        found.extend(faint_parts(&rig.window));
    }
    for (class, index) in [("title-button", 0), ("name", 1), ("main-menu", 0)] {
        let popover = rig.pop_up(class, index);
        found.extend(faint_parts(&popover));
        popover.popdown();
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn nothing_is_faint_in_the_light_or_the_dark_style() {
    on_screen_with("ADW_DEBUG_COLOR_SCHEME", &STYLES, || {
        let is_dark = std::env::var("ADW_DEBUG_COLOR_SCHEME").unwrap() == "prefer-dark";
        assert_eq!(adw::StyleManager::default().is_dark(), is_dark);
        expect_nothing_faint();
    });
}

#[test]
fn nothing_is_faint_in_high_contrast() {
    on_screen_with("ADW_DEBUG_HIGH_CONTRAST", &["1"], || {
        assert!(adw::StyleManager::default().is_high_contrast());
        expect_nothing_faint();
    });
}

#[test]
fn a_dark_gtk_theme_gets_the_dark_colours() {
    on_screen_with("GTK_THEME", &["Adwaita:dark"], || {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b2");
        assert_eq!(faint_parts(&rig.window), [""; 0]);
        assert!(luminance(Picture::of(&rig.window).ground(&rig.button("c3"))) < 0.1);
    });
}

#[test]
fn with_no_compositor_a_popover_is_one_opaque_surface() {
    on_screen_with("ADW_DEBUG_COLOR_SCHEME", &STYLES, || {
        let rig = Rig::against(Opponent::Human);
        assert!(!WidgetExt::display(&rig.window).is_composited());
        for (class, index) in [
            ("title-button", 0),
            ("name", 0),
            ("name", 1),
            ("bare", 1),
            ("main-menu", 0),
        ] {
            let popover = rig.pop_up(class, index);
            let picture = Picture::of(&popover);
            let surface = popover.surface().unwrap();
            let painted = popover.compute_bounds(&popover).unwrap();
            // Whatever of the surface is not painted shows as black.
            assert_eq!(
                (surface.width(), surface.height()),
                (painted.width() as i32, painted.height() as i32),
                "{class}"
            );
            assert!(
                picture
                    .colours_of(&popover)
                    .keys()
                    .all(|colour| colour >> 24 == 0xFF),
                "{class}"
            );
            let rim = Rect::new(2.0, 10.0, 1.0, 1.0);
            for list in all::<gtk::ListBox>(&popover)
                .iter()
                .filter(|list| list.is_mapped())
            {
                assert!(
                    picture.colours(&rim).contains_key(&picture.ground(list)),
                    "{class}"
                );
            }
            popover.popdown();
        }
    });
}
