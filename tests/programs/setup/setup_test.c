/* What tools/play tells a user whose packages it cannot install. */
#include "support/test.h"

static const char *advice_for(const char *os_release)
{
    const TestRun *run = test_run("ORRERY_OS_RELEASE='%s' bash -c "
                                  "'. \"$0\"/tools/setup.sh && advise_packages' '%s'",
                                  test_write_file("os-release", os_release), TEST_SOURCE_DIR);
    ck_assert_int_eq(run->status, 0);
    return run->err;
}

TEST(fedora_arch_and_their_relatives_get_their_own_command)
{
    assert_contains(advice_for("ID=fedora\n"), "sudo dnf install gcc ");
    assert_contains(advice_for("ID=nobara\nID_LIKE=\"rhel centos fedora\"\n"), " SDL2-devel ");
    assert_contains(advice_for("ID=arch\n"), "sudo pacman -S --needed gcc ");
    assert_contains(advice_for("ID=manjaro\nID_LIKE=arch\n"), " sdl2 ");
}

TEST(any_other_system_gets_the_names_of_debians_packages)
{
    assert_contains(advice_for("ID=void\n"), " libsdl2-dev ");
}
