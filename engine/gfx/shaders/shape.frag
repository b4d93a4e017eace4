#version 330 core
// A smooth edge without multisampling: uv.x is the distance from the middle of the shape in
// pixels, and -uv.y is where it has faded to nothing.
in vec2 uv;
in vec4 colour;
out vec4 result;

void main()
{
    result = colour * clamp(-uv.y - abs(uv.x), 0.0, 1.0);
}
