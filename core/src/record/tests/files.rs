//! The files of other programs.

use super::*;

const PSQ_GAME: &str = "five x h8 a15 i8 b15 j8 c15 k8 o1 l8";

#[test]
fn a_psq_file_names_its_players_in_the_order_of_its_header() {
    assert_players(PSQ, ["first", "second 2"]);
    assert_players(&PSQ.replace(".zip", ".exe"), ["first", "second 2"]);
    let swapped = PSQ.replace("11:11, 0", "11:11, 1");
    assert_players(&swapped, ["second 2", "first"]);
    assert_opens(&swapped, PSQ_GAME, &[]);
}

#[test]
fn a_psq_file_of_other_rules_is_shown_as_far_as_ours_allow() {
    for event in ["Renju15_1", "Standard15", "Caro"] {
        let text = PSQ.replace("Freestyle15_1", event);
        assert_opens(&text, PSQ_GAME, &[Remark::OtherRules]);
        let longer = text.replace("first.zip", "1,1,0\nfirst.zip");
        assert_opens(&longer, PSQ_GAME, &[Remark::OtherRules]);
    }
    assert_opens(&PSQ.replace("first", "renjusolver"), PSQ_GAME, &[]);
}

#[test]
fn a_psq_file_loses_no_move_in_silence() {
    let shorter = PSQ_GAME.trim_end_matches(" l8");
    for line in ["12", "12,B", "oops"] {
        let foot = [line, "first.zip", "second 2.zip", "-1"].map(left_out);
        assert_opens(&PSQ.replace("12,8,7", line), shorter, &foot);
    }
    let hidden = PSQ.replace("12,8,7", "# 12,8,7");
    assert_opens(&hidden, shorter, &[left_out("# 12,8,7")]);
    let joined = PSQ.replace("\n12,8,7", " 12,8,7");
    assert_eq!(read(&joined), Err(not_a_move("15,1,70 12,8,7")));
    assert_eq!(read(&PSQ.repeat(2)), Err(not_a_move("first.zip")));
}

#[test]
fn an_sgf_file_gives_its_main_line() {
    for text in [
        SGF,
        "(;SZ[15:15]\n;B[hh]\n;W[ii]\n;B[jg]\n)",
        "(;GM[4]RU[Free-style];B[hh](;W[ii](;B[jg])))",
        "(;GM[4]C[a smile :\\]) and (; a slash \\\\];B[hh];W[ii];B[jg])",
        "(;FF[4]CA[UTF-8]AP[Some:1.2]GM[4]RE[B+R];B[hh];W[ii];B[jg]",
    ] {
        assert_opens(text, "five x h8 i9 j7", &[]);
    }
    let branched = "(;GM[4];B[hh](;W[ii];B[jg])(;W[bb]))";
    assert_opens(branched, "five x h8 i9 j7", &[left_out("(;W[bb]))")]);
    assert_opens("(;GM[4];W[hh];B[ii])", "five o h8 i9", &[]);
    assert_opens(&SGF.repeat(2), "five x h8 i9 j7", &[left_out(SGF)]);
    let renju = SGF.replace("SZ", "RU[Renju]SZ");
    assert_opens(&renju, "five x h8 i9 j7", &[Remark::OtherRules]);
}

#[test]
fn an_sgf_file_gives_its_players_and_its_date() {
    let text = "(;GM[4]PW[Bo]PB[Ann [2\\]]DT[2026-12-25];B[hh])";
    let written = "# X: Ann [2]\n# O: Bo\n# Date: 2026-12-25\nfive x h8\n";
    assert_eq!(reading(text).unwrap().record.to_string(), written);
}

#[test]
fn an_sgf_file_loses_no_move_in_silence() {
    for (rest, quoted) in [
        (";W[];B[jg])", "W[];B[jg])"),
        (";W[tt])", "W[tt])"),
        (";B[ii];W[jg])", "B[ii];W[jg])"),
        ("[ii])", "[ii]"),
        ("TR[aa])", "TR[aa]"),
        (";AW[ii];W[jg])", "AW[ii];W[jg])"),
        (";w[ii])", "w[ii])"),
        (";Wii])", "Wii])"),
        (";W[ii", "W[ii"),
        (");W[ii])", ";W[ii])"),
        ("C[fine;W[ii])", "fine;W[ii"),
        ("C[now i9])", "now i9"),
    ] {
        assert_opens(
            &format!("(;GM[4];B[hh]{rest}"),
            "five x h8",
            &[left_out(quoted)],
        );
    }
    assert_eq!(
        read("(;GM[4]AB[hh];W[ii])"),
        Err(not_a_move("AB[hh];W[ii])"))
    );
}

#[test]
fn an_sgf_file_for_another_board_is_refused() {
    for (size, columns, rows) in [("19", 19, 19), ("15:20", 15, 20)] {
        let fault = BadRecord::BoardSize { columns, rows };
        assert_eq!(read(&SGF.replace("15", size)), Err(fault));
    }
    assert_eq!(read(&SGF.replace("15", "big")), Err(not_a_move("SZ[big]")));
}

#[test]
fn other_kinds_of_file_are_of_an_unknown_form() {
    let picture = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10\na1\n";
    let files: [&[u8]; 7] = [
        b"<?xml version=\"1.0\"?>\n<database><game><move>h8 i9</move></game></database>",
        b"first.exe\nsecond.exe\n7,7,0\n8,8,12\n9,6,310\n0\n",
        b"SQLite format 3\0\x10\0\x02\x02\0@  \0\0\0\x01",
        picture,
        &picture.repeat(MAX_BYTES),
        b"(;GM[1]SZ[15];B[hh])",
        b"(;B[dd];W[cc])",
    ];
    for bytes in files {
        assert_eq!(
            Record::read(bytes, Variant::Five),
            Err(BadRecord::UnknownForm)
        );
    }
    assert_eq!(read(&"\0".repeat(MAX_BYTES + 1)), Err(BadRecord::TooLarge));
}

#[test]
fn the_deepest_tree_that_fits_is_read() {
    let depth = MAX_BYTES / 3 - 10;
    let text = format!("(;GM[4]{}B[hh]{})", "(;".repeat(depth), ")".repeat(depth));
    assert_opens(&text, "five x h8", &[]);
}
