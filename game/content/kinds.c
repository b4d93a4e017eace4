#include "game/content/kinds.h"
#include "game/content/galaxy.h"
#include "game/content/rules_fields.h"

const RecordKind record_kinds[] = {
    {"bodies", &body_fields},
    {"systems", &system_fields},
    {"belts", &belt_fields},
    {"star_classes", &star_class_fields},
    {"galaxy", &galaxy_fields},
    {"buildings", &building_def_fields},
    {"components", &part_def_fields},
    {"designs", &preset_def_fields},
    {"research_lines", &line_def_fields},
    {"technologies", &tech_def_fields},
    {"anomalies", &anomaly_def_fields},
    {"temperaments", &temperament_def_fields},
    {"empires", &empire_def_fields},
    {"difficulties", &difficulty_def_fields},
    {"rules", &campaign_fields},
    {"renames", &rename_def_fields},
    {NULL, NULL},
};

bool kinds_check(const OrrMods *mods, OrrError *error)
{
    const char *names[ORR_COUNT(record_kinds)];
    for (size_t i = 0; i < ORR_COUNT(record_kinds); i++)
        names[i] = record_kinds[i].name;
    return orr_mods_check_kinds(mods, names, error);
}
