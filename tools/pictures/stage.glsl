// What every scene is written with. A scene is one function, which render.glsl runs in several
// passes: once to set the stage, once for the sky, at each step along a ray for its solid things,
// and once for its lights. The camera is at the origin and looks along z, with y up.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform float phase; // of the star: 0 is behind the camera, and a quarter turn is to its left
uniform vec3 globe;  // the centre and radius of the body that the map has drawn

const int SETTING = 0, SKY = 1, SOLIDS = 2, LIGHTS = 3;
const int HULL = 0, DARK = 1, LAMP = 2, ROCK = 3, LAND = 4, GLASS = 5, CARGO = 6, TOWER = 7, STONE = 8, FOIL = 9, LEAF = 10;
const float FOCAL = 3.6, FAR = 90.0, TURN = 6.2831853;
const vec3 WARM = vec3(1.0, 0.62, 0.28), COLD = vec3(0.3, 0.65, 1.0), RED = vec3(1.0, 0.14, 0.08), GREEN = vec3(0.25, 1.0, 0.55);

int pass;
vec2 screen; // in half heights from the centre
vec3 point;  // on the ray, in the pass for solids
float depth; // of what the ray met, in the pass for lights

// The setting.
vec3 sun, sunlight = vec3(2.6, 2.45, 2.25), fill = vec3(0.05, 0.075, 0.12), accent = COLD, paint = vec3(0.27, 0.28, 0.31);
vec3 soil = vec3(0.3), high_soil = vec3(0.3), haze = vec3(0.0);
float horizon = 0.0, relief = -1.0, mist = 0.0, windows = 1.0, water = -9.0;
vec4 beacon = vec4(0.0); // a light that falls on things near it: its place and strength

// The nearest solid so far, with the point in its own measure.
float nearest, size = 1.0;
int material;
vec3 local;

vec4 behind = vec4(0.0); // with alpha multiplied in
vec3 glare = vec3(0.0);

float hash(vec3 p)
{
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z);
}

float hash(float x, float y) { return hash(vec3(x * 7.3, y * 5.1, 17.0)); }
vec3 scatter(float i) { return 2.0 * vec3(hash(i, 1.0), hash(i, 2.0), hash(i, 3.0)) - 1.0; }

float noise(vec2 p)
{
    vec2 cell = floor(p), f = fract(p);
    f *= f * (3.0 - 2.0 * f);
    return mix(mix(hash(cell.x, cell.y), hash(cell.x + 1.0, cell.y), f.x),
               mix(hash(cell.x, cell.y + 1.0), hash(cell.x + 1.0, cell.y + 1.0), f.x), f.y);
}

float clouds(vec2 p)
{
    float sum = 0.0, gain = 0.5;
    for (int i = 0; i < 6; i++, gain *= 0.52, p = mat2(1.6, 1.2, -1.2, 1.6) * p + 3.0)
        sum += gain * noise(p);
    return sum;
}

// Rough in three dimensions, from about -1 to 1.
float lumps(vec3 p, int octaves)
{
    float sum = 0.0, gain = 0.5;
    for (int i = 0; i < octaves; i++, gain *= 0.5, p = mat3(0.0, 1.6, 1.2, -1.6, 0.72, -0.96, -1.2, -0.96, 1.28) * p + 1.7)
        sum += gain * dot(sin(p), cos(p.yzx * 1.31)) * 0.7;
    return sum;
}

mat2 turn(float degrees)
{
    float c = cos(radians(degrees)), s = sin(radians(degrees));
    return mat2(c, s, -s, c);
}

// Into the first of `count` sectors round the origin.
vec2 sector(vec2 p, float count)
{
    float angle = (fract(atan(p.y, p.x) / TURN * count + 0.5) - 0.5) * TURN / count;
    return length(p) * vec2(cos(angle), sin(angle));
}

float repeated(float x, float gap, float most) { return x - gap * clamp(floor(x / gap + 0.5), -most, most); }
float box(vec3 p, vec3 half_size) { p = abs(p) - half_size; return length(max(p, 0.0)) + min(max(p.x, max(p.y, p.z)), 0.0); }
float drum(vec3 p, float radius, float half_length) { return max(length(p.yz) - radius, abs(p.x) - half_length); } // along x
float hoop(vec3 p, float radius, float thickness) { return length(vec2(length(p.yz) - radius, p.x)) - thickness; }
float rod(vec3 p, vec3 a, vec3 b, float radius) { p -= a; b -= a; return length(p - b * clamp(dot(p, b) / dot(b, b), 0.0, 1.0)) - radius; }

void solid(float distance, int kind, vec3 p)
{
    if (distance * size < nearest) {
        nearest = distance * size;
        material = kind;
        local = p;
    }
}

// The place that is seen at x, y and is z away; and the reverse.
vec3 at(float x, float y, float z) { return vec3(vec2(x, y - horizon) * z / FOCAL, z); }
vec2 seen(vec3 p) { return p.xy * FOCAL / p.z + vec2(0.0, horizon); }

// Angles are yaw, pitch and roll in degrees. A model's nose is toward x.
vec3 turned(vec3 p, vec3 angles)
{
    p.xz = turn(-angles.x) * p.xz;
    p.xy = turn(-angles.y) * p.xy;
    p.yz = turn(-angles.z) * p.yz;
    return p;
}

vec3 heading(vec3 angles)
{
    vec3 a = radians(angles);
    return vec3(cos(a.x) * cos(a.y), sin(a.y), sin(a.x) * cos(a.y));
}

// Whether a model that fits a ball of 1.2 is close enough to matter. Gives the point in its measure.
bool close_to(vec3 place, float scale, vec3 angles, out vec3 p)
{
    float gap = length(point - place) - 1.2 * scale;
    p = turned(point - place, angles) / scale;
    size = scale;
    if (pass == SOLIDS && gap > 0.3 * scale)
        nearest = min(nearest, gap);
    return pass == SOLIDS && gap <= 0.3 * scale;
}

// ---- Light and sky ----

void cover(vec3 tint, float share) { behind = mix(behind, vec4(tint, 1.0), clamp(share, 0.0, 1.0)); }
void shine(vec3 light) { behind.rgb += light; }

float spark(vec2 centre, float radius)
{
    float d = length(screen - centre) / radius;
    return 3.0 * exp(-d * d) + 0.35 / (1.0 + d * d * 0.35) * exp(-d * 0.04);
}

void lamp(vec3 place, float radius, vec3 tint)
{
    if (pass == LIGHTS)
        glare += tint * spark(seen(place), radius) * (depth < length(place) - 0.25 ? 0.04 : 1.0);
}

// It fades from the first end to the second if `fading` is above 0.
void streak(vec3 from, vec3 to, float width, float fading, vec3 tint)
{
    if (pass != LIGHTS)
        return;
    vec2 a = screen - seen(from), b = seen(to) - seen(from);
    float along = clamp(dot(a, b) / dot(b, b), 0.0, 1.0), d = length(a - b * along) / width;
    float hidden = depth < length(mix(from, to, along)) - 0.1 ? 0.03 : 1.0;
    glare += hidden * pow(1.001 - along, fading) * ((tint + 0.25) * 2.0 * exp(-d * d) + tint * 0.3 / (1.0 + d * d * 0.2));
}

void star(vec2 centre, float radius, vec3 tint)
{
    vec2 d = abs(screen - centre);
    shine(tint * (2.0 * spark(centre, radius) + 0.5 * exp(-d.y * 70.0 - d.x * 0.1 / radius) + 0.05 * exp(-length(d) * 1.2)));
}

void nebula(vec3 one, vec3 other, float seed)
{
    vec2 p = screen * 0.7 + seed;
    float warp = clouds(p * 1.3 + 9.0), body = clouds(p + 1.2 * warp);
    float clear = smoothstep(0.0, 0.02, length(screen - globe.xy) - globe.z);
    shine(clear * mix(one, other, smoothstep(0.35, 0.65, warp)) * pow(smoothstep(0.3, 0.85, body), 2.0));
}

// An atmosphere, from the horizon's colour to the zenith's.
void air(vec3 zenith, float thickness)
{
    float up = max(screen.y - horizon, 0.0);
    cover(mix(zenith, haze, exp(-up * 2.6)), mix(thickness, 1.0, exp(-up * 3.5)));
}

void cloud_deck(vec3 lit, vec3 shaded, float amount)
{
    float up = max(screen.y - horizon, 0.0) + 0.15;
    vec2 p = vec2(screen.x * 0.8, 2.2) / up;
    float body = clouds(p), edge = clouds(p + vec2(0.1 * sun.x, 0.12));
    cover(mix(shaded, lit, smoothstep(-0.08, 0.1, body - edge)), smoothstep(0.68 - amount, 0.95 - amount, body) * smoothstep(0.15, 0.4, up));
}

void fireball(vec3 place, float radius)
{
    if (pass != LIGHTS)
        return;
    vec2 p = (screen - seen(place)) / radius;
    float heat = max(1.25 - length(p) - 1.1 * clouds(p * 2.2 + place.x) + 0.35, 0.0);
    float spokes = pow(noise(normalize(p) * 22.0 + 40.0), 9.0) * exp(-length(p) * 1.1);
    glare += vec3(5.0, 1.4, 0.35) * heat * heat + vec3(3.0) * pow(heat, 5.0) + WARM * (2.0 * spokes + 0.25 * exp(-length(p)));
}
