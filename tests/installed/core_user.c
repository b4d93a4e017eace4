/* A program with no window, on the installed core: a task saves a struct, and it is read back. */
#include <orrery/core.h>

typedef struct {
    char name[16];
    float speed;
} Boat;

static ORR_FIELDS(boat_fields, Boat, {ORR_FIELD(Boat, name)}, {ORR_FIELD(Boat, speed)});
static const OrrSaveFormat format = {.name = "boats", .version = 1};

typedef struct {
    OrrSolar *solar;
    char path[4096];
    bool saved;
    OrrError error;
} Harbour;

static void save(void *context)
{
    Harbour *harbour = context;
    OrrSaveWriter *writer = orr_save_writer_create(&format, (OrrSaveNames){0});
    orr_save_write(writer, "boat", &boat_fields, &(Boat){"Argo", 0.1f});
    harbour->saved = orr_save_commit(writer, harbour->path, &harbour->error);
    orr_save_writer_destroy(writer);
}

static void stop(void *context)
{
    orr_solar_stop(((Harbour *)context)->solar);
}

int main(void)
{
    Harbour harbour = {0};
    harbour.solar = orr_solar_create(&(OrrSolarDef){0});
    OrrError *error = &harbour.error;
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){0});
    ORR_ASSERT(orr_os_user_path((OrrUserDef){.program = "boats"}, ORR_USER_DATA, "saves/argo",
                                harbour.path, sizeof harbour.path, error),
               "%s", error->message);
    orr_solar_start_task(harbour.solar, threads,
                         &(OrrTaskDef){.run = save, .done = stop, .context = &harbour});
    orr_solar_start(harbour.solar);
    ORR_ASSERT(harbour.saved, "%s", error->message);

    Boat boat;
    OrrSaveReader *reader = orr_save_open(harbour.path, &format, ORR_SAVE_WHOLE, error);
    ORR_ASSERT(reader && orr_save_read(reader, "boat", &boat_fields, &boat, error), "%s",
               error->message);
    ORR_ASSERT(boat.speed == 0.1f, "the speed came back as %g", boat.speed);
    orr_save_close(reader);
    orr_solar_destroy(harbour.solar);
    orr_threads_shutdown(threads);
    return 0;
}
