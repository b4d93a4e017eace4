// The scenes in space. main.c has the body that is behind each.
#define SCENE(setting, sky) if (pass == SETTING) { setting; } if (pass == SKY) { sky; }

#if defined SCENE_asteroid
void scene()
{
    SCENE(soil = vec3(0.26, 0.22, 0.19), nebula(vec3(0.02, 0.03, 0.07), vec3(0.05, 0.03, 0.03), 2.0))
    rock(at(-0.7, -0.15, 7.0), 2.7);
    ship(FREIGHTER, at(1.35, -0.4, 4.5), 0.65, vec3(155.0, 12.0, 20.0), 0.9);
    for (float i = 0.0; i < 6.0; i++)
        rock(at(2.6 * scatter(i).x, 0.9 * scatter(i).y, 12.0), 0.15 + 0.3 * hash(i, 7.0));
}

#elif defined SCENE_battle
void scene()
{
    SCENE(fill = vec3(0.04, 0.07, 0.15); beacon = vec4(at(0.6, 0.3, 5.0), 1.0), nebula(vec3(0.06, 0.015, 0.01), vec3(0.01, 0.02, 0.06), 5.0))
    ship(WARSHIP, at(-1.45, -0.35, 4.0), 1.45, vec3(32.0, 9.0, -18.0), 0.8);
    ship(WARSHIP, at(-1.7, 0.6, 9.0), 1.2, vec3(20.0, -2.0, -25.0), 0.8);
    ship(RAIDER, at(1.15, 0.4, 9.0), 1.3, vec3(200.0, -18.0, 40.0), 0.0);
    ship(RAIDER, at(2.1, 0.65, 13.0), 1.0, vec3(190.0, -8.0, 20.0), 1.0);
    streak(at(-1.0, -0.13, 4.0), at(1.2, 0.42, 8.0), 0.008, 0.0, COLD);
    streak(at(-1.4, 0.62, 8.0), at(1.2, 0.45, 8.0), 0.004, 0.0, COLD);
    streak(at(1.9, 0.62, 12.0), at(-0.6, -0.75, 5.0), 0.005, 1.0, RED);
    fireball(at(1.25, 0.43, 8.0), 0.42);
    fireball(at(0.2, -0.45, 8.0), 0.12);
}

#elif defined SCENE_comet
void tails()
{
    vec2 p = turn(-14.0) * (screen - vec2(-1.1, 0.0));
    float along = max(p.x, 0.0), start = smoothstep(-0.06, 0.08, p.x);
    float ion = p.y / (0.03 + 0.05 * along), dust = (p.y + 0.09 * along * along) / (0.06 + 0.16 * along);
    shine(COLD * start * 0.9 * exp(-ion * ion - 0.6 * along) * (0.25 + 1.5 * pow(clouds(vec2(ion * 2.5, along * 0.7)), 2.0)));
    shine(vec3(1.0, 0.85, 0.62) * start * 1.1 * exp(-dust * dust - 1.1 * along) * (0.5 + clouds(vec2(dust * 2.0, along * 0.4))));
    shine(vec3(0.6, 1.0, 0.9) * spark(vec2(-1.1, 0.0), 0.04));
}
void scene() { SCENE(;, tails()) }

#elif defined SCENE_contact
void scene()
{
    SCENE(accent = vec3(0.2, 1.0, 0.8); paint = vec3(0.9, 0.8, 1.1); fill = vec3(0.05, 0.08, 0.14); beacon = vec4(at(0.72, 0.08, 5.6), 2.0),
          nebula(vec3(0.02, 0.09, 0.13), vec3(0.1, 0.03, 0.16), 1.0); star(vec2(2.2, 0.55), 0.03, vec3(1.0, 0.9, 0.8)))
    ship(STRANGER, at(0.8, 0.08, 6.0), 2.1, vec3(205.0, -12.0, 12.0), 0.0);
    lamp(at(0.72, 0.06, 5.7), 0.06, accent * 0.5);
    ship(WARSHIP, at(-1.3, -0.3, 4.0), 0.36, vec3(25.0, 10.0, -15.0), 0.0);
}

#elif defined SCENE_convoy
void scene()
{
    SCENE(fill = vec3(0.1, 0.08, 0.06), ;)
    for (float i = 0.0; i < 4.0; i++)
        ship(FREIGHTER, vec3(-1.2, -0.35, 4.0) + i * vec3(1.3, 0.75, 3.6), 1.25, vec3(28.0, 7.0, -28.0), 0.7);
}

#elif defined SCENE_earth
void scene()
{
    SCENE(fill = vec3(0.06, 0.11, 0.2), star(vec2(-2.1, 0.35), 0.045, vec3(1.0, 0.9, 0.75)))
    station(at(1.7, 0.5, 8.0), 0.7, vec3(60.0, 55.0, 0.0));
    ship(FREIGHTER, at(0.5, 0.55, 8.0), 0.4, vec3(165.0, 14.0, 20.0), 1.5);
}

#elif defined SCENE_eclipse
void corona()
{
    vec2 p = screen - globe.xy;
    float out_by = length(p) - globe.z, rays = clouds(normalize(p) * 3.5 + 7.0 + 0.2 * out_by);
    shine(vec3(1.0, 0.72, 0.45) * step(0.0, out_by) * (1.2 * exp(-out_by * 14.0) + 1.6 * rays * rays * exp(-out_by * (4.2 - 3.5 * rays))));
    cover(vec3(0.002, 0.002, 0.004), smoothstep(0.004, 0.0, length(p - vec2(0.028, -0.018)) - globe.z));
    star(globe.xy + globe.z * vec2(-0.83, 0.53), 0.05, vec3(1.0, 0.88, 0.7));
}
void scene()
{
    SCENE(fill = vec3(0.06, 0.04, 0.03), corona())
    ship(FREIGHTER, at(-1.4, -0.45, 5.0), 0.7, vec3(25.0, 10.0, 15.0), 0.8);
}

#elif defined SCENE_flare
void prominence()
{
    vec2 p = screen - globe.xy;
    float out_by = length(p) - globe.z, wisps = clouds(screen * 3.0 + 2.0 * clouds(screen * 2.0));
    for (float i = 0.0; i < 4.0; i++) {
        float loop = length(turn(-28.0) * (screen - vec2(-0.45, -0.05)) * vec2(0.55, 1.0)) - 0.2 - 0.15 * i + 0.3 * (wisps - 0.5);
        shine(vec3(2.4, 0.5, 0.1) * smoothstep(-0.1, 0.05, out_by) * wisps * (exp(-abs(loop) * 34.0) + 0.08 * exp(-abs(loop) * 5.0)));
    }
    shine(vec3(0.9, 0.2, 0.04) * exp(-abs(out_by) * 2.0) * wisps * wisps);
}
void scene()
{
    SCENE(sunlight = vec3(4.0, 1.9, 0.8); fill = vec3(0.04, 0.015, 0.01); soil = vec3(0.25), prominence())
    rock(at(2.1, -0.5, 9.0), 1.1);
}

#elif defined SCENE_fleet
void scene()
{
    SCENE(fill = vec3(0.06, 0.11, 0.2), ;)
    ship(WARSHIP, at(-0.8, 0.05, 4.0), 1.75, vec3(-28.0, 2.0, -16.0), 0.7);
    for (float i = 0.0; i < 3.0; i++)
        ship(WARSHIP, at(1.1 + 0.55 * i, 0.25 + 0.42 * sin(i * 2.2 + 1.2), 9.0 + 4.0 * i), 1.5, vec3(-28.0, 2.0, -16.0), 0.9);
}

#elif defined SCENE_funeral
void scene()
{
    SCENE(sunlight *= vec3(0.8, 0.65, 0.5); windows = 0.4; fill *= 0.6, star(vec2(-1.9, -0.55), 0.03, WARM))
    for (float i = 0.0; i < 4.0; i++)
        ship(WARSHIP, vec3(2.3, 0.55, 5.0) + i * vec3(-3.2, 0.75, 4.0), 1.1, vec3(185.0, 0.0, 8.0), 0.0);
    if (pass == LIGHTS)
        for (float i = 0.0; i < 90.0; i++) {
            float along = hash(i, 5.0);
            vec2 place = vec2(2.2 - 4.0 * sqrt(along), -0.05 - 0.45 * along) + (1.05 - along) * 0.4 * scatter(i).xy;
            glare += WARM * 0.5 * spark(place, 0.003 + 0.007 * (1.0 - along) * hash(i, 9.0));
        }
}

#elif defined SCENE_gate
void scene()
{
    vec3 p, centre = at(0.6, 0.0, 8.0), angles = vec3(52.0, 8.0, 0.0);
    SCENE(beacon = vec4(centre, 9.0); windows = 0.0; paint = vec3(0.3, 0.29, 0.28), nebula(vec3(0.02, 0.05, 0.14), vec3(0.06, 0.02, 0.1), 8.0))
    if (close_to(centre, 2.1, angles, p)) {
        vec3 tooth = vec3(p.x, sector(p.yz, 9.0));
        solid(box(vec3(p.x, length(p.yz) - 0.88, 0.0), vec3(0.06, 0.06, 1.0)) - 0.01, HULL, p);
        solid(box(tooth - vec3(0.0, 0.95, 0.0), vec3(0.13, 0.18, 0.07 - 0.15 * (tooth.y - 0.95))) * 0.9, HULL, p);
        solid(hoop(p, 0.8, 0.008), LAMP, p);
    }
    ship(FREIGHTER, at(-1.4, -0.4, 4.5), 0.6, vec3(40.0, 12.0, -10.0), 1.0);
    if (pass == LIGHTS) {
        vec3 ray = normalize(at(screen.x, screen.y, FOCAL));
        float t = dot(centre, heading(angles)) / dot(ray, heading(angles));
        vec2 disc = turned(ray * t - centre, angles).yz / (2.1 * 0.8);
        float r = length(disc), swirl = clouds(turn(260.0 * r) * disc * 2.5);
        if (t < depth && r < 1.0)
            glare += mix(COLD, vec3(0.5, 0.3, 1.0), r * swirl) * (2.2 * pow(swirl, 3.0) + pow(r, 14.0) + 3.0 * exp(-r * 7.0));
    }
}

#elif defined SCENE_giant
void scene()
{
    SCENE(soil = vec3(0.4, 0.37, 0.33); fill = vec3(0.08, 0.06, 0.04), ;)
    rock(at(-1.75, -0.55, 8.0), 1.5);
    station(at(-1.1, 0.45, 9.0), 0.5, vec3(70.0, 60.0, 0.0));
}

#elif defined SCENE_guardian
void scene()
{
    vec3 p, centre = at(0.7, 0.0, 8.0), angles = vec3(238.0, -8.0, 15.0);
    SCENE(accent = RED; paint = vec3(0.2, 0.2, 0.22); windows = 0.0; beacon = vec4(centre + 1.7 * heading(angles), 2.5),
          nebula(vec3(0.09, 0.012, 0.01), vec3(0.02, 0.025, 0.06), 3.0))
    if (close_to(centre, 2.9, angles, p)) {
        vec3 blade = vec3(p.x, sector(p.yz, 7.0));
        float shell = max(abs(length(p) - 0.46) - 0.03, max(p.x - 0.4, abs(blade.z) - 0.4 * blade.y + 0.012));
        solid(min(shell, hoop(p - vec3(0.4, 0.0, 0.0), 0.17, 0.025)), HULL, p);
        solid(length(p) - 0.4, DARK, p);
        solid(length(p - vec3(0.35, 0.0, 0.0)) - 0.09, LAMP, p);
        solid(max(max(abs(blade.z) - 0.09 + 0.075 * blade.y, abs(p.x + 0.25 - 0.45 * blade.y * blade.y) - 0.16 + 0.135 * blade.y), 0.4 - blade.y) * 0.7, HULL, p);
        solid(hoop(p + vec3(0.12, 0.0, 0.0), 0.68, 0.012), DARK, p);
    }
    lamp(centre + 1.3 * heading(angles), 0.07, RED);
    ship(WARSHIP, at(-1.3, 0.35, 5.0), 0.3, vec3(25.0, -8.0, -15.0), 0.0);
}

#elif defined SCENE_invaders
void rift()
{
    vec2 p = turn(18.0) * (screen - vec2(1.5, 0.1));
    float gap = abs(p.x + 0.5 * (clouds(p * vec2(1.0, 2.2)) - 0.5)) + 0.12 * p.y * p.y;
    shine(vec3(0.75, 0.2, 1.0) * (5.0 * exp(-gap * 22.0) + 1.2 * exp(-gap * 2.6) * pow(clouds(p * vec2(1.2, 4.0)) + 0.2, 3.0)));
}
void scene()
{
    SCENE(accent = vec3(0.8, 0.2, 1.0); paint = vec3(0.2); sunlight = vec3(2.6, 1.5, 3.4); fill = vec3(0.05, 0.03, 0.1); windows = 0.0, rift())
    ship(RAIDER, at(-1.3, -0.2, 4.0), 1.3, vec3(215.0, -8.0, 22.0), 0.8);
    for (float i = 0.0; i < 11.0; i++)
        ship(RAIDER, at(1.4 - 2.3 * exp(-0.22 * i) + 0.5 * scatter(i).x + 0.4, 0.8 * sin(i * 2.4 + 1.0), 9.0 + 2.2 * i), 1.1, vec3(215.0, -8.0, 22.0), 1.2);
}

#elif defined SCENE_market
void scene()
{
    SCENE(accent = vec3(1.0, 0.7, 0.3); fill = vec3(0.11, 0.075, 0.06), ;)
    station(at(0.9, 0.0, 7.0), 2.5, vec3(65.0, 52.0, 0.0));
    ship(FREIGHTER, at(-1.2, 0.4, 5.0), 0.75, vec3(22.0, -6.0, -25.0), 0.7);
    ship(FREIGHTER, at(-0.7, -0.55, 7.0), 0.55, vec3(15.0, 12.0, -25.0), 0.9);
    ship(FREIGHTER, at(2.3, 0.65, 12.0), 0.7, vec3(170.0, -12.0, 20.0), 0.9);
}

#elif defined SCENE_pirates
void scene()
{
    SCENE(accent = vec3(1.0, 0.25, 0.08); paint = vec3(0.4, 0.2, 0.15); soil = vec3(0.2, 0.18, 0.17); fill = vec3(0.07, 0.06, 0.08),
          nebula(vec3(0.14, 0.05, 0.02), vec3(0.02, 0.04, 0.08), 11.0); star(vec2(-2.3, 0.6), 0.025, vec3(1.0, 0.85, 0.7)))
    rock(at(1.9, -0.2, 9.0), 3.8);
    ship(RAIDER, at(0.3, -0.3, 4.0), 1.05, vec3(160.0, 6.0, 32.0), 0.8);
    ship(RAIDER, at(0.4, 0.55, 7.0), 0.8, vec3(165.0, -6.0, 20.0), 1.0);
    ship(FREIGHTER, at(-1.7, 0.05, 14.0), 1.3, vec3(170.0, 3.0, 20.0), 0.0);
}

#elif defined SCENE_plague
void pall()
{
    vec2 p = (screen - globe.xy) / globe.z;
    float r = length(p), inside = smoothstep(1.0, 0.99, r);
    vec2 ground = p / (1.0 + sqrt(max(1.0 - r * r, 0.0)));
    float spread = clouds(ground * 5.0 + 2.5 * clouds(ground * 4.0)), veins = exp(-abs(spread - 0.5) * 45.0);
    cover(vec3(0.01, 0.02, 0.005), 0.55 * inside);
    shine(vec3(0.4, 1.0, 0.12) * (inside * (0.9 * veins * pow(clouds(ground * 3.0 + 5.0) + 0.25, 5.0) + 0.05 * spread) + 0.45 * exp(-abs(r - 1.0) * 28.0)));
}
void scene()
{
    SCENE(accent = RED; fill = vec3(0.04, 0.09, 0.03), pall())
    ship(FREIGHTER, at(-1.5, 0.1, 5.0), 1.1, vec3(-25.0, -22.0, 30.0), 0.0);
    lamp(at(-1.0, -0.05, 4.2), 0.012, RED);
}

#elif defined SCENE_probe
void scene()
{
    SCENE(paint = vec3(0.65), nebula(vec3(0.015, 0.035, 0.09), vec3(0.06, 0.035, 0.05), 14.0); star(vec2(-1.8, 0.35), 0.014, vec3(1.0, 0.92, 0.8)))
    probe(at(0.9, 0.0, 5.0), 1.45, vec3(168.0, 28.0, 68.0));
}

#elif defined SCENE_rings
void scene()
{
    SCENE(fill = vec3(0.08, 0.07, 0.05), ;)
    station(at(-1.75, -0.2, 6.0), 1.0, vec3(60.0, 35.0, 0.0));
}

#elif defined SCENE_shipyard
void scene()
{
    vec3 p, centre = at(-0.4, 0.05, 5.0), angles = vec3(-30.0, 5.0, -14.0);
    SCENE(fill = vec3(0.06, 0.11, 0.2), ;)
    ribbed_hull(centre, 2.5, angles, 0.2, 0.0);
    if (close_to(centre, 2.5, angles, p)) {
        vec3 bay = vec3(repeated(p.x, 0.42, 2.0), sector(p.yz, 6.0)), corner = vec3(p.x, sector(turn(30.0) * p.yz, 6.0));
        solid(box(bay - vec3(0.0, 0.39, 0.0), vec3(0.016, 0.012, 1.0)), FOIL, p);
        solid(box(corner - vec3(0.0, 0.45, 0.0), vec3(0.92, 0.008, 0.008)), HULL, p);
        solid(box(bay - vec3(0.0, 0.373, 0.0), vec3(0.005, 0.003, 0.05)), LAMP, p);
    }
    for (float i = 0.0; i < 4.0; i++)
        lamp(centre + heading(angles) * (0.5 + 0.35 * i) + vec3(0.0, 0.16 * scatter(i).y, -0.3), 0.008, i < 2.0 ? WARM : COLD + 0.5);
}

#elif defined SCENE_swarm
void motes()
{
    for (float layer = 0.0; layer < 4.0; layer++) {
        float pitch = 75.0 / (1.0 + layer * layer * 0.9);
        vec2 grid = turn(20.0 + 9.0 * layer) * screen * pitch, cell = floor(grid), place = turn(-20.0 - 9.0 * layer) * cell / pitch;
        float stream = place.y - 0.42 * sin(place.x * 1.3 + 0.6 + 0.25 * layer) + 0.8 * (clouds(place * 1.4) - 0.5);
        vec2 p = turn(360.0 * hash(cell.x, cell.y + 9.0)) * (fract(grid) - 0.5 - 0.2 * scatter(cell.x + 57.0 * cell.y).xy);
        if (hash(cell.x, cell.y) < exp(-stream * stream * (12.0 - 2.5 * layer)) / (1.0 + 0.7 * layer) && abs(p.x) + 1.9 * abs(p.y) < 0.36)
            cover(length(p) < 0.06 ? 4.0 * RED : p.y > 0.0 ? vec3(0.5, 0.55, 0.65) * hash(cell.y, cell.x) : vec3(0.015), 1.0);
    }
}
void scene() { SCENE(;, nebula(vec3(0.08, 0.02, 0.02), vec3(0.02, 0.03, 0.06), 6.0); motes()) }

#elif defined SCENE_wreck
void scene()
{
    SCENE(windows = 0.0; accent = vec3(-0.1); paint = vec3(0.42, 0.4, 0.37); soil = vec3(0.3); fill = vec3(0.08, 0.06, 0.04),
          nebula(vec3(0.015, 0.04, 0.06), vec3(0.04, 0.03, 0.03), 4.0))
    vec3 p;
    ribbed_hull(at(-0.5, 0.0, 5.0), 2.5, vec3(-20.0, 13.0, -42.0), -0.1, 0.2);
    for (float i = 0.0; i < 14.0; i++)
        if (close_to(at(-0.2, 0.0, 5.0) + scatter(i) * vec3(1.8, 1.3, 1.0), 0.03 + 0.11 * hash(i, 4.0), scatter(i + 20.0) * 180.0, p))
            solid(max(box(p, vec3(1.0, 0.5, 0.04)), dot(p.xy, vec2(0.6, 0.8)) - 0.3), HULL, p * 0.1);
}
#endif
