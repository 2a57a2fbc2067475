//! Every window at 360 pixels, in every language, with large text.

use std::fs;

use gtk::{pango, prelude::*};

use super::rig::*;
use crate::{
    platform::{Preferences, i18n::gettext, language::LANGUAGES},
    play::{Opponent, tests::STARTER_WINS},
    rules::{Level, Variant},
    ui::{
        text,
        widgets::{GameChooser, paragraph},
    },
};

/// What GNOME's Large Text setting does.
fn enlarge_text() {
    let settings = gtk::Settings::default().unwrap();
    settings.set_gtk_font_name(Some("Cantarell 11"));
    settings.set_gtk_xft_dpi(120 * 1024);
    settings.set_gtk_decoration_layout(Some(":close"));
}

/// What does not fit in a window.
fn misfits(window: &impl IsA<gtk::Window>) -> Vec<String> {
    let window = window.upcast_ref::<gtk::Window>();
    next_frame(window);
    // This is how GTK works out the least size that it tells the window manager.
    let page = window.child().unwrap();
    let lowest = page.measure(gtk::Orientation::Vertical, -1).0;
    let least = page
        .measure(
            gtk::Orientation::Horizontal,
            lowest.max(window.height_request()),
        )
        .0;
    let too_wide = (least > 360).then(|| format!("{least} px for {:?}", window.title()));
    let sticks_out = |label: &gtk::Label| {
        let bounds = label.compute_bounds(window).unwrap();
        bounds.x() < 0.0 || bounds.x() + bounds.width() > window.width() as f32
    };
    let labels = all::<gtk::Label>(window)
        .into_iter()
        .filter(WidgetExt::is_mapped);
    let cut = labels
        .filter(|label| label.layout().is_ellipsized() || sticks_out(label))
        .map(|label| label.text().into());
    cut.chain(too_wide).collect()
}

/// A small window, under the longest notice there is.
fn cramped_rig() -> Rig {
    let preferences = Preferences::load();
    preferences.set_window_width(360);
    preferences.set_window_height(520);
    let saved = glib::user_data_dir().join("xo-duel");
    fs::create_dir_all(&saved).unwrap();
    fs::write(saved.join("match.json"), "damaged").unwrap();
    Rig::against(Opponent::Computer(Level::Beginner))
}

#[test]
fn no_label_is_clipped_at_360_pixels_with_large_text() {
    on_screen_in(&LANGUAGES.map(|(code, _)| code), || {
        enlarge_text();
        set_animations(false);
        let rig = cramped_rig();
        let mut found = Vec::new();
        for variant in Variant::ALL.into_iter().rev() {
            rig.window
                .turn_to(Some(variant), Some(Opponent::Computer(Level::Beginner)));
            found.extend(misfits(&rig.window));
        }

        rig.window.turn_to(None, Some(Opponent::Human));
        rig.click("a1");
        rig.activate("new-game");
        found.extend(misfits(&rig.window));
        rig.click(STARTER_WINS);
        rig.start_button().set_label(&gettext("Congratulation_s!"));
        found.extend(misfits(&rig.window));
        rig.preferences.set_friend_name("");
        found.extend(misfits(&rig.window));

        // Any change of language brings up the row that offers a restart.
        rig.preferences.set_language("it");
        for action in DIALOGS {
            let dialog = rig.open(action);
            found.extend(misfits(&dialog));
            dialog.close();
        }
        rig.preferences.set_language("");
        found.extend(misfits(&rig.open_fifteen()));
        rig.close();
        assert_eq!(found, [""; 0]);
    });
}

#[test]
fn the_title_keeps_its_room_beside_three_window_buttons() {
    on_screen_in(&LANGUAGES.map(|(code, _)| code), || {
        let settings = gtk::Settings::default().unwrap();
        settings.set_gtk_decoration_layout(Some(":minimize,maximize,close"));
        let rig = cramped_rig();
        let chooser = all::<GameChooser>(&rig.window).remove(0);
        for variant in Variant::ALL {
            rig.window.turn_to(Some(variant), None);
            next_frame(&rig.window);
            for part in all::<gtk::Widget>(&chooser) {
                let right = part.compute_bounds(&chooser).unwrap().top_right().x();
                assert!(right <= chooser.width() as f32, "{variant}");
            }
        }
    });
}

#[test]
fn thai_wraps_between_words_and_keeps_its_tone_marks() {
    on_screen_in(&["th"], || {
        for rule in Variant::ALL
            .into_iter()
            .flat_map(|variant| text::variant(variant).rules)
        {
            let layout = paragraph(&rule, &[]).layout().copy();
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
