/* Text that is longer than its room, with and without the theme's `fits_text`. */
#include "engine/ui/bench.h"

#include <stdio.h>

#define LONG "Verteidigungsanlagen"

static void fill_cell(void *context, OrrTableCell *cell)
{
    (void)context;
    snprintf(cell->text, sizeof cell->text, "%s", cell->column ? "7" : LONG " im Bau");
}

static void draw(Bench *bench, OrrRect canvas)
{
    static const OrrColumn columns[] = {{.title = "A", .width = 100}, {.title = "B"}};
    OrrUi *ui = bench->ui;
    float width = orr_ui_label_width(ui, (OrrLabel){0}, LONG);
    orr_ui_label(ui, (OrrRect){0, 0, 0.9f * width, 20}, (OrrLabel){0}, LONG);
    orr_ui_label(ui, (OrrRect){0, 20, 0.7f * width, 20}, (OrrLabel){0}, LONG "!");
    orr_ui_fact(ui, &(OrrRect){0, 40, width, 100}, LONG, LONG, ORR_TONE_PLAIN);
    orr_ui_table(ui, "table", (OrrRect){0, 200, canvas.width - 240, 100},
                 &(OrrTableDef){columns, 2, 1, .cell = fill_cell});
}

TEST(long_text_is_set_smaller_wrapped_or_given_room_only_if_the_theme_asks)
{
    const char *const helped[] = {LONG, LONG ": " LONG, LONG " im Bau"};
    Bench *bench = bench_open(draw, NULL);
    for (int fits = 0; fits <= 1; fits++) {
        orr_ui_theme(bench->ui)->fits_text = fits;
        bench_frame(bench);
        bench_frame(bench);
        for (size_t i = 0; i < ORR_COUNT(helped); i++)
            ck_assert_msg(bench_text(bench, helped[i])->clipped == !fits, "%s", helped[i]);
        ck_assert(bench_text(bench, LONG "!")->clipped);
        ck_assert(!bench_text(bench, "7")->clipped);
    }
}
