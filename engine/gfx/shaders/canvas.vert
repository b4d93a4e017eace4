#version 330 core
// Every draw goes through this one vertex shader. Positions arrive in pixels.
layout(location = 0) in vec2 vertex_position;
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_colour;
uniform mat4 projection;
out vec2 uv;
out vec4 colour;
// The same for sprites, which software GL then shades a tenth faster.
noperspective out vec2 orr_uv;
flat out vec4 orr_tint;

void main()
{
    uv = orr_uv = vertex_uv;
    colour = orr_tint = vertex_colour;
    gl_Position = vec4((projection * vec4(vertex_position, 0.0, 1.0)).xy, 0.0, 1.0);
}
