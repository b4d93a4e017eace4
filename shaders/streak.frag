#version 330 core
// Added light along a strip, such as a comet's tail or a beam: brightest down the middle.
// uv.x is across the strip, times its width there; uv.y is that width. Both taper with the strip,
// so that their ratio has no kink along a triangle's diagonal.
in vec2 uv;
in vec4 colour;
out vec4 result;

void main()
{
    float across = uv.x / uv.y;
    float soft = max(1.0 - across * across, 0.0);
    result = vec4(colour.rgb * colour.a * soft * soft * soft, 0.0);
}
