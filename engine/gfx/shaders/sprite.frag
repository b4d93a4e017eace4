#version 330 core
noperspective in vec2 orr_uv;
flat in vec4 orr_tint;
uniform sampler2D image;
out vec4 result;

void main()
{
    vec4 texel = texture(image, orr_uv);
    result = vec4(texel.rgb * texel.a, texel.a) * orr_tint;
}
