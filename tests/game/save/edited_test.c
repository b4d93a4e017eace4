/* Saves that have a good checksum and something wrong inside. */
#include "scene.h"
#include "tools/fuzz/exercise.h"

#include <stdlib.h>

static char *text_of_a_battle(const Content *content)
{
    Play play = scene_at_war(content, 1, 3, 1);
    scene_run_to_battle(&play);
    char *text = scene_text(&play);
    play_end(&play);
    return text;
}

/* Of a field that is given twice, the later counts. */
static const struct {
    const char *line, *from, *to, *message;
} faults[] = {
    {"format", "\"version\":2", "\"version\":99", "in format version 99"},
    {"format", "orrery-save", "orrery-journal", "its format is \"orrery-journal\""},
    {"header", "\"systems\":3", "\"systems\":1001", "not 1001"},
    {"star_system", "\"id\":\"sol\"", "\"id\":\"helios\"", "helios"},
    {"\"layout\"", "}]", ",\"leads_to\":3}]", "point"},
    {"\"layout\"", "\"kind\":\"jump\"", "\"kind\":\"empty\"", "it is not a jump point"},
    {"\"layout\"", "}}\n", ",\"points\":[]}}\n", "no point leads back"},
    {"\"layout\"", "}]", ",\"position\":{\"x\":1e300}}]", "too far from its star"},
    {"\"pulse\"", "}}", ",\"date\":5}}", "before the start"},
    {"\"pulse\"", "}}", ",\"interrupts\":4000000000}}", "too large"},
    {"{\"system\"", "}}", ",\"date\":9999999999}}", "too far from the global date"},
    {"{\"system\"", "}}", ",\"slots\":4000000000}}", "too large"},
    {"{\"system\"", "}}", ",\"first_free\":1}}", "free slots is broken"},
    {"{\"entity\":1,\"Star\"", ":1,", ":9999,", "Star: its entity does not exist"},
    {"\"Star\"", "Star", "Alarm\":{}}\n{\"entity\":1,\"Star", "does not belong there"},
    {"\"Star\"", "Star", "PendingEvent\":{}}\n{\"entity\":1,\"Star", "does not belong there"},
    /* These three overflowed in the rules or in the AI. */
    {"\"ColonyProduction\"", "}}\n", ",\"growth_carry\":-1000000000000}}\n", "growth_carry"},
    {"\"Colony\"", "}}\n", ",\"output\":{\"construction\":1000000000000000}}}\n", "construction"},
    {"\"Empire\"", "}}\n", ",\"budget\":{\"research\":1000000000000000}}}\n", "budget.research"},

    {"\"Ground\"", "\"earth\"", "99999", "its body does not exist"},
    {"\"Ground\"", "\"earth\"", "\"vulcan\"", "no longer have \"vulcan\""},
    {"\"Colony\"", "}}\n", ",\"owner\":9}}\n", "its owner does not exist"},
    {"\"Colony\"", "}}\n", ",\"blockade_days\":999}}\n", "its blockader does not exist"},
    {"\"Colony\"", "}}\n", ",\"queues\":[{},{\"projects\":[{\"item\":249,\"count\":1}]}]}}\n",
     "it builds something"},
    {"\"ColonyProduction\"", "}}\n", ",\"launches\":[249]}}\n", "it launches a design"},
    {"\"Fleet\"", "}}\n", ",\"ships\":[]}}\n", "it has no ships"},
    {"\"Fleet\"", "}}\n", ",\"ships\":[{\"design\":249}]}}\n", "design does not exist"},
    {"\"Fleet\"", "}}\n", ",\"ships\":[{\"broken\":[200]}]}}\n", "more broken components"},
    {"\"Fleet\"", "}}\n", ",\"fuel_kg\":-1}}\n", "Fleet.fuel_kg: -1 is outside"},
    {"\"Fleet\"", "\"anchor\":4294967295", "\"anchor\":99999", "nowhere"},
    {"\"Fleet\"", "}}\n", ",\"activity\":\"working\",\"orders\":[]}}\n", "with no task"},
    {"\"Fight\"", "\"empire\":1", "\"empire\":0", "has no side"},
    {"\"Sighting\"", "}}\n", ",\"observer\":64}}\n", "cannot exist"},
    {"\"Event\"", "}}\n", ",\"empire\":9}}\n", "it tells of something"},
    {"\"Game\"", "}}\n", ",\"outcome\":{\"victory\":\"score\"}}}\n", "its winner"},
    {"\"Empire\"", "\"research_queue\":[", "\"research_queue\":[-1,", "it researches"},
    {"\"Empire\"", "}}\n", ",\"stands\":[]}}\n", "out of order"},
    {"\"Chart\"", "}}\n", ",\"links\":[7]}}\n", "a link that the galaxy lacks"},
    {"\"interrupt\"", "base:combat", "base:jump-out", "not waiting for it"},
    {"\"interrupt\"", "base:combat", "base:mining", "cannot be booked"},
    {"\"interrupt\"", "base:combat", "gone:combat", "no processor \"gone:combat\""},
    {"\"player\"", "}}", "}}\n{}", "lines follow the end"},
};

TEST_ON_ONE_THREAD(each_kind_of_broken_reference_is_refused_with_its_cause)
{
    Content *content = scene_content(NULL);
    char *text = text_of_a_battle(content);
    for (size_t i = 0; i < ORR_COUNT(faults); i++) {
        OrrError error;
        const char *path = scene_edit(text, faults[i].line, faults[i].from, faults[i].to);
        ck_assert_msg(!exercise_save(content, path, &error), "%s was accepted", faults[i].to);
        assert_contains(error.message, faults[i].message);
        assert_contains(error.message, path);
    }
    free(text);
    content_destroy(content);
}

/* Keeps each change that is accepted, so that the rules meet many at once. */
TEST_ON_ONE_THREAD(save_changed_at_random_is_refused_or_plays_on)
{
    enum { CHANGES = 150 };
    Content *content = scene_content_to_load_often();
    char *changed = orr_alloc(SCENE_TEXT_ROOM, 1);
    for (uint64_t seed = 1; seed <= scene_seed_count(); seed++) {
        char *kept = text_of_a_battle(content);
        OrrRandom random = orr_random_stream(seed, 1);
        size_t size = strlen(kept), accepted = 0;
        for (int i = 0; i < CHANGES; i++) {
            size_t new_size =
                exercise_mutate(memcpy(changed, kept, size + 1), size, SCENE_TEXT_ROOM, &random);
            exercise_pack(scene_path("changed"), changed, new_size);
            if (exercise_save(content, scene_path("changed"), NULL)) {
                memcpy(kept, changed, size = new_size);
                accepted++;
            }
        }
        ck_assert_msg(accepted > CHANGES / 10 && accepted < CHANGES, "%zu were accepted", accepted);
        free(kept);
    }
    free(changed);
    content_destroy(content);
}
