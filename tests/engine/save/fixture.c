#include "fixture.h"

#include <orrery/text.h>

static const char *const moods[] = {"calm", "cross", NULL};

ORR_FIELDS(sample_fields, Sample, {ORR_FIELD(Sample, real)}, {ORR_FIELD(Sample, whole)},
           {ORR_FIELD(Sample, bits)}, {ORR_FIELD(Sample, tool), .refers_to = "tools"},
           {ORR_FIELD_ARRAY(Sample, stock), .indexed_by = "tools"},
           {ORR_FIELD(Sample, mood), .names = moods}, {ORR_FIELD_LIST(Sample, list, list_count)},
           {ORR_FIELD(Sample, small), .min = 0, .max = 200}, {ORR_FIELD(Sample, flag)},
           {ORR_FIELD(Sample, text)});

const OrrSaveFormat sample_format = {"samples", 1, NULL};

const char *sample_path(void)
{
    static char path[4096];
    return orr_text_format(path, sizeof path, "%s/save", test_folder());
}

bool sample_save(Sample sample, OrrSaveNames names, OrrError *error)
{
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, names);
    orr_save_write(writer, "sample", &sample_fields, &sample);
    bool written = orr_save_commit(writer, sample_path(), error);
    orr_save_writer_destroy(writer);
    return written;
}

bool sample_load(const char *path, OrrSaveNames names, Sample *sample, OrrError *error)
{
    OrrSaveReader *reader = orr_save_open(path, &sample_format, ORR_SAVE_LOG, error);
    if (reader)
        orr_save_use_names(reader, names);
    bool sound = reader && orr_save_read(reader, "sample", &sample_fields, sample, error);
    orr_save_close(reader);
    return sound;
}
