//! The catalogues are complete and agree with the sources.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const SLAVIC_PLURALS: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const PLURAL_RULES: [(&str, &str); 4] = [
    ("it", "nplurals=2; plural=(n != 1);"),
    ("ru", SLAVIC_PLURALS),
    ("th", "nplurals=1; plural=0;"),
    ("uk", SLAVIC_PLURALS),
];

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// A catalogue with each string on one line.
fn unwrapped(catalogue: impl AsRef<Path>) -> String {
    run(Command::new("msgcat")
        .arg("--no-wrap")
        .arg(catalogue.as_ref()))
}

/// The strings of an entry whose keyword starts with `keyword`.
fn strings<'a>(entry: &'a str, keyword: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = entry.lines().filter(move |line| line.starts_with(keyword));
    lines.map(|line| &line[line.find('"').unwrap() + 1..line.len() - 1])
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{')
        .skip(1)
        .map(|rest| rest.split('}').next().unwrap())
        .collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn the_catalogues_are_up_to_date() {
    let fresh = tempfile::tempdir().unwrap();
    run(Command::new("build-aux/update-po").arg(fresh.path()));
    for file in files_under(fresh.path()) {
        let kept = Path::new("po").join(file.file_name().unwrap());
        let is_same = if kept.ends_with("POTFILES") {
            fs::read(&file).unwrap() == fs::read(&kept).unwrap()
        } else {
            unwrapped(&file) == unwrapped(&kept)
        };
        assert!(
            is_same,
            "{} is out of date; run build-aux/update-po",
            kept.display()
        );
    }
}

#[test]
fn every_message_is_translated_with_its_placeholders() {
    let linguas = fs::read_to_string("po/LINGUAS").unwrap();
    assert!(
        linguas
            .lines()
            .eq(PLURAL_RULES.map(|(language, _)| language))
    );
    for (language, plural_rule) in PLURAL_RULES {
        let path = format!("po/{language}.po");
        run(Command::new("msgfmt").args(["--check", "--output-file=/dev/null", &path]));
        let catalogue = unwrapped(&path);
        assert!(
            catalogue.contains(&format!("Plural-Forms: {plural_rule}")),
            "{path}"
        );
        assert!(!catalogue.contains("#, fuzzy"), "{path} has a fuzzy entry");
        for entry in catalogue.split("\n\n").skip(1) {
            let original = strings(entry, "msgid").next().unwrap();
            assert_eq!(
                entry.contains("python-brace-format"),
                original.contains('{'),
                "{entry}"
            );
            for translation in strings(entry, "msgstr") {
                assert_ne!(translation, "", "{path}: {original}");
                let mnemonics = |text: &str| text.matches('_').count();
                assert_eq!(
                    mnemonics(translation),
                    mnemonics(original),
                    "{path}: {original}"
                );
                assert_eq!(
                    placeholders(translation),
                    placeholders(original),
                    "{path}: {original}"
                );
            }
        }
    }
}

/// The usual signs of a sentence that would fit only some names. No test can know them all.
#[test]
fn a_players_name_meets_no_past_tense_or_preposition() {
    let slavic_prepositions = "в у о с з к на за от від для до по над проти против";
    for (language, past_endings, prepositions) in [
        ("it", "ato ata uto uta ito ita", "al alla del della il la"),
        ("ru", "л ла ло лся лась", slavic_prepositions),
        ("uk", "в ла ло вся лася", slavic_prepositions),
    ] {
        let catalogue = unwrapped(format!("po/{language}.po"));
        let sentences: Vec<_> = catalogue
            .split("\n\n")
            .filter(|entry| entry.contains("text/players.rs") && entry.contains("{name}"))
            .flat_map(|entry| strings(entry, "msgstr"))
            .map(str::to_lowercase)
            .collect();
        assert!(sentences.len() >= 4);
        for sentence in sentences {
            let words: Vec<_> = sentence.split([' ', '.', ',', '!', '…']).collect();
            // Italian's noun for a game has the ending of a participle.
            let is_past = |word: &&str| {
                *word != "partita" && past_endings.split(' ').any(|ending| word.ends_with(ending))
            };
            let declines = |pair: &[&str]| {
                pair[1] == "{name}" && prepositions.split(' ').any(|word| word == pair[0])
            };
            assert!(!words.iter().any(is_past), "{sentence}");
            assert!(!words.windows(2).any(declines), "{sentence}");
        }
    }
}

/// xgettext reads Rust as C, and can miss a string or garble it.
#[test]
fn every_message_in_the_code_is_extracted() {
    let template = unwrapped("po/xo-duel.pot");
    let mut messages = 0;
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "rs");
    for path in files_under(Path::new("src")).into_iter().filter(is_rust) {
        let source = fs::read_to_string(&path).unwrap();
        for call in ["gettext(", "gettext_f("]
            .into_iter()
            .flat_map(|name| source.split(name).skip(1))
        {
            let is_comment = |line: &&str| line.trim_start().starts_with("//");
            let arguments: String = call.lines().filter(|line| !is_comment(line)).collect();
            if let Some(rest) = arguments.trim_start().strip_prefix('"') {
                let message = rest.split('"').next().unwrap();
                assert!(
                    template.contains(&format!(" \"{message}\"\n")),
                    "{}: {message}",
                    path.display()
                );
                messages += 1;
            } else {
                assert!(
                    path.starts_with("src/platform"),
                    "{} translates something that is no literal",
                    path.display()
                );
            }
        }
    }
    assert!(messages > 100);
}

/// xgettext drops a comment that is not on the line above its string.
#[test]
fn every_comment_for_translators_reaches_them() {
    let template = unwrapped("po/xo-duel.pot");
    let sources = fs::read_to_string("po/POTFILES").unwrap();
    let code: String = sources.lines().flat_map(fs::read_to_string).collect();
    let comments: Vec<_> = code
        .lines()
        .filter_map(|line| Some(line.split_once("// Translators:")?.1))
        .collect();
    assert!(comments.len() > 20);
    for comment in comments {
        assert!(template.contains(comment), "{comment}");
    }
}
