// The scenes on a world. Setting `relief` gives one its land.
void smoke(vec2 foot, float lean, vec3 lit)
{
    vec2 p = screen - foot;
    float up = max(p.y, 0.0), across = (p.x - lean * up * up) / (0.07 + 0.3 * up), billow = clouds(screen * 4.0 + foot.x);
    float thick = smoothstep(1.0, 0.2, abs(across) + 1.6 * (billow - 0.5)) * smoothstep(-0.05, 0.05, p.y);
    cover(vec3(0.012, 0.01, 0.01) + lit * exp(-up * 3.2) * billow * billow * 3.0, 0.92 * thick);
}

#if defined SCENE_city
void scene()
{
    SCENE(horizon = -0.45; relief = 1.2; soil = high_soil = vec3(0.05); haze = vec3(0.75, 0.3, 0.16); mist = 0.012; paint = vec3(0.25, 0.28, 0.35);
          sunlight = vec3(2.4, 1.0, 0.45); sun = normalize(vec3(-0.9, 0.15, 0.4)),
          air(vec3(0.015, 0.04, 0.15), 0.45); cloud_deck(vec3(0.9, 0.35, 0.2), vec3(0.08, 0.06, 0.14), 0.12); star(vec2(-1.9, -0.2), 0.06, WARM))
    skyline(0.5, 5.0);
    streak(at(2.0, 0.1, 40.0), at(1.85, -0.4, 40.0), 0.004, 1.5, WARM);
}

#elif defined SCENE_colony
void scene()
{
    SCENE(horizon = 0.1; relief = 2.6; soil = vec3(0.36, 0.14, 0.06); high_soil = vec3(0.3, 0.15, 0.09); haze = vec3(0.75, 0.42, 0.24); mist = 0.014;
          accent = vec3(0.7, 1.0, 0.4); fill = vec3(0.11, 0.08, 0.07),
          air(vec3(0.12, 0.09, 0.11), 0.95); star(vec2(-1.9, 0.75), 0.03, vec3(0.8, 0.9, 1.0)))
    dome(0.9, 7.0, 1.45);
    dome(-1.5, 8.5, 0.95);
    dome(3.7, 10.0, 1.1);
    dome(-3.6, 12.0, 0.8);
    shed(-0.6, 7.9, vec3(1.0, 0.13, 0.12));
    shed(-2.2, 6.0, vec3(0.35, 0.16, 0.2));
    mast(-0.6, 9.5, 2.0);
}

#elif defined SCENE_garden
void scene()
{
    SCENE(horizon = 0.05; relief = 3.6; water = -1.02; soil = vec3(0.05, 0.17, 0.025); high_soil = vec3(0.36, 0.18, 0.1); haze = vec3(0.55, 0.72, 0.95);
          mist = 0.009; fill = vec3(0.08, 0.12, 0.18); accent = WARM,
          air(vec3(0.06, 0.2, 0.65), 0.8); cloud_deck(vec3(2.2), vec3(0.55, 0.62, 0.8), 0.16))
    dome(3.4, 11.0, 0.8);
    mast(4.8, 12.0, 1.8);
    if (pass == SOLIDS) {
        vec2 cell = floor(point.xz / 0.4) + 0.5;
        vec3 p = vec3(point.xz - 0.4 * cell - 0.07 * scatter(cell.x + 31.0 * cell.y).xy, point.y + 1.0).xzy;
        float tall = 0.2 + 0.22 * hash(cell.x, cell.y);
        size = 1.0;
        nearest = min(nearest, max(p.y - 0.4, 0.12));
        if (noise(cell * 0.16 + 3.0) > 0.58 && cell.y < 40.0)
            solid((length(p.xz) - 0.3 * (tall - p.y) + 0.012 * lumps(point * 45.0, 1)) * 0.8, LEAF, vec3(0.0));
    }
}

#elif defined SCENE_ice
void scene()
{
    SCENE(horizon = -0.25; relief = 1.5; soil = vec3(0.35, 0.48, 0.62); high_soil = vec3(0.6, 0.66, 0.72); haze = vec3(0.05, 0.09, 0.16); mist = 0.008;
          sun = normalize(vec3(-0.85, 0.2, -0.3)); accent = WARM, air(vec3(0.0), 0.0))
    dome(-3.2, 9.0, 0.6);
    shed(-2.3, 9.0, vec3(0.4, 0.12, 0.15));
    mast(-4.1, 9.3, 1.5);
}

#elif defined SCENE_laboratory
void scene()
{
    SCENE(horizon = 0.15; relief = 1.5; soil = high_soil = vec3(0.17); sun = normalize(vec3(0.85, 0.2, -0.3)); beacon = vec4(0.8, 0.0, 7.5, 2.0), ;)
    vec3 p = point - vec3(0.8, -0.93, 7.5);
    size = 1.0;
    if (pass == SOLIDS) {
        solid(hoop(p.yxz, 2.7, 0.06), HULL, p * 0.3);
        solid(hoop(p.yxz - vec3(0.0), 2.79, 0.014), LAMP, p);
        solid(box(vec3(sector(p.xz, 20.0) - vec2(2.7, 0.0), p.y), vec3(0.13, 0.07, 0.13)), STONE, p);
    }
    dome(0.8, 7.5, 1.0);
    shed(-2.7, 6.5, vec3(0.45, 0.25, 0.3));
    dish(4.6, 9.0, 0.9);
    streak(vec3(0.8, -0.25, 7.5), vec3(0.8, 3.0, 7.5), 0.006, 1.0, COLD);
}

#elif defined SCENE_life
void scene()
{
    SCENE(horizon = -0.2; relief = 2.0; water = -1.0; soil = high_soil = vec3(0.05, 0.06, 0.11); haze = vec3(0.12, 0.06, 0.24); mist = 0.035; accent = vec3(0.1, 1.0, 0.75);
          sunlight = vec3(0.7, 0.35, 0.6); beacon = vec4(-1.5, -0.2, 5.0, 5.0), air(vec3(0.005, 0.015, 0.06), 0.3))
    for (float i = 0.0; i < 13.0; i++) {
        vec3 p;
        float z = 4.5 + 0.9 * i, scale = 0.45 + 0.75 * hash(i, 6.0);
        vec3 place = vec3((sin(i * 2.4 - 1.0) * 0.68 - 0.05) * z, scale - 1.05, z);
        lamp(place + vec3(0.0, 0.62 * scale, -0.3), 0.2 * scale / z, accent * 0.15);
        if (!close_to(place, scale, vec3(0.0, 9.0 * scatter(i).x, -12.0), p))
            continue;
        float gills = sin(atan(p.z, p.x) * 26.0), cap = max(length(p * vec3(1.0, 1.5, 1.0) - vec3(0.0, 0.95, 0.0)) - 0.55, 0.68 - p.y + 0.015 * gills);
        solid(cap * 0.6, LEAF, vec3(p.y < 0.72 ? 1.3 + gills : 1.8 * smoothstep(0.35, 0.5, lumps(p * 22.0, 1)), 0.0, 0.0));
        solid(max(length(p.xz + 0.06 * sin(p.y * 4.0 + i)) - 0.04 - 0.04 * p.y * p.y, p.y - 0.75) * 0.8, LEAF, vec3(0.5 * exp(3.0 * p.y - 2.0), 0.0, 0.0));
    }
    if (pass == LIGHTS)
        for (float i = 0.0; i < 50.0; i++)
            glare += accent * 0.2 * spark(scatter(i).xy * vec2(2.6, 0.7), 0.002 + 0.004 * hash(i, 8.0));
}

#elif defined SCENE_mine
void scene()
{
    SCENE(horizon = -0.2; relief = 2.0; soil = vec3(0.2, 0.17, 0.14); high_soil = vec3(0.25, 0.23, 0.21); accent = WARM; beacon = vec4(-1.2, -0.4, 6.2, 1.5);
          sun = normalize(vec3(-0.85, 0.25, -0.35)), ;)
    vec3 p = point - vec3(2.2, -1.0, 8.5);
    headframe(-1.5, 7.0, 1.45);
    headframe(-6.5, 14.0, 1.2);
    shed(-0.2, 7.6, vec3(0.55, 0.4, 0.35));
    shed(-3.0, 7.5, vec3(0.5, 0.22, 0.3));
    if (pass == SOLIDS) {
        solid((length(p.xz) * 0.55 + p.y - 0.85 + 0.04 * lumps(p * 6.0, 3)) * 0.7, ROCK, p);
        solid(rod(point, vec3(0.0, -0.7, 7.7), vec3(2.1, 0.05, 8.4), 0.04), FOIL, point * 0.3);
    }
    lamp(vec3(2.1, 0.12, 8.3), 0.012, WARM);
    lamp(vec3(-0.9, -0.55, 6.5), 0.012, WARM);
}

#elif defined SCENE_ocean
void scene()
{
    SCENE(horizon = -0.1; relief = 3.0; soil = high_soil = vec3(0.08, 0.14, 0.16); haze = vec3(0.004, 0.05, 0.1); mist = 0.075; sunlight = vec3(0.2, 0.7, 1.0);
          sun = normalize(vec3(-0.2, 1.0, 0.1)); accent = vec3(0.5, 0.9, 1.0); beacon = vec4(0.3, -0.3, 6.0, 5.0),
          cover(haze, 1.0); cloud_deck(vec3(0.1, 0.5, 0.7), vec3(0.0, 0.05, 0.12), 0.35))
    ship(FREIGHTER, at(-1.3, 0.2, 5.5), 0.8, vec3(20.0, -14.0, 0.0), 0.0);
    dome(2.6, 8.0, 1.1);
    if (pass != LIGHTS)
        return;
    vec2 cone = turn(24.0) * (screen - vec2(-0.82, 0.08));
    glare += accent * step(0.0, cone.x) * 0.5 * exp(-pow(cone.y / (0.02 + 0.22 * cone.x), 2.0) - 1.3 * cone.x);
    glare += vec3(0.02, 0.14, 0.2) * pow(noise(vec2(7.0 * (screen.x + 1.0) / (3.0 - screen.y), 0.0) * 2.0), 3.0) * exp(1.5 * screen.y - 0.8);
    for (float i = 0.0; i < 160.0; i++) {
        float along = hash(i, 4.0);
        glare += GREEN * 0.3 * spark(vec2(-0.2 + 2.8 * along, 0.2 + 0.3 * sin(along * 6.0)) + 0.16 * scatter(i).xy, 0.002 + 0.004 * hash(i, 8.0));
    }
}

#elif defined SCENE_ruins
void scene()
{
    SCENE(horizon = -0.35; relief = 1.3; soil = high_soil = vec3(0.3, 0.22, 0.15); paint = vec3(0.4, 0.33, 0.26); haze = vec3(0.2, 0.17, 0.24); mist = 0.018;
          sunlight = vec3(3.0, 2.0, 1.2); sun = normalize(vec3(0.9, 0.22, -0.1)), air(vec3(0.004, 0.008, 0.03), 0.05))
    for (float i = 0.0; i < 11.0; i++) {
        vec3 p;
        if (!close_to(vec3(1.6 + 4.2 * cos(i * TURN / 11.0 + 0.3), 0.5, 11.0 + 4.2 * sin(i * TURN / 11.0 + 0.3)), 1.7, vec3(30.0 * scatter(i).z, 5.0 * scatter(i).xy), p))
            continue;
        float pillar = box(p, vec3(0.13 - 0.03 * p.y, 1.0, 0.08)) - 0.015 + 0.012 * lumps(p * 9.0 + i, 3);
        solid(max(max(pillar, 0.05 - length(p.xy - vec2(0.0, 0.72))), (p.y + 0.7 * p.x - 2.2 * hash(i, 3.0) - 0.0) * 0.7), STONE, p + i);
    }
    lamp(vec3(-0.9, -0.88, 7.0), 0.008, COLD + 0.4);
}

#elif defined SCENE_signal
void scene()
{
    SCENE(horizon = -0.5; relief = 1.5; soil = high_soil = vec3(0.1, 0.1, 0.13); haze = vec3(0.05, 0.09, 0.2); mist = 0.02; sunlight = vec3(0.9, 1.1, 1.6); paint = vec3(0.65),
          nebula(vec3(0.04, 0.07, 0.18), vec3(0.16, 0.07, 0.1), 21.0); air(vec3(0.0), 0.0); star(vec2(1.9, 0.65), 0.014, vec3(0.7, 1.0, 0.9)))
    for (float i = 0.0; i < 5.0; i++)
        dish(-2.6 + 2.9 * i + 0.25 * i * i, 6.5 + 4.2 * i, 2.2);
}

#elif defined SCENE_storm
void dust_wall()
{
    vec2 p = screen * 1.5;
    p += 0.5 * clouds(p * 1.5);
    float billow = clouds(p), lit = smoothstep(-0.12, 0.14, billow - clouds(p + vec2(0.13, 0.1)));
    float wall = smoothstep(0.0, 0.06, 0.25 - 0.42 * screen.x - screen.y + 1.3 * (billow - 0.35));
    cover(mix(vec3(0.035, 0.018, 0.014), vec3(0.7, 0.3, 0.11), lit * smoothstep(-2.6, 1.2, screen.x + screen.y)), wall);
    float bolt = abs(screen.x + 1.3 - 0.2 * screen.y + 0.6 * (clouds(vec2(screen.y * 2.5, 3.0)) - 0.5));
    shine(vec3(0.7, 0.7, 1.0) * smoothstep(0.85, 0.4, screen.y) * (4.0 * exp(-bolt * 170.0) + 0.5 * billow * exp(-bolt * 5.0)));
}
void scene()
{
    SCENE(horizon = -0.4; relief = 0.8; soil = high_soil = vec3(0.25, 0.11, 0.05); haze = vec3(0.3, 0.13, 0.055); mist = 0.035; accent = WARM; sunlight *= 0.7,
          cover(mix(vec3(1.0, 0.6, 0.3), vec3(0.2, 0.2, 0.3), screen.y * 0.6 + 0.4), 1.0); dust_wall())
    dome(3.0, 9.0, 0.9);
    dome(4.9, 10.5, 0.6);
    mast(1.6, 9.0, 2.0);
}

#elif defined SCENE_unrest
void scene()
{
    SCENE(horizon = -0.45; relief = 0.5; soil = high_soil = vec3(0.04); haze = vec3(0.3, 0.06, 0.02); mist = 0.02; paint = vec3(0.2); windows = 0.25;
          sunlight = vec3(0.2, 0.1, 0.1); fill *= 0.5; accent = vec3(1.0, 0.3, 0.06); beacon = vec4(-2.0, 0.0, 11.0, 40.0),
          air(vec3(0.012, 0.01, 0.025), 0.95); smoke(vec2(-0.9, -0.5), 0.6, WARM * WARM); smoke(vec2(1.3, -0.5), 0.5, WARM * WARM))
    skyline(-3.5, 3.6);
    fireball(at(-0.85, -0.6, 10.0), 0.24);
    fireball(at(1.3, -0.55, 10.0), 0.15);
    if (pass == LIGHTS)
        for (float i = 0.0; i < 3.0; i++) {
            vec2 beam = turn(-118.0 + 27.0 * i) * (screen - vec2(0.5 + 0.7 * i - 3.4 * step(1.5, i), -0.6));
            glare += vec3(0.5, 0.65, 1.0) * step(0.0, beam.x) * step(14.0, depth) * 0.4 * exp(-pow(beam.y / (0.008 + 0.04 * beam.x), 2.0) - 0.9 * beam.x);
        }
}

#elif defined SCENE_vault
void scene()
{
    SCENE(horizon = -0.4; relief = 1.5; soil = high_soil = vec3(0.16, 0.15, 0.16); paint = vec3(0.25); accent = vec3(0.45, 0.85, 1.0); sunlight *= 0.45;
          beacon = vec4(1.3, -0.2, 7.6, 6.0), ;)
    vec3 p = point - vec3(1.5, -1.0, 9.0);
    size = 1.0;
    if (pass == SOLIDS) {
        float cliff = max(-p.z - 0.1 * p.x + 0.12 * p.y, 0.55 * p.y - 0.8 * p.x - 3.3) + 0.55 * lumps(p * vec3(1.1, 0.5, 1.0), 6);
        vec3 door = vec3(abs(p.x) + 0.12 * p.y, p.yz);
        solid(max(cliff * 0.6, -box(door, vec3(1.0, 2.7, 1.0))), ROCK, p * 0.3);
        solid(max(box(door, vec3(1.05, 2.75, 0.5)), -box(door, vec3(0.6, 2.3, 0.9))), STONE, p * 0.4);
        solid(box(door - vec3(0.0, 0.0, 0.3), vec3(0.7, 2.4, 0.02)), LAMP, p);
        for (float i = 0.0; i < 2.0; i++) {
            vec3 figure = p - vec3(-0.45 + 0.28 * i, 0.0, -2.2 + 0.3 * i);
            solid(min(rod(figure, vec3(0.0), vec3(0.0, 0.24, 0.0), 0.04), length(figure - vec3(0.0, 0.315, 0.0)) - 0.036), DARK, p);
        }
    }
    if (pass == LIGHTS)
        glare += accent * 0.3 * exp(-2.5 * length((screen - vec2(0.6, -0.35)) * vec2(1.0, 0.6)));
}

#elif defined SCENE_volcano
void fountain()
{
    vec2 p = screen - vec2(1.1, 0.0);
    float r = length(p), jets = clouds(vec2(atan(p.x, p.y + 0.9 * p.x * p.x) * 9.0, r * 2.5));
    shine(vec3(3.0, 0.7, 0.12) * pow(jets + 0.3, 5.0) * exp(-r * 3.6 - 3.0 * abs(p.x)) * 3.0 + vec3(0.35, 0.06, 0.015) * exp(-r * 1.8));
}
void scene()
{
    SCENE(horizon = -0.35; relief = 1.2; soil = vec3(0.16, 0.11, 0.03); high_soil = vec3(0.1, 0.06, 0.04); accent = vec3(1.0, 0.17, 0.02); sunlight *= 0.45;
          beacon = vec4(4.5, 3.0, 13.0, 25.0), smoke(vec2(1.1, 0.0), 0.7, RED); fountain())
    vec3 p = point - vec3(4.9, -1.0, 16.0);
    float r = length(p.xz);
    size = 1.0;
    if (pass == SOLIDS)
        solid((p.y + 0.25 - min(4.0 * exp(-r * 0.36), 2.9) + 0.18 * lumps(p * 1.3, 5)) * 0.55, ROCK, p * 0.2);
    if (pass == LIGHTS && depth < FAR) {
        p = normalize(at(screen.x, screen.y, FOCAL)) * depth - vec3(4.9, -1.0, 16.0);
        float flow = abs(clouds(normalize(p.xz) * 2.2 + 0.22 * p.xz + 5.0) - 0.5);
        glare += vec3(3.0, 0.5, 0.05) * (exp(-flow * 130.0) + 0.05 * exp(-flow * 18.0)) * exp(-0.13 * length(p.xz)) * 1.5;
    }
}
#endif
