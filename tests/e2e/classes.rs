//! A teacher's two classes, from their lists to the deletion of one.

use std::{collections::BTreeSet, fs};

use crate::support::*;

const LISTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-lists");

/// Two lists, of which the first has two namesakes, and the window's words in their language.
struct School {
    language: &'static str,
    files: [&'static str; 2],
    paste: &'static str,
    add_45: &'static str,
    done: &'static str,
    class: &'static str,
    move_one: &'static str,
    delete: &'static str,
}

fn stem(file: &str) -> &str {
    file.split_once('.').unwrap().0
}

fn read(file: &str) -> String {
    fs::read_to_string(format!("{LISTS}/{file}")).unwrap()
}

fn full_names(file: &str) -> Vec<String> {
    read(&format!("{}.names", stem(file)))
        .lines()
        .map(String::from)
        .collect()
}

/// The saved short or full names of the class with this id, in its order.
fn saved(desktop: &Desktop, column: &str, class: u32) -> Vec<String> {
    let database = desktop.database("");
    let query = format!("SELECT {column} FROM players WHERE class = ? ORDER BY place");
    let mut statement = database.prepare(&query).unwrap();
    let names = statement.query_map([class], |row| row.get(0)).unwrap();
    names.map(Result::unwrap).collect()
}

/// Versions of GTK spell the role with and without its space.
fn is_check_box(node: &Node) -> bool {
    node.role().replace(' ', "") == "checkbox"
}

/// The names of the table's ticked rows, as a screen reader finds them.
fn ticked_rows(app: &App) -> Vec<String> {
    let nodes = app.window().tree();
    let ticked = nodes.filter(|node| node.is(State::Checked) && is_check_box(node));
    ticked
        .map(|node| node.name())
        .filter(|name| !name.contains(':'))
        .collect()
}

fn paste_list(desktop: &Desktop, app: &App, school: &School, file: &str) {
    let _clipboard = desktop.copy(&read(file));
    app.activate("page.add-players");
    app.click(school.paste);
    wait_until_equal(|| ticked_rows(app), &full_names(file));
}

fn run(school: &School) {
    let [first, second] = school.files;
    let desktop = Desktop::new();
    desktop.prefer(&format!("language='{}'", school.language));
    let app = desktop.start(desktop.program("").arg(format!("{LISTS}/{first}")));
    wait_until_equal(|| ticked_rows(&app), &full_names(first));
    app.click(school.add_45);
    paste_list(&desktop, &app, school, second);
    app.click_field(school.class);
    app.press("ctrl+a");
    app.type_text("B");
    app.click(school.add_45);
    app.expect(&[&format!("{}: B", school.class)]);
    let short_names = saved(&desktop, "name", 1);
    assert_eq!(short_names.iter().collect::<BTreeSet<_>>().len(), 45);
    assert_eq!(saved(&desktop, "full_name", 1), full_names(first));

    // One child of the second class is renamed, and another moves to the first.
    let second_names = saved(&desktop, "name", 2);
    app.click(&second_names[0]);
    app.expect_part(&second_names[1], false);
    app.type_text("Mimi");
    app.press("Return");
    app.expect(&["Mimi", &second_names[1]]);
    app.activate("page.move-players");
    app.expect_part(&format!("{}: B", school.class), true);
    wait_until_equal(|| is_check_box(&app.find(&second_names[1])), &true);
    app.click(&second_names[1]);
    app.click(school.move_one);
    app.expect_focus("B");
    app.press_until_focus("Up", stem(first));
    app.press("Return");
    app.expect_part(&second_names[1], false);

    paste_list(&desktop, &app, school, second);
    app.click(school.done);
    app.expect(&["Mimi"]);
    app.quit();
    let app = desktop.launch("");
    app.activate("win.people");
    app.expect(&["Mimi", &second_names[44]]);
    let mut remaining = full_names(second);
    let moved = remaining.remove(1);
    assert_eq!(saved(&desktop, "full_name", 2), remaining);
    assert_eq!(
        saved(&desktop, "full_name", 1),
        [full_names(first), vec![moved]].concat()
    );

    app.activate("page.delete-class");
    app.click(school.delete);
    remaining.push("Mimi".into());
    eventually(|| {
        for file in fs::read_dir(desktop.screen.path(DATA)).unwrap() {
            let path = file.unwrap().path();
            let bytes = fs::read(&path).map_err(|_| path.clone())?;
            let text = String::from_utf8_lossy(&bytes);
            if remaining.iter().any(|name| text.contains(name)) {
                return Err(path);
            }
        }
        Ok(())
    });
    app.expect(&[&short_names[0]]);
}

#[test]
fn two_thai_classes_of_45_are_added_edited_kept_and_deleted() {
    run(&School {
        language: "th",
        files: ["thai-4-1.tsv", "thai-4-2.tsv"],
        paste: "วาง",
        add_45: "เพิ่มผู้เล่น 45 คน",
        done: "เสร็จ",
        class: "ห้องเรียน",
        move_one: "ย้ายผู้เล่น 1 คน",
        delete: "ลบ",
    });
}

#[test]
fn two_ukrainian_classes_of_45_are_added_edited_kept_and_deleted() {
    run(&School {
        language: "uk",
        files: ["ukrainian-4a.csv", "ukrainian-4b.csv"],
        paste: "Вставити",
        add_45: "Додати 45 гравців",
        done: "Готово",
        class: "Клас",
        move_one: "Перевести 1 гравця",
        delete: "Вилучити",
    });
}

#[test]
fn the_arrow_keys_lead_into_the_list_of_a_whole_class() {
    let desktop = Desktop::new();
    let app = desktop.start(desktop.program("").arg(format!("{LISTS}/ukrainian-4a.csv")));
    app.click("Add 45 Players");
    app.expect(&["Class: ukrainian-4a"]);
    app.activate("win.history");
    app.click("Player: All Players");
    app.expect_focus("Class: ukrainian-4a");
    for next in ["Search", "All Players"] {
        app.press("Down");
        app.expect_focus(next);
    }
}
