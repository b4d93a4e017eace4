#include "engine/os/paths.h"
#include "support/test.h"

#include <unistd.h>

TEST(a_folders_address_is_a_whole_url_with_its_odd_bytes_escaped)
{
    char address[64];
    ck_assert(chdir("/usr") == 0 && orr_os_folder_address("my mods/é%", address, sizeof address));
    ck_assert_str_eq(address, "file:///usr/my%20mods/%C3%A9%25");
}
