# Gives each message of a template a comment for each {placeholder}, and the flag that has msgfmt
# and translators' editors check them. The first file explains the placeholders, one to a line.

NR == FNR {
    meaning[$1] = substr($0, length($1) + 2)
    next
}

{
    comments = ""
    rest = substr($0, index("\n" $0, "\nmsgid "))
    gsub(/"\n"/, "", rest)
    while (match(rest, /[{][a-z_]+[}]/)) {
        name = substr(rest, RSTART + 1, RLENGTH - 2)
        rest = substr(rest, RSTART + RLENGTH)
        if (!(name in meaning)) {
            print "po/placeholders does not explain {" name "}." >"/dev/stderr"
            exit 1
        }
        if (!index(comments, "{" name "}:"))
            comments = comments "#. {" name "}: " meaning[name] "\n"
    }
    if (comments != "")
        sub(/#: /, comments "#, python-brace-format\n#: ")
    print $0 "\n"
}
