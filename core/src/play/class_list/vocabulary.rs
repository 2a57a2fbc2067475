//! The few words that the shape of a list cannot stand in for. Each list has all five languages.

use crate::play::name;

pub const THAI_TITLES: [&str; 7] = ["เด็กชาย", "เด็กหญิง", "ด.ช.", "ด.ญ.", "นางสาว", "น.ส.", "นาย"];
/// Stands before a pupil's number in a typed Thai list.
pub const THAI_NUMBER: &str = "เลขที่";

/// A heading with one of these words is over nicknames.
pub const NICKNAME: &str = "nickname preferred soprannome прозвище прізвисько ชื่อเล่น";
/// A heading that starts with one of these words is over names that start with the surname.
pub const SURNAME: &str = "surname last lastname family cognome nominativo alunno alunni \
    фамилия фио прізвище піб นามสกุล สกุล";
const NAME: &str = "name names first firstname given middle full student students pupil pupils \
    nome nomi studente studenti имя отчество ученик ученики ученика \
    ім'я батькові учень учні учня ชื่อ ชื่อนักเรียน รายชื่อ รายชื่อนักเรียน";
/// These may stand between such words, and mean nothing alone.
const JOINING: &str = "of and e по та";
/// A row that holds only such words is a title or a sum, and no child.
const LABEL: &str = "no number class list date points possible total average classe elenco data punti \
    numero totale media номер класс список дата баллы всего итого средний балл клас учнів бали усього всього \
    разом середній бал เลขที่ ลำดับ วันที่ คะแนน คะแนนเต็ม รวม เฉลี่ย";

/// The words of `text` in lower case, where "Ф.И.О." is one word and a number is none.
pub fn words(text: &str) -> Vec<String> {
    let key = name::key(text).replace('.', "");
    let is_gap = |letter: char| " ,:-–/_()".contains(letter) || letter.is_numeric();
    let words = key.split(is_gap).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether `text` is all words that head a column of names.
pub fn is_heading(text: &str) -> bool {
    !text.contains(char::is_numeric) && consists_of(&[NICKNAME, SURNAME, NAME], text)
}

/// Whether `text` is all words of a heading, a title or a sum.
pub fn is_label(text: &str) -> bool {
    consists_of(&[NICKNAME, SURNAME, NAME, LABEL], text)
}

fn consists_of(lists: &[&str], text: &str) -> bool {
    let mut words = words(text);
    words.retain(|word| !has(JOINING, word));
    let is_known = |word: &String| lists.iter().any(|list| has(list, word));
    !words.is_empty() && words.iter().all(is_known)
}
