// The things that scenes are made of. Each fits a ball of 1.2 before it is scaled.
const int WARSHIP = 0, FREIGHTER = 1, STRANGER = 2, RAIDER = 3;

float warship_hull(vec3 p)
{
    vec3 m = vec3(p.x, abs(p.yz));
    float hull = max(max(m.z - 0.15 + 0.1 * p.x, m.y - 0.085 + 0.045 * p.x), abs(p.x - 0.1) - 0.95);
    hull = max(hull, (m.y + m.z) * 0.707 - 0.135 + 0.085 * p.x);
    return hull + 0.012 * smoothstep(0.03, 0.015, abs(repeated(p.x, 0.3, 2.0)));
}

void warship(vec3 p)
{
    vec3 m = vec3(p.xy, abs(p.z));
    solid(warship_hull(p), HULL, p);
    solid(box(p - vec3(-0.35, 0.11, 0.0), vec3(0.26, 0.04, 0.075)) - 0.008, HULL, p);
    solid(box(p - vec3(-0.45, 0.19, 0.0), vec3(0.07, 0.035, 0.05)) - 0.008, HULL, p);
    solid(rod(p, vec3(-0.48, 0.2, 0.0), vec3(-0.5, 0.38, 0.0), 0.005), DARK, p);
    solid(drum(m - vec3(-0.68, -0.02, 0.27), 0.075, 0.27) - 0.005, HULL, p);
    solid(box(m - vec3(-0.6, -0.02, 0.2), vec3(0.14, 0.02, 0.1)), DARK, p);
    solid(drum(p - vec3(-0.9, 0.0, 0.0), 0.1, 0.1), DARK, p);
    solid(box(p - vec3(-0.62, -0.2, 0.0), vec3(0.17 + 0.3 * p.y, 0.14, 0.006)), DARK, p);
    vec3 t = vec3(repeated(p.x - 0.3, 0.24, 1.0), abs(p.y) - 0.085 + 0.045 * p.x, abs(p.z));
    solid(min(length(t) - 0.038, rod(t, vec3(0.0, 0.02, 0.014), vec3(0.13, 0.035, 0.014), 0.006)), DARK, p);
    solid(box(m - vec3(-0.05, 0.0, 0.152 - 0.1 * p.x), vec3(0.22, 0.003, 0.002)), LAMP, p);
}

void freighter(vec3 p)
{
    solid(drum(p, 0.03, 0.95), DARK, p);
    solid(box(vec3(repeated(p.x - 0.1, 0.17, 3.0), abs(p.yz) - 0.068), vec3(0.072, 0.052, 0.052)) - 0.004, CARGO, p);
    solid(max(length((p - vec3(0.86, 0.0, 0.0)) * vec3(0.65, 1.0, 1.0)) - 0.11, 0.74 - p.x), HULL, p);
    solid(length(vec3(p.x + 0.62, p.y, abs(p.z) - 0.08)) - 0.095, FOIL, p);
    solid(drum(p + vec3(0.85, 0.0, 0.0), 0.06 - 0.25 * (p.x + 0.75), 0.13), HULL, p);
    solid(box(vec3(p.x + 0.74, abs(p.y) - 0.25, p.z), vec3(0.07, 0.17, 0.004)), DARK, p);
}

void stranger(vec3 p)
{
    vec3 m = vec3(p.x, abs(p.y), p.z);
    float crescent = max(length(p * vec3(1.0, 1.5, 5.5)) - 1.0, 0.85 - length(p.xy * vec2(0.85, 2.0) - vec2(0.55, 0.0)));
    solid(crescent / 5.5 + 0.003 * sin(atan(m.y, m.x - 0.2) * 46.0), GLASS, p);
    solid(hoop((p - vec3(0.05, 0.0, 0.0)).zxy, 0.24, 0.018), GLASS, p);
    solid(length(p - vec3(0.05, 0.0, 0.0)) - 0.085, LAMP, p);
    solid(rod(m, vec3(-0.6, 0.0, 0.0), vec3(-0.2, 0.0, 0.0), 0.03), GLASS, p);
}

void raider(vec3 p)
{
    vec3 m = vec3(p.xy, abs(p.z));
    solid(max(dot(abs(p.yz), vec2(0.8, 0.55)) - 0.1 + 0.1 * p.x, -0.75 - p.x), HULL, p);
    solid(max(max(abs(p.y + 0.3 * m.z) - 0.015, abs(p.x + 0.55 - 0.7 * m.z) - 0.25 + 0.25 * m.z), m.z - 0.55) * 0.7, HULL, p);
    solid(rod(m, vec3(-0.35, -0.165, 0.55), vec3(0.55, -0.165, 0.5), 0.025 - 0.02 * p.x), DARK, p);
    solid(box(p - vec3(-0.55, 0.22, 0.0), vec3(0.16 - 0.35 * (p.y - 0.15), 0.16, 0.008)) * 0.8, HULL, p);
    solid(box(p - vec3(0.2, 0.085, 0.0), vec3(0.1, 0.012, 0.03)), LAMP, p);
}

void ship(int kind, vec3 place, float scale, vec3 angles, float burn)
{
    vec3 p, stern = place - heading(angles) * scale * (kind == RAIDER ? 0.78 : 1.02);
    float width = 0.045 * scale * FOCAL / stern.z;
    if (burn > 0.0) {
        streak(stern, stern - heading(angles) * scale * burn, width * 0.7, 2.5, accent);
        lamp(stern, width, accent);
    }
    if (!close_to(place, scale, angles, p))
        return;
    if (kind == WARSHIP) warship(p);
    if (kind == FREIGHTER) freighter(p);
    if (kind == STRANGER) stranger(p);
    if (kind == RAIDER) raider(p);
}

// A warship with its plating gone ahead of `edge`, and its ribs showing.
void ribbed_hull(vec3 place, float scale, vec3 angles, float edge, float ragged)
{
    vec3 p;
    if (!close_to(place, scale, angles, p))
        return;
    float gap = 0.25 - abs(p.x - edge - 0.25) + ragged * lumps(p * 17.0, 2), hull = warship_hull(p), before = nearest;
    int was = material;
    vec3 where = local;
    nearest = FAR;
    warship(p);
    nearest = max(nearest, gap * 0.5 * scale);
    if (before < nearest) {
        nearest = before;
        material = was;
        local = where;
    }
    solid(max(abs(hull + 0.008) - 0.007, abs(repeated(p.x, 0.05, 19.0)) - 0.006), FOIL, p);
    solid(drum(p, 0.025, 0.9), DARK, p);
}

void rock(vec3 place, float scale)
{
    vec3 p;
    if (!close_to(place, scale, scatter(place.x) * 90.0, p))
        return;
    float distance = length(p * vec3(1.0, 1.3, 1.15)) - 0.9 + 0.2 * lumps(p * 2.0 + place, 2);
    if (distance < 0.15) {
        for (float pitch = 2.2; pitch < 40.0; pitch *= 1.9, p = turned(p, vec3(40.0, 25.0, 60.0))) {
            vec3 cell = floor(p * pitch);
            float crater = length(fract(p * pitch) - 0.5 - 0.1 * scatter(99.0 * hash(cell))) / (0.12 + 0.2 * hash(cell + 5.0));
            distance += (0.13 * smoothstep(1.0, 0.3, crater) - 0.035 * smoothstep(0.3, 0.0, abs(crater - 0.95))) / pitch;
        }
        distance += 0.07 * clouds(p.xy * 3.0 + p.zz * vec2(2.0, -1.3)) - 0.035;
    }
    solid(distance * 0.6, ROCK, p);
}

void station(vec3 place, float scale, vec3 angles)
{
    vec3 p;
    if (!close_to(place, scale, angles, p))
        return;
    vec3 spoke = vec3(p.x, sector(p.yz, 6.0)), block = vec3(p.x, sector(p.yz, 24.0));
    solid(box(vec3(abs(p.x) - 0.075, length(p.yz) - 0.92, 0.0), vec3(0.04, 0.035, 1.0)) - 0.012, HULL, p);
    solid(box(block - vec3(0.0, 0.92, 0.0), vec3(0.13, 0.025, 0.03)), CARGO, p);
    solid(hoop(p, 0.875, 0.006), LAMP, p);
    solid(rod(spoke, vec3(0.0), vec3(0.0, 0.9, 0.0), 0.016), HULL, p);
    solid(min(drum(p, 0.12, 0.22) - 0.02, drum(p, 0.04, 0.8)), HULL, p);
    solid(drum(vec3(abs(p.x) - 0.5, p.yz), 0.2, 0.025), HULL, p);
}

// It looks along x.
void dish_bowl(vec3 p)
{
    solid(max(abs(length(p - vec3(0.9, 0.0, 0.0)) - 0.9) - 0.008, p.x - 0.2), STONE, vec3(0.0));
    solid(rod(vec3(p.x, sector(p.yz, 3.0)), vec3(0.14, 0.46, 0.0), vec3(0.55, 0.0, 0.0), 0.008), DARK, p);
    solid(drum(p - vec3(0.55, 0.0, 0.0), 0.035, 0.04), DARK, p);
}

void probe(vec3 place, float scale, vec3 angles)
{
    vec3 p;
    if (!close_to(place, scale, angles, p))
        return;
    dish_bowl(p * 1.0);
    solid(box(vec3(p.x + 0.13, sector(p.yz, 10.0)), vec3(0.1, 0.26, 1.0)), FOIL, p);
    solid(min(rod(p, vec3(-0.2, 0.0, 0.0), vec3(-0.45, 0.1, -1.05), 0.012), rod(p, vec3(-0.2, 0.0, 0.0), vec3(-0.3, -0.2, 1.1), 0.008)), HULL, p);
    solid(rod(p, vec3(-0.39, 0.075, -0.8), vec3(-0.45, 0.1, -1.03), 0.055 + 0.008 * sin(p.z * 110.0)), DARK, p);
    solid(box(p - vec3(-0.28, -0.16, 0.85), vec3(0.07, 0.05, 0.06)), FOIL, p);
}

// ---- On the ground, which is at y = -1 near the camera ----

void dish(float x, float z, float scale)
{
    vec3 p;
    lamp(vec3(x, -1.0 + 0.1 * scale, z - 0.2 * scale), 0.008, WARM);
    if (!close_to(vec3(x, -1.0 + 0.7 * scale, z), scale, vec3(0.0), p))
        return;
    dish_bowl(turned(p, vec3(-38.0, 42.0, 0.0)));
    solid(drum((p + vec3(0.03, 0.4, 0.0)).yxz, 0.04 - 0.13 * p.y, 0.38), HULL, p);
}

void dome(float x, float z, float scale)
{
    vec3 p;
    if (!close_to(vec3(x, -1.0, z), scale, vec3(0.0), p))
        return;
    float ball = length(p + vec3(0.0, 0.25, 0.0)) - 1.0;
    solid(ball, GLASS, p);
    solid(max(abs(ball) - 0.012, min(abs(sector(p.xz, 18.0).y), abs(repeated(p.y, 0.17, 4.0))) - 0.008), STONE, p);
    solid(drum(p.yxz, 1.02, 0.09), TOWER, p * 0.6);
}

void mast(float x, float z, float height)
{
    vec3 p = point - vec3(x, -1.0, z);
    size = 1.0;
    lamp(vec3(x, height - 1.0, z), 0.009, RED);
    if (pass == SOLIDS)
        solid(min(rod(p, vec3(0.0), vec3(0.0, height, 0.0), 0.012), drum(p.yxz - vec3(0.6 * height, 0.0, 0.0), 0.05 * height, 0.025)), HULL, p);
}

void shed(float x, float z, vec3 half_size)
{
    size = 1.0;
    if (pass == SOLIDS)
        solid(box(point - vec3(x, -1.0, z), half_size) - 0.01, TOWER, point);
}

void headframe(float x, float z, float scale)
{
    vec3 p;
    lamp(vec3(x, -1.0 + 2.05 * scale, z), 0.012, RED);
    if (!close_to(vec3(x, -1.0 + 0.9 * scale, z), scale, vec3(25.0, 0.0, 0.0), p))
        return;
    float wide = 0.19 - 0.1 * p.y;
    vec3 m = vec3(abs(p.x) - wide, repeated(p.y, 0.26, 3.0), abs(p.z) - wide);
    float legs = max(length(m.xz) - 0.02, abs(p.y) - 0.9), skin = abs(max(m.x, m.z)) - 0.01;
    float braces = max(max(skin, abs(p.y) - 0.85), min(abs(m.y), abs(abs(m.y) + 0.65 * min(m.x, m.z)) * 0.7) - 0.009);
    solid(min(legs, braces), FOIL, p);
    solid(hoop((p - vec3(0.0, 0.92, 0.0)).zxy, 0.17, 0.015), HULL, p);
    solid(box(p - vec3(0.0, 0.8, 0.0), vec3(0.17, 0.035, 0.15)), HULL, p);
    solid(rod(vec3(p.xy, abs(p.z)), vec3(0.1, 0.8, 0.1), vec3(0.75, -0.9, 0.2), 0.02), FOIL, p);
}

// Towers on a grid, tallest near x = centre.
void skyline(float centre, float tallest)
{
    if (pass != SOLIDS)
        return;
    size = 1.0;
    vec2 turned_point = turn(24.0) * point.xz, cell = floor(turned_point / 1.3) + 0.5, middle = turn(-24.0) * cell * 1.3;
    vec3 p = vec3(turned_point - cell * 1.3, point.y + 1.0).xzy;
    float luck = hash(cell.x, cell.y), wide = 0.22 + 0.2 * hash(cell.y, cell.x);
    float height = (0.12 + tallest * luck * luck * exp(-0.035 * (middle.x - centre) * (middle.x - centre))) * smoothstep(5.0, 17.0, middle.y) + 0.08;
    nearest = min(nearest, max(0.85 - max(abs(p.x), abs(p.z)), p.y - tallest - 0.8));
    if (middle.y > 30.0)
        return;
    solid(min(box(p, vec3(wide, height, wide)), box(p, vec3(0.6 * wide, 1.15 * height, 0.6 * wide))), TOWER, vec3(turned_point, point.y).xzy);
    solid(box(p, vec3(0.012, 1.3 * height, 0.012)), DARK, p);
}
