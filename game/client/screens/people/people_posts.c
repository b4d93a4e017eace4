/* The posts that one person could hold. Main thread only. */
#include "game/client/screens/people/people_view.h"
#include "game/rules/posts.h"

enum { COLUMN_POST, COLUMN_HOLDER, COLUMN_WORTH, COLUMN_BUTTON, POST_ROW = 28 };

typedef struct {
    Screen *screen;
    const Person *person;
    Talents talents;
    Post *posts;
    uint32_t count;
} Listing;

static void list_posts(Listing *listing)
{
    Screen *screen = listing->screen;
    const Snapshot *snapshot = screen->snapshot;
    Calling calling = listing->person->calling;
    uint32_t most = calling == CALLING_GOVERNOR    ? snapshot->colony_count
                    : calling == CALLING_COMMANDER ? snapshot->fleet_count
                                                   : 1;
    Post *posts = listing->posts = orr_arena_alloc(&screen->scratch, most, sizeof *posts);
    for (uint32_t i = 0; i < most; i++)
        if (calling == CALLING_GOVERNOR)
            posts[listing->count++] = post_of_colony(screen->rules, &snapshot->colonies[i]);
        else if (calling == CALLING_SCIENTIST)
            posts[listing->count++] = post_of_chief(screen->rules);
        else if (snapshot->fleets[i].stats.strength > 0)
            posts[listing->count++] = post_of_fleet(screen->rules, &snapshot->fleets[i]);
    posts_compare(screen->rules, posts, listing->count);
}

static const Person *holder_of(const Screen *screen, const Post *post)
{
    return people_at(screen->snapshot->people, screen->snapshot->person_count, post->place);
}

static const char *post_name(Screen *screen, const Post *post)
{
    return post->place.kind == PLACE_SYSTEM ? say(screen, "people.chief")
                                            : name_of_place(screen, post->place);
}

static const char *tenths(Screen *screen, double number)
{
    return fabs(number) < 0.05 ? units_tenths(screen, 0)
                               : units_signed(screen, units_tenths(screen, number));
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    const Listing *listing = context;
    Screen *screen = listing->screen;
    const Post *post = &listing->posts[cell->row];
    const Person *holder = holder_of(screen, post);
    double worth = post_worth(screen->rules, post, &listing->talents);
    if (cell->column == COLUMN_POST) {
        piece_cell(cell, post_name(screen, post), 0);
        cell->icon = post->place.kind == PLACE_SYSTEM  ? ICON_RESEARCH
                     : post->place.kind == PLACE_FLEET ? ICON_WARSHIP
                                                       : ICON_COLONY;
    } else if (cell->column == COLUMN_HOLDER) {
        piece_cell(cell, holder ? holder->name.text : say(screen, "piece.dash"), 0);
        cell->tone = holder == listing->person ? ORR_TONE_ACCENT : ORR_TONE_DIM;
    } else if (cell->column == COLUMN_WORTH) {
        piece_cell(cell, tenths(screen, worth), worth);
        cell->tone = worth <= -0.05 ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
    }
}

static void tip_worth(const Listing *listing, const Post *post)
{
    Screen *screen = listing->screen;
    const Rules *rules = screen->rules;
    const Person *holder = holder_of(screen, post);
    orr_ui_tip_title(screen->ui, say(screen, "people.worth.title"));
    for (uint32_t i = 0; i < rules->modifier_count; i++)
        if (listing->talents.bonus[i] != 0)
            orr_ui_tip_row(screen->ui, say_name(screen, "bonus", rules->modifiers[i].id),
                           say(screen, "people.worth.percent", "amount",
                               tenths(screen, listing->talents.bonus[i] * post->stake[i])),
                           ORR_TONE_PLAIN);
    orr_ui_tip_total(screen->ui, say(screen, "people.column.worth"),
                     tenths(screen, post_worth(rules, post, &listing->talents)));
    if (!holder || holder == listing->person)
        return;
    Talents theirs = person_talents(rules, &screen->snapshot->empire, holder);
    orr_ui_tip_row(screen->ui, holder->name.text, tenths(screen, post_worth(rules, post, &theirs)),
                   ORR_TONE_DIM);
}

static void send(Screen *screen, Appoint appoint)
{
    screen_send(screen, &(Command){COMMAND_APPOINT, .with.appoint = appoint});
}

static void decorate(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    const Listing *listing = context;
    Screen *screen = listing->screen;
    const Post *post = &listing->posts[row];
    if (column == COLUMN_WORTH && piece_tip_over(screen, rect))
        tip_worth(listing, post);
    if (column != COLUMN_BUTTON || holder_of(screen, post) == listing->person)
        return;
    const char *id = words_format(screen, "appoint.%u.%u", post->place.system, post->place.index);
    if (orr_ui_button(screen->ui, id, orr_rect_inset(rect, 2, 2),
                      (OrrButtonDef){.label = say(screen, "people.appoint")}))
        send(screen, (Appoint){listing->person->id, .post = post->place});
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui,
                   say(screen, "people.appoint.tip", "date",
                       units_date(screen, post_arrival(screen->rules, screen->snapshot->date))));
}

static void draw_controls(Screen *screen, OrrRect row, const Person *person)
{
    if (piece_button_right(screen, "reserve", &row,
                           (OrrButtonDef){.label = say(screen, "people.recall"),
                                          .disabled = person->post.kind == PLACE_NONE}))
        send(screen, (Appoint){.person = person->id});
    orr_ui_tip(screen->ui, say(screen, "people.recall.tip"));
    bool is_automatic = !person->is_pinned;
    if (orr_ui_toggle(screen->ui, "automatic", row, say(screen, "people.automatic"), &is_automatic))
        send(screen, (Appoint){person->id, person->post, is_automatic});
    orr_ui_tip(screen->ui, say(screen, "people.automatic.tip"));
}

void people_draw_posts(Screen *screen, OrrRect rect, const Person *person)
{
    Listing listing = {screen, person,
                       .talents = person_talents(screen->rules, &screen->snapshot->empire, person)};
    list_posts(&listing);
    draw_controls(screen, pane_top(&rect, ORR_UI_CONTROL), person);
    const OrrColumn columns[] = {
        piece_column(screen, "people.column.post", ORR_COLUMN_TEXT, 0),
        piece_column(screen, "people.column.holder", ORR_COLUMN_TEXT, rect.width >= 460 ? 140 : 0),
        piece_column(screen, "people.column.worth", ORR_COLUMN_NUMBER, 68),
        {"", NULL, ORR_COLUMN_UNSORTED, 92}};
    OrrTableDef table = {columns,
                         ORR_COUNT(columns),
                         listing.count,
                         fill_cell,
                         decorate,
                         &listing,
                         .revision = person->id,
                         .empty_text = say(screen, "people.no_posts"),
                         .sorted = true,
                         .descending = true,
                         .sort_column = COLUMN_WORTH,
                         .row_height = POST_ROW};
    uint32_t opened = orr_ui_table(screen->ui, "posts", rect, &table).activated;
    if (opened < listing.count && person->calling != CALLING_SCIENTIST)
        screen_go_to(screen, listing.posts[opened].place);
}
