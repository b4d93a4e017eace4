/* The field tables of what every part of the sim refers to. */
#include "game/protocol/subject.h"
#include "game/protocol/trajectory.h"

static const char *const subject_names[] = {"empire", "system", "body", "colony",
                                            "fleet",  "point",  NULL};

/* clang-format off */
ORR_FIELDS(position_fields, OrrVec3,
    {ORR_FIELD(OrrVec3, x), COORDINATE},
    {ORR_FIELD(OrrVec3, y), COORDINATE},
    {ORR_FIELD(OrrVec3, z), COORDINATE});

ORR_FIELDS(place_fields, Place,
    {ORR_FIELD(Place, kind), .names = place_kind_names},
    {ORR_FIELD(Place, system)},
    {ORR_FIELD(Place, index), .saved_as = "places"},
    {ORR_FIELD(Place, x_au), COORDINATE},
    {ORR_FIELD(Place, y_au), COORDINATE},
    {ORR_FIELD(Place, z_au), COORDINATE});

ORR_FIELDS(subject_fields, Subject,
    {ORR_FIELD(Subject, kind), .names = subject_names},
    {ORR_FIELD(Subject, place), .table = &place_fields});

ORR_FIELDS(trajectory_fields, Trajectory,
    {ORR_FIELD(Trajectory, from), .table = &position_fields},
    {ORR_FIELD(Trajectory, to), .table = &position_fields},
    {ORR_FIELD(Trajectory, depart), A_DATE},
    {ORR_FIELD(Trajectory, dry), A_DATE},
    {ORR_FIELD(Trajectory, arrive), A_DATE},
    {ORR_FIELD(Trajectory, dry_share), A_SHARE},
    {ORR_FIELD(Trajectory, anchor), .saved_as = "bodies"});
/* clang-format on */
