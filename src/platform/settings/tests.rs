use std::os::unix::fs::symlink;

use tempfile::TempDir;

use super::*;

const OTHERS: &str = "# A remark\n[org/example/Editor]\nfont='Sans'\ntitle[th]=ชื่อ\n";

fn file_with(contents: impl AsRef<[u8]>) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile {
        path: folder.path().join("keyfile"),
        system_folder: folder.path().into(),
    };
    fs::write(&file.path, contents).unwrap();
    (folder, file)
}

fn text_of(file: &SettingsFile, key: &str) -> Option<String> {
    parse(file.read().0.get(key)?, VariantTy::STRING)?.get()
}

fn dark() -> Values {
    [("style".to_owned(), "'dark'".to_owned())].into()
}

#[test]
fn a_file_reads_and_survives_a_write_however_it_was_saved() {
    let clean = format!("[{GROUP}]\nplayer-name='Ann'\n\n{OTHERS}");
    for contents in [
        clean.clone(),
        format!("\u{FEFF}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("='Ann'", " = Ann "),
        clean.replace("'Ann'", "\"Ann\""),
        clean.trim_end().to_owned(),
    ] {
        let (_folder, file) = file_with(&contents);
        assert_eq!(text_of(&file, "player-name").unwrap(), "Ann", "{contents}");
        file.write(&dark()).unwrap();
        assert_eq!(text_of(&file, "player-name").unwrap(), "Ann");
        assert_eq!(text_of(&file, "style").unwrap(), "dark");
        let written = fs::read_to_string(&file.path).unwrap();
        assert!(
            OTHERS.lines().all(|line| written.contains(line)),
            "{written}"
        );
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_the_file_is_left_alone() {
    let contents = format!("[{GROUP}]\nplayer-name='Ann'\nsound false\n{OTHERS}");
    let (_folder, file) = file_with(&contents);
    assert_eq!(text_of(&file, "player-name").unwrap(), "Ann");
    for outcome in [file.read().1, file.write(&dark())] {
        assert!(outcome.unwrap_err().to_string().contains("sound false"));
    }
    assert_eq!(fs::read_to_string(&file.path).unwrap(), contents);
}

#[test]
fn a_value_in_another_encoding_is_passed_over_and_kept() {
    let line = b"player-name='\xC0\xED\xFF'\n";
    let (_folder, file) = file_with([format!("[{GROUP}]\n").as_bytes(), line].concat());
    assert_eq!(text_of(&file, "player-name").unwrap_or_default(), "");
    file.write(&dark()).unwrap();
    let written = fs::read(&file.path).unwrap();
    assert!(written.windows(line.len()).any(|bytes| bytes == line));
}

#[test]
fn a_symbolic_link_and_the_permissions_are_kept() {
    let (folder, file) = file_with("");
    let target = folder.path().join("dotfile");
    fs::rename(&file.path, &target).unwrap();
    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    symlink(&target, &file.path).unwrap();
    file.write(&dark()).unwrap();
    assert!(file.path.is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("dark"));
    assert_eq!(
        target.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn an_administrators_default_holds_until_it_is_changed_or_for_good_if_locked() {
    let (folder, file) = file_with("");
    let defaults = format!("[{GROUP}]\nstyle='light'\n");
    fs::write(folder.path().join("defaults"), defaults).unwrap();
    assert_eq!(text_of(&file, "style").unwrap(), "light");
    file.write(&dark()).unwrap();
    assert_eq!(text_of(&file, "style").unwrap(), "dark");
    fs::write(folder.path().join("locks"), format!("/{GROUP}/style\n")).unwrap();
    assert_eq!(text_of(&file, "style").unwrap(), "light");
}
