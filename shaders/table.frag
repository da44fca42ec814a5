// A wooden table in the shape of a regular polygon with rounded corners, and the shadow under it.
// u[0]: the number of corners, their distance from the centre before rounding, the rounding, the angle.
const float PI = 3.14159265;

float outline(vec2 p) {
  float half_step = PI / u[0].x;
  float angle = mod(atan(p.y, p.x + 0.0001) + PI * 0.5 - u[0].w + half_step, 2.0 * half_step) - half_step;
  vec2 past = safe_length(p) * vec2(cos(angle), abs(sin(angle))) - u[0].y * vec2(cos(half_step), sin(half_step));
  return (past.y > 0.0 ? safe_length(past) : past.x) - u[0].z;
}

void main() {
  vec2 p = from_centre();
  float size = u[0].y + u[0].z;
  float edge = outline(p);
  float shadow = 0.34 - 0.34 * smoothstep(-size * 0.04, size * 0.06, outline(p - vec2(0, size * 0.025)));

  // The grain turns with the table; the light does not.
  vec2 axis = vec2(cos(u[0].w), sin(u[0].w));
  vec2 wood = vec2(dot(p, axis), p.y * axis.x - p.x * axis.y) / size;
  float rings = wood.y * 24.0 + 1.5 * sin(wood.x * 2.6 + wood.y * 4.0) + 0.6 * sin(wood.x * 6.0 - 1.0);
  float grain = 0.016 * sin(rings) + 0.011 * sin(rings * 3.7 + 1.0) + 0.006 * sin(rings * 9.1);
  vec3 colour = mix(vec3(0.86, 0.7, 0.48), vec3(0.72, 0.54, 0.32), 0.5 + dot(p, vec2(0.3, 0.34)) / size);
  float bevel = smoothstep(-size * 0.035, 0.0, edge) * dot(p, vec2(-0.6, -0.8)) / max(safe_length(p), 1.0);

  float inside = coverage(edge);
  float alpha = mix(shadow, 1.0, inside);
  paint(colour * (1.0 + grain + 0.2 * bevel) * inside / max(alpha, 0.001), alpha);
}
