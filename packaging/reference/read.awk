# Reads the headers into entries, each a comment and the declarations straight after it. It rests on
# the layout that clang-format keeps: whatever is outermost starts in the first column.
#
#   header[h], intro[h]                      a header's name and its first comment
#   in_header[e], title[e], doc[e], code[e]  an entry; one with a title starts a section
#   entry_of[name], names[n]                 where each name is declared
#   is_core[header]                          whether core.h includes it

function new_entry() {
    if (!is_open)
        in_header[++entry_count] = header_count
    is_open = 1
}

function declare(name) {
    if (!(name in entry_of))
        names[++name_count] = name
    entry_of[name] = entry_count
}

function end_comment(text) {
    sub(/ *\*\/ *$/, "", text)
    if (!(header_count in intro)) {
        intro[header_count] = text
    } else if (text !~ /^(clang-format|NOLINT)/) {
        is_open = 0
        new_entry()
        if (gsub(/^---- | ----$/, "", text)) {
            title[entry_count] = text
            is_open = 0
        } else {
            doc[entry_count] = text
        }
    }
}

# Gives the line without its comments, which may have begun on an earlier one.
function without_comments(line,    kept, at) {
    while (at = index(line, in_remark ? "*/" : "/*")) {
        kept = kept (in_remark ? "" : substr(line, 1, at - 1))
        line = substr(line, at + 2)
        in_remark = !in_remark
    }
    return kept (in_remark ? "" : line)
}

function last_name(text) {
    return match(text, /[A-Za-z0-9_]+$/) ? substr(text, RSTART) : ""
}

# `text` is one whole declaration, with no comments.
function find_names(text,    count, members, i) {
    if (text ~ /^ *(typedef )?enum/) {
        count = split(substr(text, index(text, "{") + 1), members, ",")
        for (i = 1; i <= count; i++)
            if (match(members[i], /ORR_[A-Z0-9_]+/))
                declare(substr(members[i], RSTART, RLENGTH))
    }
    sub(/[{].*[}]/, "", text)
    if (text ~ /^ *struct [^(]*$/)
        return
    if (match(text, /(orr_[a-z0-9_]+|Orr[A-Za-z0-9]+)[(]/))
        return declare(substr(text, RSTART, RLENGTH - 1))
    sub(/(\[.*\])? *; *$/, "", text)
    if (last_name(text) ~ /^(Orr|orr_)/)
        declare(last_name(text))
}

function add_code(line) {
    new_entry()
    gsub(/ *\/\* NOLINT[^*]*\*\/|__attribute__[(][(][a-z_]+[)][)] /, "", line)
    code[entry_count] = code[entry_count] line "\n"
}

# A macro is shown with its value only if that is short.
function read_macro(line) {
    while (line ~ /\\$/ && (getline more) > 0) {
        sub(/ *\\$/, " ", line)
        sub(/^ */, "", more)
        line = line more
        is_long = 1
    }
    match(line, /^#define [A-Z0-9_]+([(][^)]*[)])?/)
    shown = substr(line, 1, RLENGTH)
    add_code(is_long ? shown " ..." : line)
    is_long = 0
    sub(/[(].*/, "", shown)
    declare(last_name(shown))
}

FNR == 1 {
    file = FILENAME
    sub(/.*\//, "", file)
    header[++header_count] = file
    is_open = 0
}

file == "core.h" && /^#include <orrery\// {
    included = $2
    gsub(/<orrery\/|>/, "", included)
    is_core[included] = is_core[file] = 1
}

/^#ifdef __cplusplus/ { is_for_cxx = 1 }
is_for_cxx { is_for_cxx = $0 !~ /^#(else|endif)/; next }
in_body { in_body = $0 != "}"; next }

!declaration && !in_remark && /^\/\*/ {
    comment = substr($0, 4)
    while (comment !~ /\*\/ *$/ && (getline more) > 0)
        comment = comment "\n" (more ~ /^ \*\// ? "*/" : substr(more, 4))
    end_comment(comment)
    next
}

/^#define/ { read_macro($0); next }
/^#/ || /^ORR_(BEGIN|END)_DECLS/ { next }
!declaration && /^$/ { is_open = 0; next }

# The body of an inline function.
$0 == "{" {
    sub(/\n$/, ";\n", code[entry_count])
    find_names(declaration)
    declaration = ""
    in_body = 1
    next
}

{
    add_code($0)
    bare = without_comments($0)
    depth += gsub(/[{]/, "{", bare) - gsub(/[}]/, "}", bare)
    if (bare ~ /[^ ]/)
        declaration = declaration " " bare
    if (depth == 0 && declaration ~ /; *$/) {
        find_names(declaration)
        declaration = ""
    }
}
