#include "game/content/hints.h"

#include <string.h>

void hint_offer(Hinter *hinter, const char *name)
{
    orr_suggestion_offer(&hinter->suggestion, name);
    size_t length = strlen(hinter->names);
    if (hinter->count++ > hinter->listed || length + strlen(name) + 3 > sizeof hinter->names)
        return;
    orr_text_format(hinter->names + length, sizeof hinter->names - length, "%s%s",
                    length ? ", " : "", name);
    hinter->listed++;
}

Hint hint_of(const Hinter *hinter)
{
    Hint hint = {""};
    char more[32] = "";
    if (hinter->listed < hinter->count)
        orr_text_format(more, sizeof more, " and %u more", hinter->count - hinter->listed);
    if (hinter->suggestion.best)
        orr_text_format(hint.text, sizeof hint.text, ". Did you mean \"%s\"? Known: %s%s",
                        hinter->suggestion.best, hinter->names, more);
    else if (hinter->count > 0)
        orr_text_format(hint.text, sizeof hint.text, ". Known: %s%s", hinter->names, more);
    return hint;
}

int hint_choose(const char *const *names, const char *name, Hint *hint)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    Hinter hinter = {.suggestion.typed = name};
    for (int i = 0; hint && names[i]; i++)
        hint_offer(&hinter, names[i]);
    if (hint)
        *hint = hint_of(&hinter);
    return -1;
}
