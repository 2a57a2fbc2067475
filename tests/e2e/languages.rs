use crate::{X_WINS_KEYS, support::*};

/// None of these locales need be generated.
#[test]
fn a_game_is_finished_in_each_language() {
    for (variable, value, player, start) in [
        ("LANG", "en_GB.UTF-8", "Player 1", "Start"),
        ("LANG", "th_TH.UTF-8", "ผู้เล่น 1", "เริ่ม"),
        ("LC_ALL", "ru_RU.UTF-8", "Игрок 1", "Начать"),
        ("LANGUAGE", "uk", "Гравець 1", "Почати"),
        ("LANGUAGE", "xx:it_CH", "Giocatore 1", "Inizia"),
    ] {
        let desktop = Desktop::new();
        let app = desktop.start(
            desktop
                .program("--opponent human")
                .env_remove("LANG")
                .env(variable, value),
        );
        app.press(X_WINS_KEYS);
        app.hear(&format!("{player}: "));
        app.expect_part(player, true);
        app.click(start);
        wait_until_equal(|| app.find(start).is(State::Sensitive), &false);
        assert_eq!(desktop.saved("SELECT first_wins FROM scores"), Some((1,)));
    }
}

#[test]
fn russian_and_ukrainian_count_wins_with_the_right_plural() {
    for (language, forms) in [
        (
            "ru",
            ["1 победа", "2 победы", "5 побед", "11 побед", "21 победа"],
        ),
        (
            "uk",
            [
                "1 перемога",
                "2 перемоги",
                "5 перемог",
                "11 перемог",
                "21 перемога",
            ],
        ),
    ] {
        let desktop = Desktop::new();
        let mut saved: serde_json::Value =
            serde_json::from_str(include_str!("../fixtures/match-1.json")).unwrap();
        let scores = [("classic", [1, 2]), ("four", [5, 11]), ("five", [21, 0])].map(|(game, wins)| {
            serde_json::json!({"game": game, "opponent": "human", "wins": wins, "draws": 0, "streak": [0, 0], "longest_streak": [0, 0]})
        });
        saved["scores"] = scores.into();
        desktop.put_saved("match.json", saved.to_string());
        desktop.prefer(&format!(
            "language='{language}'\nplayer-name='A'\nfriend-name='A'"
        ));
        let app = desktop.launch("");
        for (game, forms) in ["classic", "four", "five"].into_iter().zip(forms.chunks(2)) {
            app.choose_by_launch(&format!("--game {game}"));
            app.choose_by_launch("--opponent human");
            for form in forms {
                app.find(&format!("A: {form}"));
            }
        }
    }
}

#[test]
fn a_new_language_offers_a_restart_that_the_game_survives() {
    let desktop = Desktop::new();
    desktop.turn_animations_off();
    let app = desktop.launch("--opponent human");
    app.play("a1 b2");
    app.open("win.preferences");
    app.press_until_focus("Tab", "Language");
    app.click("Language");
    app.expect(&["Italiano", "Русский", "Українська", "ไทย"]);
    app.press("Down Down Return");
    app.hear("The language changes after a restart.");
    app.click("Restart");
    app.expect(&["Inizia", "a1, croce", "b2, cerchio"]);
}

#[test]
fn help_is_translated() {
    let desktop = Desktop::new();
    let help = desktop
        .program("--help")
        .env_remove("LANG")
        .env("LANGUAGE", "ru")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(help.stdout)
            .unwrap()
            .contains("крестики-нолики")
    );
}

#[test]
fn a_language_without_its_quotes_or_from_an_administrator_is_used_and_needs_no_restart() {
    let by_hand = |desktop: &Desktop| desktop.prefer("language=it");
    let by_administrator = |desktop: &Desktop| {
        let schemas = desktop.install_schema();
        let default = "[io.github.xoduel.XoDuel]\nlanguage='it'\n";
        std::fs::write(schemas.join("school.gschema.override"), default).unwrap();
        desktop.install_schema();
    };
    for choose in [by_hand, by_administrator] {
        let desktop = Desktop::new();
        choose(&desktop);
        let app = desktop.launch("");
        app.expect(&["Inizia"]);
        app.open("win.preferences");
        app.expect(&["Italiano"]);
        app.expect_part("Riavvia", false);
    }
}

#[test]
fn a_restart_works_after_the_program_was_replaced() {
    let desktop = Desktop::new();
    let installed = desktop.screen.path("xo-duel");
    // A copy made by this process could leak its open file to another test's child, and be busy.
    let install = || {
        let mut command = std::process::Command::new("install");
        assert!(
            command
                .arg(PROGRAM)
                .arg(&installed)
                .status()
                .unwrap()
                .success()
        );
    };
    install();
    let app = desktop.start(&mut desktop.program_through(&[installed.to_str().unwrap()], ""));
    install();
    desktop.prefer("language='it'");
    app.open("win.preferences");
    app.find("Restart").act("click");
    app.expect(&["Inizia"]);
}

#[test]
fn cells_and_times_are_spoken_in_the_players_own_words() {
    let desktop = Desktop::new();
    desktop.prefer("language='ru'");
    let app = desktop.launch("--opponent human");
    app.expect(&["бэ 2, пусто", "0 секунд"]);
    app.press("1 2 4 5 ctrl+h");
    app.hear("Ход а 3 выигрывает партию.");
}

#[test]
fn a_hebrew_or_arabic_desktop_leaves_the_window_left_to_right() {
    for language in ["he", "ar"] {
        let desktop = Desktop::new();
        let mut program = desktop.program("--opponent human");
        // GTK takes its direction from its own catalogue, which needs a locale other than C.
        let app = desktop.start(program.envs([("LANGUAGE", language), ("LC_MESSAGES", "/C.utf8")]));
        let left = |name| app.find(name).extents().0;
        wait_until_equal(|| left("Undo") < left("New Game"), &true);
    }
}
