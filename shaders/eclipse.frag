#version 330 core
// The shadow of one body on another, laid over the globe. uv is in equatorial radii from the centre,
// with y up, and so are all lengths.
in vec2 uv;
in vec4 colour;
out vec4 result;

// From uv and height toward the eye to the body's axes, stretched along its pole, z, into a sphere.
uniform mat3 to_body;
uniform float radius_px;
uniform float polar_radius;
uniform vec3 light;  // toward the star along the shadow's axis, in the body's axes
uniform vec3 centre; // where that axis passes nearest to the body's centre
// The radii of the star's disc and the caster's, as they are seen from there, each followed by what
// it gains with height toward the star.
uniform vec4 discs;
uniform vec4 glow; // what the deepest shadow looks like, and how much of the ground it hides

// The share of a disc of radius 1 that another covers.
float covered(float radius, float apart)
{
    if (apart >= 1.0 + radius)
        return 0.0;
    if (apart <= abs(1.0 - radius))
        return min(radius * radius, 1.0);
    float across = (apart * apart + 1.0 - radius * radius) / (2.0 * apart);
    float area = acos(clamp(across, -1.0, 1.0)) - apart * sqrt(max(1.0 - across * across, 0.0)) +
                 radius * radius * acos(clamp((apart - across) / radius, -1.0, 1.0));
    return clamp(area / 3.14159265, 0.0, 1.0);
}

void main()
{
    vec3 nearest = to_body[0] * uv.x + to_body[1] * uv.y;
    float square = dot(nearest, nearest);
    vec3 ground = (nearest + to_body[2] * sqrt(max(1.0 - square, 0.0))) * vec3(1.0, 1.0, polar_radius);
    float height = dot(ground, light);
    vec2 radii = discs.xz + discs.yw * height;
    float apart = length(ground - light * height - centre);
    // A little darker than the light that is left, or the eye would not find the penumbra.
    float dark = 1.0 - pow(1.0 - covered(radii.y / radii.x, apart / radii.x) + 1e-6, 0.7);
    // The night side has no sunlight to lose, and keeps its lamps.
    dark *= smoothstep(-0.14, -0.02, height) * clamp((1.0 - sqrt(square)) * radius_px + 0.5, 0.0, 1.0);
    result = vec4(glow.rgb * (dark * dark * dark * smoothstep(-0.1, 0.6, height)), glow.a * dark) * colour.a;
}
