/* The music's mood, and the sounds of a battle on the map. Main thread only. */
#include "game/client/shell/shell.h"

static Mood mood_of(const Screen *screen)
{
    if (screen->client->cutscene.video)
        return MOOD_SILENT;
    if (!screen->snapshot)
        return MOOD_MENU;
    const Snapshot *snapshot = screen->snapshot;
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++)
        if (empire_at_war(&snapshot->empire, other) && !snapshot->standings[other].defeated)
            return MOOD_WAR;
    return MOOD_PEACE;
}

static void cue_at(Screen *screen, Cue cue, SystemId system, OrrVec3 position)
{
    OrrVec2 at;
    if (map_project(screen->map, place_of_position(system, position), &at))
        sound_cue(screen->sound, cue, 2 * at.x / orr_gfx_size(screen->gfx).x - 1);
}

static void hear_round(Screen *screen, const Battle *battle)
{
    static const Cue cues[] = {[SHOT_BEAM] = CUE_BEAM,
                               [SHOT_MISSILE_HIT] = CUE_HIT,
                               [SHOT_KILL] = CUE_EXPLOSION,
                               [SHOT_GUN] = CUE_GUN};
    CampaignView *campaign_view = &screen->client->campaign_view;
    const Report *report = &battle->report;
    for (uint32_t i = 0; i < battle->shot_count; i++) {
        const Shot *shot = &battle->shots[i];
        cue_at(screen, cues[shot->kind], report->system,
               shot->kind == SHOT_BEAM || shot->kind == SHOT_GUN ? shot->from : shot->to);
    }
    for (uint32_t i = 0; i < battle->salvo_count; i++)
        if (battle->salvos[i].launched > campaign_view->battle_heard.date)
            cue_at(screen, CUE_MISSILE, report->system, battle->salvos[i].from);

    /* Shields and point defence leave no shot to see, only a rise in the report's totals. */
    BattleHeard heard = {.date = report->ended};
    for (uint32_t i = 0; i < report->side_count; i++) {
        heard.intercepted += report->sides[i].missiles_intercepted;
        heard.shielded += report->sides[i].shield_damage;
    }
    if (heard.intercepted > campaign_view->battle_heard.intercepted)
        cue_at(screen, CUE_POINT_DEFENCE, report->system, report->position);
    if (heard.shielded > campaign_view->battle_heard.shielded)
        cue_at(screen, CUE_SHIELD, report->system, report->position);
    campaign_view->battle_heard = heard;
}

void music_follow(Screen *screen)
{
    sound_set_mood(screen->sound, mood_of(screen));
    if (!screen->snapshot || !screen->client->drew_map)
        return;
    const SystemView *view = snapshot_system(screen->snapshot, map_view(screen->map).system);
    if (view && view->battle &&
        view->battle->report.ended != screen->client->campaign_view.battle_heard.date)
        hear_round(screen, view->battle);
}
