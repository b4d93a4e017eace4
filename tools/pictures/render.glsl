// Follows a ray to what the scene has put in its way, lights that, and lays it over the map.
float land_height(vec2 p, int octaves)
{
    float wild = smoothstep(13.0, 42.0, length(p * vec2(1.2, 1.0))), sum = 0.0, gain = 1.0;
    p = p * 0.11 + 4.0;
    for (int i = 0; i < octaves; i++, gain *= 0.47, p = mat2(1.6, 1.2, -1.2, 1.6) * p + 5.0)
        sum += gain * (0.55 - abs(2.0 * noise(p) - 1.0)) * (i < 3 ? wild * relief + 0.03 : 0.5 + wild * relief);
    return sum - 1.0 + 0.6 * wild * relief;
}

float measure(vec3 p, int octaves)
{
    pass = SOLIDS;
    point = p;
    nearest = FAR;
    scene();
    size = 1.0;
    if (relief >= 0.0)
        solid((p.y - max(land_height(p.xz, octaves), water)) * 0.7, LAND, p);
    return nearest;
}

float march(vec3 ray)
{
    float t = 1.0;
    for (int i = 0; i < 260 && t < FAR; i++) {
        float step = measure(ray * t, 5);
        if (step < 0.0005 * t)
            return t;
        t += step;
        if (ray.y * t > 9.0)
            return FAR;
    }
    return min(t, FAR);
}

vec3 normal_at(vec3 p, float span)
{
    vec3 normal = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 corner = 2.0 * vec3((i + 3) >> 1 & 1, i >> 1 & 1, i & 1) - 1.0;
        normal += corner * measure(p + corner * span, 9);
    }
    return normalize(normal);
}

float sunlit_share(vec3 p)
{
    float t = 0.03, share = 1.0;
    for (int i = 0; i < 36 && share > 0.02 && t < 14.0; i++) {
        float step = measure(p + sun * t, 5);
        share = min(share, 30.0 * step / t);
        t += max(step, 0.015);
    }
    return clamp(share, 0.0, 1.0);
}

float lit_windows(vec3 p, vec3 pitch, float share)
{
    vec3 cell = floor(p * pitch), f = fract(p * pitch);
    return windows * step(1.0 - share, hash(cell) * (0.6 + 0.5 * hash(floor(cell / vec3(6.0, 2.0, 6.0))))) * step(0.45, f.y) * step(0.25, f.x);
}

struct Surface {
    vec3 tint, light;
    float gloss;
};

Surface land_surface(vec3 p, vec3 normal)
{
    if (p.y < water + 0.03)
        return Surface(vec3(0.01, 0.04, 0.07), haze * (0.45 + 0.3 * noise(p.xz * vec2(2.0, 9.0))), 0.5);
    float patches = clouds(p.xz * 0.7), high = smoothstep(0.2, 1.0, (p.y + 1.0) / (relief + 0.3) + 0.9 * (1.0 - normal.y) + 0.5 * patches - 0.3);
    return Surface(mix(soil, high_soil, high) * (0.45 + 1.1 * patches), vec3(0.0), 0.0);
}

Surface surface_of(int kind, vec3 p, vec3 normal)
{
    float plate = 0.4 + 0.6 * hash(floor(p * vec3(9.0, 17.0, 13.0) + 0.5)) + 0.35 * hash(floor(p * vec3(31.0, 47.0, 37.0) + 0.5));
    float upright = step(abs(normal.y), 0.6), crate = hash(floor(vec3((p.x - 0.015) / 0.17, p.yz * 3.0)) + 8.0);
    if (kind == HULL) return Surface(paint * plate, WARM * 2.0 * upright * lit_windows(p, vec3(70.0, 60.0, 9.0), 0.22), 0.5);
    if (kind == DARK) return Surface(vec3(0.09, 0.1, 0.115) * plate, vec3(0.0), 0.6);
    if (kind == LAMP) return Surface(vec3(0.0), 3.0 * accent + 0.3, 0.0);
    if (kind == ROCK) return Surface(soil * (0.8 + 0.5 * lumps(p * 5.0, 4)), vec3(0.0), 0.0);
    if (kind == GLASS) return Surface(paint * 0.2, accent * windows * 0.5 * pow(clouds(p.xy * 7.0) + 0.25, 4.0) * exp(-2.5 * abs(p.y)), 1.6);
    if (kind == CARGO) return Surface(plate * (crate < 0.35 ? vec3(0.55, 0.16, 0.05) : crate < 0.65 ? vec3(0.07, 0.2, 0.33) : vec3(0.55)), vec3(0.0), 0.2);
    if (kind == TOWER) return Surface(paint * 0.6, mix(WARM, vec3(0.8, 0.9, 1.0), step(0.75, plate * crate * 1.5)) * 1.6 * upright * lit_windows(p, vec3(16.0, 13.0, 16.0), 0.45), 0.3);
    if (kind == STONE) return Surface(paint * (1.1 + 0.35 * lumps(p * 6.0, 4)), vec3(0.0), 0.1);
    if (kind == FOIL) return Surface(vec3(0.6, 0.33, 0.08) * plate, vec3(0.0), 0.9);
    if (kind == LEAF) return Surface(soil * 0.6, accent * p.x, 0.2);
    return land_surface(p, normal);
}

vec3 shade(vec3 ray, float t)
{
    int kind = material;
    vec3 where = local, p = ray * t, normal = normal_at(p, 0.0005 * t);
    Surface surface = surface_of(kind, where, normal);
    float facing = max(dot(normal, sun), 0.0), direct = facing > 0.0 ? sunlit_share(p + normal * 0.004 * t) : 0.0;
    float open = 0.35 + 0.65 * clamp(measure(p + normal * 0.07, 5) / 0.05, 0.0, 1.0), rim = pow(1.0 + min(dot(normal, ray), 0.0), 3.0);
    vec3 to_beacon = beacon.xyz - p;
    vec3 light = sunlight * facing * direct + fill * open * (1.3 + 0.7 * normal.y * sign(relief + 0.5) - 0.5 * normal.x * sign(sun.x)) * 2.0
                 + accent * beacon.w * max(dot(normal, normalize(to_beacon)), 0.05) / (0.3 + dot(to_beacon, to_beacon));
    vec3 sheen = sunlight * direct * 0.5 * pow(max(dot(normal, normalize(sun - ray)), 0.0), 30.0) + 2.5 * fill * rim * open;
    return mix(haze, surface.tint * light + surface.gloss * sheen + surface.light, exp(-t * mist));
}

vec3 developed(vec3 light) { return pow(1.0 - exp(-light), vec3(1.0 / 1.9)); }

void main()
{
    screen = (2.0 * uv - 1.0) * vec2(8.0 / 3.0, -1.0);
    sun = normalize(vec3(-sin(phase), 0.38, -cos(phase)));
    pass = SETTING;
    scene();
    vec3 ray = normalize(at(screen.x, screen.y, FOCAL));
    depth = march(ray);
    if (depth < FAR) {
        behind = vec4(shade(ray, depth), 1.0);
    } else {
        pass = SKY;
        scene();
    }
    pass = LIGHTS;
    scene();
    float corner = 0.3 * smoothstep(1.2, 3.2, length(screen * vec2(1.0, 1.5))), grain = (hash(vec3(gl_FragCoord.xy, 1.0)) - 0.5) / 160.0;
    vec3 tint = developed(behind.rgb + glare);
    float alpha = mix(behind.a, 1.0, max(tint.r, max(tint.g, tint.b)) * 0.6);
    result = vec4((tint + grain) * (1.0 - corner), mix(alpha, 1.0, corner));
}
