// A triangle of brushed metal with a soft shadow.
// u[0], u[1].xy: the corners, in units of the rectangle's longer side so that mediump cannot overflow.
// u[1].z: where the gleam lies, from 0 to 1. u[1].w: the shadow's size. u[2], u[3]: the light and dark tones.

float from_side(vec2 point, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(point - from - along * clamp(dot(point - from, along) / max(dot(along, along), 1e-4), 0.0, 1.0));
}

float turn(vec2 point, vec2 from, vec2 to) {
  return sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

// Negative inside.
float from_edge(vec2 point) {
  vec2 a = u[0].xy;
  vec2 b = u[0].zw;
  vec2 c = u[1].xy;
  float nearest = min(from_side(point, a, b), min(from_side(point, b, c), from_side(point, c, a)));
  return abs(turn(point, a, b) + turn(point, b, c) + turn(point, c, a)) > 2.5 ? -nearest : nearest;
}

void main() {
  float size = max(u_frame.x, u_frame.y);
  float edge = from_edge(v_point / size) * size;
  float blur = u[1].w;
  float shadow = 0.22 * (1.0 - smoothstep(-blur, blur, from_edge((v_point - vec2(0.0, blur * 0.5)) / size) * size));

  float across = dot(v_point / u_frame.xy, vec2(0.7, 0.3));
  float gleam = 1.0 - smoothstep(0.0, 0.2, abs(across - u[1].z));
  float grain = sin(v_point.y * 1.9) * sin(v_point.y * 0.73 + v_point.x * 0.011);
  vec3 metal = mix(u[2].rgb, u[3].rgb, across) + 0.09 * gleam + 0.008 * grain;
  metal = mix(u[3].rgb * 0.62, metal, coverage(edge + 1.25));

  float solid = coverage(edge - 0.5);
  float alpha = solid + shadow * (1.0 - solid);
  paint(min(metal, 1.0) * solid / max(alpha, 0.001), alpha);
}
