// Every shape of triangle, coloured by the share that the office leaves. The longest side is the bottom edge
// of the rectangle, and a point is the third corner.
// u[0], u[1], u[2]: the colours from 1/2 to 1/φ. u[3].x: 1 for the legend's strip instead of the map.

const float kLimit = 0.618034;

// The larger of two sides over their sum, for the pair that is closest in ratio.
float share_at(vec2 point) {
  if (u[3].x > 0.5) return mix(0.5, kLimit, point.x);
  float left = length(point);
  float right = length(point - vec2(1.0, 0.0));
  float middle = max(left, right);
  return min(middle / (left + right), 1.0 / (1.0 + middle));
}

void main() {
  vec2 point = vec2(v_point.x, u_frame.y - v_point.y) / u_frame.x;
  float share = share_at(point);
  float rise = (share - 0.5) / (kLimit - 0.5);
  vec3 colour = mix(mix(u[0].rgb, u[1].rgb, min(rise * 1.8, 1.0)), u[2].rgb, smoothstep(0.5, 0.95, rise));

  // A contour every 0.02, so that colour is not the only guide. WebGL 1 has no derivatives of its own.
  float reach = 2.0 / u_frame.x;
  vec2 slope = vec2(share_at(point + vec2(reach, 0.0)), share_at(point + vec2(0.0, reach))) - share;
  float contour = floor(share * 50.0 + 0.5) / 50.0;
  float away = 2.0 * abs(share - contour) / max(length(slope), 1e-4);
  if (contour > 0.59 && contour < 0.61) colour = mix(colour, vec3(1.0), coverage(away - 1.0));
  if (contour > 0.51 && contour < 0.59) colour = mix(colour, vec3(1.0), 0.4 * coverage(away - 0.5));

  float lens = (max(length(point), length(point - vec2(1.0, 0.0))) - 1.0) * u_frame.x;
  paint(colour, coverage(u[3].x > 0.5 ? rounded_box(from_centre(), u_frame.xy * 0.5, 5.0) : lens));
}
