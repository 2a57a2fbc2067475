use crate::support::*;

/// Takes the first free cell at every turn, and returns what is said at the end.
fn play_to_the_end(app: &App) -> String {
    loop {
        let free = app
            .names()
            .into_iter()
            .find(|name| name.ends_with(", empty"));
        app.play(&free.unwrap()[..2]);
        let mut news = app.hear("You play");
        if !news.contains("Player 1: ") {
            news = app.hear(" plays ");
        }
        if news.contains("Player 1: ") {
            return news;
        }
    }
}

#[test]
fn a_first_launch_meets_rival_whose_strength_follows_the_result_and_survives_a_kill() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    app.expect(&[
        "Game: Classic",
        "Opponent: Computer · Rival",
        "Strength 10",
        "Your turn",
    ]);
    let news = play_to_the_end(&app);
    let (result, count, strength) = [
        ("You win!", "Player 1: 1 win", 20),
        ("Rival wins!", "Rival: 1 win", 0),
        ("It’s a draw!", "1 draw", 9),
    ]
    .into_iter()
    .find(|(result, ..)| news.contains(result))
    .unwrap();
    assert!(
        news.contains(&format!("Rival’s strength is now {strength}.")),
        "{news}"
    );
    app.expect(&[result, count, &format!("Strength {strength}")]);
    app.kill();

    let app = desktop.launch("--opponent rival");
    app.expect(&[count, &format!("Strength {strength}")]);
    app.choose_by_launch("--game five");
    app.expect(&["Strength 10"]);
    app.quit();
}

#[test]
fn three_losses_to_master_bring_an_offer_that_seats_rival() {
    let desktop = Desktop::new();
    desktop.prefer("later-games='same'");
    let app = desktop.launch("--opponent master");
    for losses in 1..=3 {
        app.expect_part("Try Rival", false);
        assert!(play_to_the_end(&app).contains("Computer wins!"));
        if losses < 3 {
            app.click("Start");
            app.expect(&["a1, empty"]);
        }
    }
    app.hear("Rival plays at your level");
    app.click("Play Rival");
    app.expect(&["Opponent: Computer · Rival", "Strength 10", "a1, empty"]);
    app.quit();
}
