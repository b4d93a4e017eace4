/* Apart from the other names, since orrery-tool uses those and must not link SDL. Main thread only.
 */
#include "game/client/screen.h"

const char *name_of_key(Screen *screen, OrrKey key)
{
    const char *name = orr_key_name(key), *words = words_key(screen, "key", name, NULL);
    return words ? say(screen, words) : name;
}
