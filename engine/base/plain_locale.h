/* Numbers in files and fields have a full stop, whatever locale the program has set. Any thread. */
#pragma once

#include <locale.h>

/* The "C" locale, for uselocale(). It lasts as long as the process. */
locale_t orr_plain_locale(void);
