/* Removing every record of a kind, and records that drop out by themselves. */
#include "fixture.h"

#include <jansson.h>

typedef struct {
    char id[16], name[16];
    int32_t needs, size;
} Tool;

static ORR_FIELDS(tool_fields, Tool, {ORR_FIELD(Tool, id)},
                  {ORR_FIELD(Tool, name), .required = true},
                  {ORR_FIELD(Tool, needs), .refers_to = "tools"}, {ORR_FIELD(Tool, size)});

static OrrMods *open_over_base(const char *data)
{
    put_mod("a", "");
    put("a/data/a.json", "{'tools': {'axe': {'name': 'Axe'}, 'saw': {'name': 'Saw'},"
                         " 'mill': {'$optional': true, 'name': 'Mill', 'needs': 'saw', 'size': 3},"
                         " 'yard': {'$optional': true, 'name': 'Yard', 'needs': 'mill'}}}");
    put_mod("b", ", 'requires': ['a']");
    put("b/data/b.json", data);
    OrrMods *mods = must_open("a b");
    orr_mods_settle_optional(mods, &(OrrRecordKind){"tools", &tool_fields}, 1);
    return mods;
}

TEST(clear_leaves_only_the_mods_own_records)
{
    OrrMods *mods = open_over_base("{'tools': {'adze': {'name': 'Adze'}, '$clear': true}}");
    ck_assert_uint_eq(json_object_size(orr_mods_records(mods, "tools")), 1);
    ck_assert_ptr_nonnull(json_object_get(orr_mods_records(mods, "tools"), "adze"));
    orr_mods_close(mods);
}

TEST(an_optional_record_goes_with_what_it_names)
{
    OrrMods *mods = open_over_base("{'tools': {'saw': null}}");
    ck_assert_uint_eq(json_object_size(orr_mods_records(mods, "tools")), 1);
    orr_mods_close(mods);
}

TEST(an_optional_record_is_replaced_by_a_whole_one_and_patched_by_a_part)
{
    OrrMods *mods = open_over_base("{'tools': {'mill': {'name': 'Mine'}, 'yard': {'size': 2}}}");
    json_t *tools = orr_mods_records(mods, "tools");
    ck_assert_ptr_null(json_object_get(json_object_get(tools, "mill"), "size"));
    ck_assert_str_eq(json_string_value(json_object_get(json_object_get(tools, "yard"), "needs")),
                     "mill");
    orr_mods_close(mods);
}
