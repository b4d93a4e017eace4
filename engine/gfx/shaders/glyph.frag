#version 330 core
// Text from the atlas where uv.y is positive, and otherwise as shape.frag, so that a run of text
// and small shapes is one draw.
in vec2 uv;
in vec4 colour;
uniform sampler2D image;
out vec4 result;

void main()
{
    float ink = texelFetch(image, ivec2(max(uv, 0.0)), 0).r;
    result = colour * (uv.y >= 0.0 ? ink : clamp(-uv.y - abs(uv.x), 0.0, 1.0));
}
