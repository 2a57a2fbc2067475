//! Every page at every kind of size, in every language, and with large text.

use std::fs;

use gtk::{pango, prelude::*};
use strum::IntoEnumIterator;
use xo_core::{
    play::{Computer, Opponent},
    rules::Variant,
};

use super::{mnemonics, rig::*};
use crate::ui::{
    pages::Page,
    text,
    tree::{children, em},
};

const BEGINNER: Opponent = Opponent::Computer(Computer::Beginner);
const THREE_BUTTONS: &str = ":minimize,maximize,close";

/// GNOME's Large Text setting is 125 percent.
fn set_desktop(text_percent: i32, window_buttons: &str) {
    let settings = gtk::Settings::default().unwrap();
    settings.set_gtk_font_name(Some("Cantarell 11"));
    settings.set_gtk_xft_dpi(96 * 1024 * text_percent / 100);
    settings.set_gtk_decoration_layout(Some(window_buttons));
    set_animations(false);
}

/// How large the window draws its content: under 1 where that did not fit.
fn scale(window: &gtk::Window) -> f32 {
    let bar = all::<gtk::WindowHandle>(window).remove(0);
    bar.compute_bounds(window).unwrap().width() / bar.compute_bounds(&bar).unwrap().width()
}

/// What is cut short, sticks out of `window`, or lies on something else.
fn misfits(window: &gtk::Window) -> Vec<String> {
    let bounds = |widget: &gtk::Widget| widget.compute_bounds(window).unwrap();
    let whole = bounds(window.upcast_ref()).inset_r(-1.0, -1.0);
    let scroller = |widget: &gtk::Widget| {
        widget
            .ancestor(gtk::ScrolledWindow::static_type())
            .and_downcast::<gtk::ScrolledWindow>()
    };
    // A class list's cells are the one thing that may scroll sideways.
    let is_in_table = |scroller: &gtk::ScrolledWindow| {
        scroller.vscrollbar_policy() == gtk::PolicyType::Never
            && scroller.hscrollbar_policy() == gtk::PolicyType::External
    };
    let mut found = Vec::new();
    for widget in all::<gtk::Widget>(window).iter().filter(|widget| {
        widget.is_mapped() && (widget.is::<gtk::Label>() || widget.is::<gtk::Button>())
    }) {
        let area = bounds(widget);
        let is_inside = whole.contains_rect(&area)
            || scroller(widget).is_some_and(|scroller| {
                is_in_table(&scroller) || area.top_right().x() <= whole.width()
            });
        let is_cut = widget.downcast_ref::<gtk::Label>().is_some_and(|label| {
            label.layout().is_ellipsized() && !label.has_css_class("may-ellipsize")
        });
        if is_cut || !is_inside {
            found.push(format!("{:?} is cut", texts(widget)));
        }
    }
    for page in all::<Page>(window).iter().filter(|page| page.is_mapped()) {
        let parts: Vec<_> = children(page).filter(WidgetExt::is_mapped).collect();
        for (index, part) in parts.iter().enumerate() {
            let overlaps = |other: &&gtk::Widget| {
                bounds(part)
                    .inset_r(1.0, 1.0)
                    .intersection(&bounds(other))
                    .is_some()
            };
            found.extend(
                parts[..index]
                    .iter()
                    .filter(overlaps)
                    .map(|other| format!("{part:?} lies on {other:?}")),
            );
        }
    }
    found
}

/// Expects that nothing at a stop of the tour misfits, is wider than `width`, or is drawn smaller
/// than `least_scale`.
fn expect_to_fit(stop: &str, window: &gtk::Window, width: i32, least_scale: f32) {
    assert_eq!(misfits(window), [""; 0], "{stop}");
    assert!(scale(window) >= least_scale, "{stop}: {}", scale(window));
    assert!(window.width() <= width + 12, "{stop}: {}", window.width());
}

#[test]
fn every_page_fits_360_by_480_at_full_size_beside_three_window_buttons() {
    in_every_language(|| {
        set_desktop(100, THREE_BUTTONS);
        let rig = Rig::against(BEGINNER);
        rig.resize(360, 480);
        rig.tour(|stop, window| expect_to_fit(stop, window, 350, 0.999));
    });
}

#[test]
fn every_page_fits_360_pixels_with_large_text_under_a_notice() {
    in_every_language(|| {
        set_desktop(125, ":close");
        let saved = glib::user_data_dir().join("xo-duel");
        fs::create_dir_all(&saved).unwrap();
        fs::write(saved.join("match.json"), "damaged").unwrap();
        let rig = Rig::against(BEGINNER);
        rig.resize(360, 720);
        rig.tour(|stop, window| expect_to_fit(stop, window, 350, 0.85));
    });
}

#[test]
fn every_page_fits_a_low_screen_and_has_distinct_mnemonics() {
    in_every_language(|| {
        set_desktop(100, THREE_BUTTONS);
        let rig = Rig::against(BEGINNER);
        rig.resize(800, 480);
        rig.tour(|stop, window| {
            expect_to_fit(stop, window, 790, 0.999);
            mnemonics::expect_distinct_at(stop, window);
        });
    });
}

#[test]
fn every_page_fits_a_projector_and_a_4k_screen_and_no_words_stay_small() {
    on_screen_with("HEIGHT", &["1080", "2160"], || {
        set_desktop(100, THREE_BUTTONS);
        let rig = Rig::against(BEGINNER);
        let height: i32 = std::env::var("HEIGHT").unwrap().parse().unwrap();
        // Only a least size can make a window larger than the test's screen.
        rig.window.set_size_request(height * 16 / 9, height);
        run_until(|| rig.board.height() > height * 7 / 10);
        rig.tour(|stop, window| {
            expect_to_fit(stop, window, height * 16 / 9, 0.999);
            let mut labels = all::<gtk::Label>(&rig.page());
            labels.retain(|label| label.is_mapped() && em(label) < 0.7 * em(&rig.page()));
            let small: Vec<_> = labels.iter().map(gtk::Label::text).collect();
            assert!(small.is_empty(), "{stop}: {small:?}");
        });
    });
}

#[test]
fn with_text_at_200_percent_all_is_in_view_and_the_names_differ() {
    on_screen(|| {
        set_desktop(200, ":close");
        let rig = Rig::against(Opponent::Human);
        for (width, height) in [(800, 480), (360, 480), (960, 700)] {
            rig.resize(width, height);
            assert_eq!(
                misfits(rig.window.upcast_ref()),
                [""; 0],
                "{width}×{height}"
            );
            assert!(rig.shows("Player 1") && rig.shows("Player 2") && rig.shows("Start"));
        }
    });
}

#[test]
fn a_wide_window_gives_the_board_most_of_its_height_and_grows_the_type() {
    on_screen(|| {
        set_desktop(100, THREE_BUTTONS);
        let rig = Rig::against(Opponent::Human);
        let mut type_sizes = Vec::new();
        for (width, height) in [(800, 480), (790, 700), (960, 700), (1280, 900)] {
            rig.resize(width, height);
            let tray = children(&rig.board)
                .find(|child| child.css_name() == "tray")
                .unwrap();
            assert!(!rig.page().is_narrow(), "{width}×{height}");
            assert!(
                10 * tray.height() >= 7 * rig.window.height(),
                "{} in {width}×{height}",
                tray.height()
            );
            type_sizes.push(em(&rig.page()));
        }
        assert!(type_sizes[3] > 1.2 * type_sizes[2]);
    });
}

#[test]
fn the_computers_name_stays_on_one_line_in_the_smallest_cards() {
    in_every_language(|| {
        set_desktop(100, ":close");
        let rig = Rig::against(BEGINNER);
        let name = rig.models().session().second().name();
        let label = all::<gtk::Label>(&rig.window)
            .into_iter()
            .find(|label| label.text() == name)
            .unwrap();
        for (width, height) in [(780, 700), (360, 480)] {
            rig.resize(width, height);
            assert_eq!(label.layout().line_count(), 1, "{width}×{height}");
        }
    });
}

#[test]
fn five_in_a_row_has_cells_of_30_pixels_at_the_default_size() {
    on_screen(|| {
        set_desktop(100, ":close");
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Five);
        settle(&rig.window);
        assert!(
            rig.button("h8").width() >= 30,
            "{}",
            rig.button("h8").width()
        );
    });
}

#[test]
fn thai_wraps_between_words_and_keeps_its_tone_marks() {
    on_screen_with("LANGUAGE", &["th"], || {
        for rule in Variant::iter().flat_map(|variant| text::variant(variant).rules) {
            let layout = gtk::Label::new(Some(&rule)).layout().copy();
            layout.set_wrap(pango::WrapMode::Word);
            layout.set_width(150 * pango::SCALE);
            let (ink, logical) = layout.pixel_extents();
            assert_eq!(layout.unknown_glyphs_count(), 0, "no font has Thai");
            assert!(
                logical.width() <= 150,
                "no place to break was found in {rule}"
            );
            assert!(
                ink.y() >= logical.y() && ink.y() + ink.height() <= logical.height(),
                "{rule}"
            );
        }
    });
}
