#include "game/content/people.h"
#include "game/content/rules_fields.h"

const char *const calling_names[] = {"governor", "commander", "scientist", NULL};

#define OCCASIONS_THAT_TEACH                                                              \
    "blockade", "mine_dry", "unrest", "boom", "debt", "discovery", "war", "long_service", \
        "old_age", "talent", "flaw", "battle_won", "battle_lost", "fleet_lost", "colony_lost"
const char *const occasion_names[] = {OCCASIONS_THAT_TEACH, "appointed", "story", NULL};
static const char *const lesson_occasions[] = {OCCASIONS_THAT_TEACH, NULL};

/* clang-format off */
ORR_FIELDS(name_list_def_fields, NameListDef,
    {ORR_FIELD(NameListDef, id)},
    {ORR_FIELD(NameListDef, joiner), .doc = "What stands between a person's two names. Without it, a space."},
    {ORR_FIELD(NameListDef, empire), .refers_to = "empires",
     .doc = "Whose names they are. Without it, those of any empire or faction that has none of its own."},
    {ORR_FIELD_LIST(NameListDef, given, given_count), .doc = "People's own names,"},
    {ORR_FIELD_LIST(NameListDef, family, family_count), .doc = "and their families', if they have them."},
    {ORR_FIELD(NameListDef, family_first), .doc = "Whether the family's name comes first."},
    {ORR_FIELD(NameListDef, complexion), .min = 0, .max = 1, .fallback = 0.5,
     .doc = "The middle of the range in their portraits, from light to dark."},
    {ORR_FIELD_LIST(NameListDef, ships, ship_count), .doc = "Names for warships. An empire uses its last list that has any."});

ORR_FIELDS(lesson_def_fields, LessonDef,
    {ORR_FIELD(LessonDef, id)},
    {ORR_FIELD(LessonDef, calling), .names = calling_names, .required = true, .doc = "Who can learn it,"},
    {ORR_FIELD(LessonDef, on), .names = lesson_occasions, .required = true, .doc = "and from what."},
    {ORR_FIELD(LessonDef, trait), .refers_to = "traits", .required = true, .doc = "The trait that it gives."},
    {ORR_FIELD(LessonDef, replaces), .refers_to = "traits", .doc = "A trait that the person must have, and loses by it."},
    {ORR_FIELD(LessonDef, chance), .min = 0, .max = 1, .fallback = 1,
     .doc = "One occasion teaches one lesson at most. Where its chances add up to more than 1, they are weights."});

ORR_FIELDS(people_rules_fields, PeopleRules,
    USUALLY(PeopleRules, first_year, 2, 0, 1e4, "Nobody joins for this many years after the start."),
    {ORR_FIELD_ARRAY(PeopleRules, most), .keys = calling_names, .min = 0, .max = 64,
     .doc = "The most of each calling that an empire recruits."},
    USUALLY(PeopleRules, colonies_per_governor, 4, 1, 1e6, "It recruits one governor, and another for each so many colonies;"),
    USUALLY(PeopleRules, warships_per_commander, 15, 1, 1e6, "and a commander with its first warship, and another for each so many."),
    USUALLY(PeopleRules, recruit_years, 1.5, 0.01, 1e3, "How long a place stays empty, on average."),
    USUALLY(PeopleRules, flaw_chance, 0.5, 0, 1, "A recruit has a talent, and at this chance a flaw."),
    USUALLY(PeopleRules, youngest, 34, 1, 1000, "The ages of recruits, from this"),
    USUALLY(PeopleRules, oldest, 52, 1, 1000, "to this."),
    USUALLY(PeopleRules, retiring_age, 63, 1, 1e4, "People retire at this age,"),
    USUALLY(PeopleRules, retiring_spread, 12, 0, 1000, "or up to this many years later."),
    USUALLY(PeopleRules, old_age, 62, 1, 1e4, "The age of the occasion `old_age`."),
    USUALLY(PeopleRules, service_years, 8, 1, 1000, "The years between occasions of `long_service`."),
    USUALLY(PeopleRules, death_chance, 0.015, 0, 1, "In a year, at old age."),
    USUALLY(PeopleRules, death_doubling_years, 8, 1, 1000, "It doubles in this many years."),
    USUALLY(PeopleRules, battle_death_chance, 0.6, 0, 1, "For a commander whose fleet is destroyed. Else it goes by the square of the share lost."),
    USUALLY(PeopleRules, most_traits, 5, 1, 16, "With this many, a person learns only what replaces one."),
    USUALLY(PeopleRules, travel_days, 60, 0, 3650, "The least time that it takes to reach a new post."),
    {ORR_FIELD_ARRAY(PeopleRules, term_years), .keys = calling_names, .min = 0, .max = 1000,
     .doc = "How long each stays at a post before being moved automatically."},
    USUALLY(PeopleRules, notable_renown, 4, 0, 1e6, "With this much, a person's death stops the clock."),
    {ORR_FIELD_ARRAY(PeopleRules, worth), .indexed_by = "modifiers", .min = -100, .max = 100,
     .doc = "What a percent of each is worth, when people are appointed automatically."});
/* clang-format on */
