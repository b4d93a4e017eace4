#version 330 core
// Solves one belt body from the words that swarm.h describes, as swarm.c does.
uniform vec2 time;       // whole beats, and the part of one
uniform vec4 right, down; // from au to pixels
uniform float gain;      // for each step of brightness

// Mikkola's cubic.
float guess_anomaly(float e, float mean)
{
    float share = 1.0 / (4.0 * e + 0.5), alpha = (1.0 - e) * share, beta = 0.5 * abs(mean) * share;
    float root = pow(beta + sqrt(beta * beta + alpha * alpha * alpha), 1.0 / 3.0);
    float sine = root - alpha / root, square = sine * sine;
    sine -= sine * square * square * (0.069 - 0.03 * e);
    return mean + sign(mean) * e * sine * (3.0 - 4.0 * sine * sine);
}

// The cosine and the sine, by series, since GLSL promises no precision for its own.
vec2 direction_of(float angle)
{
    float square = 0.25 * angle * angle;
    vec2 sum = vec2(-1.0 / 3628800.0, -1.0 / 39916800.0);
    sum = sum * square + vec2(1.0 / 40320.0, 1.0 / 362880.0);
    sum = sum * square - vec2(1.0 / 720.0, 1.0 / 5040.0);
    sum = sum * square + vec2(1.0 / 24.0, 1.0 / 120.0);
    sum = sum * square - vec2(1.0 / 2.0, 1.0 / 6.0);
    sum = sum * square + 1.0;
    float half_sine = 0.5 * angle * sum.y;
    return vec2(1.0 - 2.0 * half_sine * half_sine, 2.0 * half_sine * sum.x);
}

vec3 place(uvec4 first, uvec4 second)
{
    uint phase = first.x + first.y * uint(int(time.x)) + uint(int(float(int(first.y)) * time.y));
    uint look = second.y;
    float mean = float(int(phase)) * (3.14159265 / 2147483648.0);
    float e = float(look >> 16u) / 65536.0;

    float guess = guess_anomaly(e, mean);
    vec2 at = direction_of(guess);
    float miss = mean - guess + e * at.y, slope = 1.0 - e * at.x;
    float turn = miss * slope / (slope * slope + 0.5 * miss * e * at.y);
    at = at * (1.0 - 0.5 * turn * turn) + vec2(-at.y, at.x) * turn;

    uvec3 axes = uvec3(first.zw, second.x);
    vec3 major = vec3(ivec3(axes) >> 16), minor = vec3(ivec3(axes << 16u) >> 16);
    float size = uintBitsToFloat((115u << 23u) + (((look >> 8u) & 255u) << 20u));
    vec4 position = vec4((major * (at.x - e) + minor * at.y) * (size / 32767.0), 1.0);
    return vec3(dot(position, right), dot(position, down), min(float(look & 255u) * gain, 4.0));
}
