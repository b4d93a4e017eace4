/* Processors that are held to what they declare. */
#include "rig.h"

static void burn_cargo(OrrSystem *system, OrrEntity entity)
{
    *tonnes(system, entity, FUEL) += *tonnes(system, entity, CARGO);
}

static uint64_t reads, writes;

static void run_audited(void)
{
    START(HOTLOOP("mod:burn", burn_cargo, FUEL, 10, .reads = reads, .writes = writes));
    orr_pulse_set_auditing(rig.pulse, true);
    OrrEntity entity = ship(rig.a, 1);
    ((Stock *)orr_entity_add(rig.a, entity, CARGO))->tonnes = 2;
    advance(30);
    ck_assert_int_eq(*tonnes(rig.a, entity, FUEL), 7);
}

TEST(a_processor_that_keeps_its_word_runs_as_ever)
{
    reads = ORR_COMPONENT_BIT(CARGO);
    writes = ORR_COMPONENT_BIT(FUEL);
    run_audited();
}

TEST(reaching_what_is_not_declared_aborts)
{
    writes = ORR_COMPONENT_BIT(FUEL);
    assert_aborts_with(run_audited, "mod:burn reaches");
}

TEST(changing_what_is_only_read_aborts)
{
    reads = ORR_COMPONENT_BIT(CARGO) | ORR_COMPONENT_BIT(FUEL);
    assert_aborts_with(run_audited, "mod:burn changes");
}
