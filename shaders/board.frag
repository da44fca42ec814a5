// A chequered board at any zoom, with y upwards.
// u[0], u[1]: the light and the dark squares. u[2]: the bottom left corner in squares, a square's size.

// The average of a square wave over one pixel, so that edges stay smooth and a fine board does not shimmer.
vec2 filtered_wave(vec2 place, float pixel) {
  vec2 before = abs(fract((place - 0.5 * pixel) * 0.5) - 0.5);
  vec2 after = abs(fract((place + 0.5 * pixel) * 0.5) - 0.5);
  return 2.0 * (before - after) / pixel;
}

void main() {
  float size = u[2].z;
  vec2 place = u[2].xy + vec2(v_point.x, u_frame.y - v_point.y) / size;
  vec2 wave = filtered_wave(place, u_frame.z / size);
  float darkness = 0.5 + 0.5 * wave.x * wave.y * smoothstep(1.5, 5.0, size);
  paint(mix(u[0].rgb, u[1].rgb, darkness), coverage(rounded_box(from_centre(), u_frame.xy * 0.5, 6.0)));
}
