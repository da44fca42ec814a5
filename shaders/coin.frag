// A lit coin, seen from above while it turns over about its vertical axis.
// u[0]: the angle (0 shows heads, pi shows tails), its radius, and how far the blindfold covers it.
const float THICKNESS = 0.085;
const vec3 LIGHT = vec3(-0.42, -0.58, 0.7);

float segment(vec2 p, vec2 a, vec2 b) {
  return length(p - a - (b - a) * clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
}

float arc(vec2 p, float radius, float middle, float half_angle) {
  vec2 axis = vec2(cos(middle), sin(middle));
  p = vec2(dot(p, axis), abs(p.y * axis.x - p.x * axis.y));
  vec2 end = vec2(cos(half_angle), sin(half_angle));
  return p.x > end.x * length(p) ? abs(length(p) - radius) : length(p - end * radius);
}

float phi(vec2 p) { return min(abs(length(p * vec2(0.92, 1.0)) - 0.25), segment(p, vec2(0, -0.44), vec2(0, 0.46))); }

float five(vec2 p) {
  float top = min(segment(p, vec2(0.2, -0.39), vec2(-0.15, -0.39)), segment(p, vec2(-0.15, -0.39), vec2(-0.19, -0.04)));
  return min(top, arc(p - vec2(-0.01, 0.14), 0.255, 0.12, 2.47));
}

float question(vec2 p) {
  float stem = min(segment(p, vec2(0.12, -0.025), vec2(0, 0.07)), segment(p, vec2(0, 0.07), vec2(0, 0.14)));
  return min(min(stem, arc(p - vec2(0, -0.21), 0.22, -1.02, 2.0)), length(p - vec2(0, 0.41)) - 0.018);
}

// Face 0 is heads, 1 is tails and 2 is the blindfold's.
float stamp(vec2 p, int face) { return (face == 0 ? phi(p) : face == 1 ? five(p) : question(p)) - 0.062; }

float relief(vec2 p, int face) {
  float r = length(p);
  float rim = smoothstep(0.79, 0.85, r) - 1.4 * smoothstep(0.93, 1.02, r);
  return rim + (1.0 - smoothstep(-0.03, 0.03, stamp(p, face))) * 0.8 - r * r * 2.5;
}

vec3 metal(int face) {
  return face == 0 ? vec3(0.97, 0.76, 0.27) : face == 1 ? vec3(0.83, 0.86, 0.91) : vec3(0.27, 0.33, 0.53);
}

vec3 lit(vec3 colour, vec3 normal) {
  float shine = pow(max(dot(normal, normalize(LIGHT + vec3(0, 0, 1))), 0.0), 26.0);
  return colour * (0.5 + 0.62 * max(dot(normal, LIGHT), 0.0)) + shine * 0.26;
}

vec3 shade_face(vec2 p, int face, vec2 tilt, float pixel) {
  float here = relief(p, face);
  vec2 slope = vec2(relief(p + vec2(0.01, 0), face), relief(p + vec2(0, 0.01), face)) - here;
  vec3 normal = normalize(vec3(-slope * 3.6, 1.0));
  normal.xz = vec2(normal.x * tilt.x + normal.z * tilt.y, normal.z * tilt.x - normal.x * tilt.y);
  vec3 ink = face == 0 ? vec3(0.55, 0.34, 0.03) : face == 1 ? vec3(0.33, 0.38, 0.48) : vec3(0.92, 0.94, 1.0);
  return lit(mix(metal(face), ink, clamp(0.5 - stamp(p, face) / pixel, 0.0, 1.0)), normal);
}

void main() {
  float radius = u[0].y;
  float pixel = u_frame.z / radius;
  vec2 p = from_centre() / radius;
  // The cosine and sine of the slant of whichever face is uppermost.
  vec2 tilt = vec2(cos(u[0].x), sin(u[0].x));
  int face = tilt.x >= 0.0 ? 0 : 1;
  if (tilt.x < 0.0) tilt = -tilt;
  tilt.x = max(tilt.x, 0.02);
  float shift = THICKNESS * tilt.y;

  vec2 swept = vec2(max(abs(p.x) - abs(shift), 0.0) / tilt.x, p.y);
  float size = max(safe_length(swept), 0.001);
  float outline = (size - 1.0) * (size / max(safe_length(swept * vec2(1.0 / tilt.x, 1.0)), 0.001));
  if (outline > pixel) discard;

  float side = sqrt(max(1.0 - p.y * p.y, 0.0));
  vec3 edge_normal = vec3(sign(p.x) * side * tilt.x, p.y, side * abs(tilt.y));
  float milling = 0.8 + 0.1 * sin(asin(clamp(p.y, -1.0, 1.0)) * 46.0);
  vec3 edge = lit(mix(metal(face), metal(2), u[0].z) * milling, edge_normal);

  vec2 on_face = vec2((p.x - shift) / tilt.x, p.y);
  vec3 colour = shade_face(on_face, u[0].z >= 1.0 ? 2 : face, tilt, pixel / tilt.x);
  if (u[0].z > 0.0 && u[0].z < 1.0) colour = mix(colour, shade_face(on_face, 2, tilt, pixel / tilt.x), u[0].z);
  paint(mix(edge, colour, coverage((length(on_face) - 1.0) * radius * tilt.x)), coverage(outline * radius));
}
