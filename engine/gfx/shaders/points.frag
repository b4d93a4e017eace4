#version 330 core
// Shares a point's weight among the four pixels that it covers, by how near each is.
flat in vec3 orr_point;
out vec4 result;

void main()
{
    vec2 shares = max(1.0 - abs(gl_FragCoord.xy - orr_point.xy), 0.0);
    result = vec4(orr_point.z * shares.x * shares.y);
}
