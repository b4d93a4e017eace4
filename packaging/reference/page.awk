# Prints what read.awk has gathered as one page, in which every name links to its declaration.

function escaped(text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    gsub(/>/, "\\&gt;", text)
    return text
}

# In the entry `own`, the first mention of each name that it declares is that name's anchor.
function linked(text, own,    out, name) {
    while (match(text, /[A-Za-z0-9_]+/)) {
        name = substr(text, RSTART, RLENGTH)
        out = out substr(text, 1, RSTART - 1)
        text = substr(text, RSTART + RLENGTH)
        if (!(name in entry_of)) {
            out = out name
        } else if (entry_of[name] == own && !(name in is_anchored)) {
            is_anchored[name] = 1
            out = out "<b id=\"" name "\">" name "</b>"
        } else {
            out = out "<a href=\"#" name "\">" name "</a>"
        }
    }
    return out text
}

function code_html(text, own,    out, at) {
    text = escaped(text)
    while (at = index(text, "/*")) {
        out = out linked(substr(text, 1, at - 1), own)
        text = substr(text, at)
        at = index(text, "*/") + 1
        out = out "<i>" linked(substr(text, 1, at), 0) "</i>"
        text = substr(text, at + 1)
    }
    return out linked(text, own)
}

# Blank lines part paragraphs, "- " starts an item, and four spaces an example.
function prose_html(text,    lines, count, i, tag, wanted, out) {
    count = split(linked(escaped(text), 0), lines, "\n")
    for (i = 1; i <= count + 1; i++) {
        wanted = i > count || lines[i] == "" ? "" : lines[i] ~ /^    / ? "pre" : "p"
        if (wanted != tag || lines[i] ~ /^- /) {
            out = out (tag ? "</" tag ">\n" : "")
            if (wanted)
                out = out (sub(/^- /, "", lines[i]) ? "<p class=\"item\">" : "<" wanted ">")
            tag = wanted
        }
        if (tag)
            out = out substr(lines[i], tag == "pre" ? 5 : 1) "\n"
    }
    while (sub(/`/, "<code>", out))
        sub(/`/, "</code>", out)
    return out
}

function library_of(name) {
    return name in is_core ? "orrery::core" : "orrery::engine"
}

function first_sentence(text) {
    gsub(/\n/, " ", text)
    return match(text, /[.] /) ? substr(text, 1, RSTART) : text
}

function print_contents(    h) {
    print "<h1>The Orrery engine " version "</h1>"
    print "<p>Generated from the headers. <a href=\"#base.h\">base.h</a> has the rules that hold"
    print "for all of them, and the <a href=\"#index\">index</a> has every name. All that is in"
    print "<code>orrery::core</code> needs no window, and is in <code>orrery::engine</code> too.</p>"
    print "<table>"
    for (h = 1; h <= header_count; h++)
        print "<tr><td><a href=\"#" header[h] "\">" header[h] "</a></td><td>" \
              prose_html(first_sentence(intro[h])) "</td><td>" library_of(header[h]) "</td></tr>"
    print "</table>"
}

function print_header(h,    e) {
    print "<h2 id=\"" header[h] "\">&lt;orrery/" header[h] "&gt; <small>" library_of(header[h]) \
          "</small></h2>\n" prose_html(intro[h])
    for (e = 1; e <= entry_count; e++) {
        if (in_header[e] != h)
            continue
        if (e in title)
            print "<h3>" escaped(title[e]) "</h3>"
        else
            print "<section>" (e in code ? "<pre>" code_html(code[e], e) "</pre>" : "") \
                  prose_html(doc[e]) "</section>"
    }
}

# Without the prefix, the case or the underscores, so that a type, its constants and its functions
# come together.
function sort_key(name) {
    name = tolower(substr(name, 4))
    gsub(/_/, "", name)
    return name
}

# By insertion, since not every awk can sort.
function sort_names(    i, j, name, keys) {
    for (i = 1; i <= name_count; i++) {
        name = names[i]
        keys[name] = sort_key(name)
        for (j = i; j > 1 && keys[names[j - 1]] > keys[name]; j--)
            names[j] = names[j - 1]
        names[j] = name
    }
}

function print_index(    n, letter, last) {
    sort_names()
    print "<h2 id=\"index\">Index</h2>"
    for (n = 1; n <= name_count; n++) {
        letter = toupper(substr(sort_key(names[n]), 1, 1))
        if (letter != last)
            print (last ? "</ul>" : "") "<h3>" letter "</h3><ul>"
        last = letter
        print "<li><a href=\"#" names[n] "\">" names[n] "</a></li>"
    }
    print "</ul>"
}

END {
    print "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
    print "<meta name=\"viewport\" content=\"width=device-width\">"
    print "<title>The Orrery engine</title><style>"
    while ((getline line < style) > 0)
        print line
    print "</style><nav><a href=\"#top\">Contents</a><a href=\"#index\">Index</a><hr>"
    for (h = 1; h <= header_count; h++)
        print "<a href=\"#" header[h] "\">" header[h] "</a>"
    print "</nav><main>"
    print_contents()
    for (h = 1; h <= header_count; h++)
        print_header(h)
    print_index()
    print "</main></html>"
}
