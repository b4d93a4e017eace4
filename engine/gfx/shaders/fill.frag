#version 330 core
// Plain colour, for large areas.
in vec4 colour;
out vec4 result;

void main()
{
    result = colour;
}
