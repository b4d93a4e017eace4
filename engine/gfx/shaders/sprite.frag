#version 330 core
in vec2 uv;
in vec4 colour;
uniform sampler2D image;
out vec4 result;

void main()
{
    vec4 texel = texture(image, uv);
    result = vec4(texel.rgb * texel.a, texel.a) * colour;
}
