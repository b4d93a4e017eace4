
// Follows the caller's source, which has the #version line and place().
layout(location = 0) in uvec4 orr_first;
layout(location = 1) in uvec4 orr_second;
uniform vec2 orr_size;
flat out vec3 orr_point;

void main()
{
    orr_point = place(orr_first, orr_second);
    // Drivers disagree about a point whose centre is off the edge, so it is put beyond doubt.
    bool inside = all(greaterThanEqual(orr_point.xy, vec2(0.0))) &&
                  all(lessThan(orr_point.xy, orr_size));
    gl_Position = vec4(inside ? 2.0 * orr_point.xy / orr_size - 1.0 : vec2(-8.0), 0.0, 1.0);
}
