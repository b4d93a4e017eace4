#version 330 core
// Light that falls to nothing where uv is 1 long.
in vec2 uv;
in vec4 colour;
out vec4 result;

void main()
{
    float left = max(1.0 - length(uv), 0.0);
    result = colour * (left * left * (0.4 + 0.6 * left));
}
