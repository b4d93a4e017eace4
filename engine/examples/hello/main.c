/* A star that bounces, and rings at each wall. Edit star.png while it runs. */
#include <orrery/orrery.h>

int main(int argc, char **argv)
{
    OrrError error;
    OrrAppDef def = {.window.title = "Hello", .canvas_height = 540, .argc = argc, .argv = argv};
    OrrApp *app = orr_app_start(&def, &error);
    if (!app)
        return orr_log("%s", error.message), 1;
    OrrSprite star = {.texture = orr_app_texture(app, "star.png"), .rect = {0, 238, 64, 64}};
    OrrSound bell = orr_app_sound(app, "bell.ogg");
    float speed = 300;

    while (orr_app_frame(app)) {
        star.rect.x += speed * app->delta_s;
        star.rotation_rad += speed / 100 * app->delta_s;
        if (speed > 0 ? star.rect.x + star.rect.width > app->size.x : star.rect.x < 0) {
            orr_audio_play(app->audio, &(OrrPlayDef){.sound = bell, .pan = speed > 0 ? 1 : -1});
            speed = -speed;
        }
        orr_draw_sprite(app->gfx, &star);
    }
    return orr_app_end(app);
}
