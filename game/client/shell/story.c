/* The dialog that tells a story, and takes the player's answer. Main thread only. */
#include "game/client/lobby.h"
#include "game/client/shell/shell.h"

enum { WIDTH = 560, EMBLEM_SIZE = 64, TALLEST_PICTURE = 210, BUTTON_HEIGHT = 32 };

void screen_offer_story(Screen *screen, uint32_t number)
{
    screen->client->campaign_view.story.shown = number;
    dialog_open(screen, DIALOG_STORY);
}

/* One that has just been answered stays in the snapshot for a frame or two. */
static const Story *find_story(const Screen *screen, uint32_t number)
{
    const StoryView *view = &screen->client->campaign_view.story;
    for (uint32_t i = 0; i < screen->snapshot->story_count; i++) {
        const Story *story = &screen->snapshot->stories[i];
        if ((number == 0 || story->number == number) &&
            (story->number != view->answered || screen_is_up_to_date(screen)))
            return story;
    }
    return NULL;
}

void story_offer_next(Screen *screen)
{
    const Story *story = find_story(screen, 0);
    if (story && screen->client->campaign_view.dialog == DIALOG_NONE &&
        !empire_plays_itself(&screen->snapshot->empire) && !screen_is_on_autopilot(screen))
        screen_offer_story(screen, story->number);
}

static void load_picture(Screen *screen, StoryView *view, const char *path)
{
    OrrTextureFile file = {.path = path, .mods = content_mods(screen->content), .mipmaps = true};
    OrrError error;
    orr_texture_destroy(screen->gfx, view->picture);
    orr_text_copy(view->picture_path, sizeof view->picture_path, path);
    if (!orr_texture_read(screen->gfx, &file, &view->picture, &error)) {
        orr_log("%s", error.message);
        client_tell_of_mods(screen->client, MODS_PLACEHOLDER, error.message);
    }
}

/* That of the first other empire among the story's values. */
static void draw_emblem(Screen *screen, OrrRect picture, const Story *story)
{
    OrrRect inside = orr_rect_inset(picture, ORR_UI_GAP, ORR_UI_GAP),
            row = orr_cut_bottom(&inside, EMBLEM_SIZE), square = orr_cut_right(&row, EMBLEM_SIZE);
    for (const StoryValue *value = story->values; value < story->values + story->value_count;
         value++) {
        if (value->kind != STORY_VALUE_EMPIRE || value->empire == screen_empire(screen) ||
            value->empire >= snapshot_contenders(screen->snapshot))
            continue;
        orr_draw_rect(screen->gfx, square, square.width / 2, orr_ui_theme(screen->ui)->ground);
        screen_draw_emblem(screen, square, value->empire);
        return;
    }
}

/* All of it is shown, on black where its shape leaves room. */
static void draw_picture(Screen *screen, OrrRect *body, const char *path, const Story *story)
{
    StoryView *view = &screen->client->campaign_view.story;
    if (strcmp(view->picture_path, path) != 0)
        load_picture(screen, view, path);
    if (!view->picture.generation && !view->picture.index)
        return;
    OrrVec2 size = orr_texture_size(screen->gfx, view->picture);
    float scale = fminf(body->width / size.x, TALLEST_PICTURE / size.y);
    OrrRect frame = orr_cut_top(body, ceilf(size.y * scale));
    orr_draw_rect(screen->gfx, frame, 0, orr_rgb(0));
    orr_draw_sprite(
        screen->gfx,
        &(OrrSprite){view->picture, .rect = orr_rect_centred(frame, size.x * scale, frame.height)});
    draw_emblem(screen, frame, story);
    orr_cut_top(body, 12);
}

static bool draw_choice(Screen *screen, OrrRect *body, const Story *story,
                        const StoryChoice *choice, const Row *offer)
{
    OrrUi *ui = screen->ui;
    OrrLabel note = {ORR_TYPE_SMALL, ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE};
    orr_cut_top(body, 8);
    bool chosen = orr_ui_button(ui, words_format(screen, "choice.%s", choice->id),
                                orr_cut_top(body, BUTTON_HEIGHT),
                                (OrrButtonDef){.label = words_story(screen, choice->label, story),
                                               .disabled = !offer->enabled});
    orr_cut_top(body, 3);
    orr_ui_paragraph(ui, body, note, words_story(screen, choice->description, story));
    note.tone = ORR_TONE_WARNING;
    if (!offer->enabled)
        orr_ui_paragraph(ui, body, note, offer->tip);
    return chosen;
}

/* Gives the id of the choice that was made, or NULL. */
static const char *draw_choices(Screen *screen, OrrRect *body, const StoryDef *def,
                                const Story *story)
{
    const Link *link = &screen->lobby->def->link;
    const char *chosen = NULL;
    Sheet offers = link->card ? link->choices(link->context, story) : (Sheet){0};
    for (uint32_t i = 0; i < def->choice_count; i++) {
        Row offer = i < offers.count ? offers.rows[i] : (Row){.enabled = true};
        if ((offer.enabled || offer.tip[0]) &&
            draw_choice(screen, body, story, &def->choices[i], &offer))
            chosen = def->choices[i].id;
    }
    if (def->choice_count > 0)
        return chosen;
    orr_cut_top(body, 12);
    return orr_ui_button(screen->ui, "read", orr_cut_top(body, BUTTON_HEIGHT),
                         (OrrButtonDef){say(screen, "story.read"), .kind = ORR_BUTTON_PRIMARY})
               ? ""
               : NULL;
}

void story_draw(Screen *screen)
{
    OrrUi *ui = screen->ui;
    CampaignView *campaign_view = &screen->client->campaign_view;
    const Story *story = find_story(screen, campaign_view->story.shown);
    if (!story) {
        campaign_view->dialog = DIALOG_NONE;
        return;
    }
    const StoryDef *def = words_find_story(screen, story->id);
    Place place = story->about.place;
    OrrRect body = orr_ui_dialog_begin(ui, "story", words_story(screen, def->title, story), WIDTH);
    if (def->picture[0])
        draw_picture(screen, &body, def->picture, story);
    bool goes = place.kind != PLACE_NONE &&
                orr_ui_row(ui, "place", orr_rect_inset(orr_cut_top(&body, ORR_UI_ROW), -4, 0),
                           (OrrRowDef){name_of_place_from(screen, place, NO_SYSTEM),
                                       units_date(screen, story->told),
                                       screen_place_icon(screen, place), .tone = ORR_TONE_ACCENT})
                    .touch.clicked;
    orr_cut_top(&body, 4);
    orr_ui_paragraph(ui, &body, (OrrLabel){0}, words_story(screen, def->text, story));
    const char *choice = draw_choices(screen, &body, def, story);
    if (def->expires) {
        orr_cut_top(&body, ORR_UI_GAP);
        orr_ui_paragraph(
            ui, &body, (OrrLabel){ORR_TYPE_SMALL, ORR_TONE_DIM, .icon = ORR_ICON_CLOCK},
            say(screen, "story.expires", "date", units_date(screen, story->told + def->expires)));
    }
    if (orr_ui_dialog_end(ui, body) || choice || goes)
        campaign_view->dialog = DIALOG_NONE;
    if (goes)
        screen_go_to(screen, place);
    if (!choice)
        return;
    Command command = {COMMAND_ANSWER, .with.answer.story = story->number};
    orr_text_copy(command.with.answer.choice, sizeof command.with.answer.choice, choice);
    screen_send(screen, &command);
    campaign_view->story.answered = story->number;
    story_offer_next(screen);
}
