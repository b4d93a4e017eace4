#version 330 core
// Text that is turned or stretched, whose pixels no longer lie on those of the atlas.
in vec2 uv;
in vec4 colour;
uniform sampler2D image;
out vec4 result;

void main()
{
    result = colour * texture(image, uv / vec2(textureSize(image, 0))).r;
}
