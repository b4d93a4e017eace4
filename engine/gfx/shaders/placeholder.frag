#version 330 core
// Stands in for a shader that would not compile.
out vec4 result;

void main()
{
    ivec2 square = ivec2(gl_FragCoord.xy) / 8;
    result = ((square.x + square.y) & 1) == 0 ? vec4(1.0, 0.0, 1.0, 1.0) : vec4(0.1, 0.0, 0.1, 1.0);
}
