/* MinGW's <unistd.h> and <fcntl.h> bring an old `tell`, and the sim has its own. */
#pragma once

#define tell old_tell
#include_next <io.h>
#undef tell
