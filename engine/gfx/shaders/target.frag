#version 330 core
// As sprite.frag, for a texture that was drawn into, and so has its alpha multiplied in already.
noperspective in vec2 orr_uv;
flat in vec4 orr_tint;
uniform sampler2D image;
out vec4 result;

void main()
{
    result = texture(image, orr_uv) * orr_tint;
}
