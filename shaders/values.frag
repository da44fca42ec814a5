// The queen's board, coloured by each square's Grundy value. The texture holds them in two bytes.
// u[0]: the bottom left corner in squares, a square's size, the board's side. u[1]: the colour of 0.
// u[2].x: the highest value of all.

vec3 ramp(float t) {
  vec3 colour = mix(vec3(0.12, 0.16, 0.3), vec3(0.06, 0.46, 0.43), smoothstep(0.0, 0.35, t));
  colour = mix(colour, vec3(0.62, 0.84, 0.76), smoothstep(0.3, 0.65, t));
  return mix(colour, vec3(0.99, 0.93, 0.86), smoothstep(0.6, 1.0, t));
}

void main() {
  float size = u[0].z;
  vec2 place = u[0].xy + vec2(v_point.x, u_frame.y - v_point.y) / size;
  vec4 bytes = texture2D(u_texture, (floor(place) + 0.5) / u[0].w);
  float value = floor(bytes.r * 255.0 + 0.5) + 256.0 * floor(bytes.a * 255.0 + 0.5);

  // Few values in view pass the sum of the top right corner's coordinates.
  float highest = min(u[0].x + u[0].y + 2.0 * u_frame.x / size, u[2].x);
  vec3 colour = value < 0.5 ? u[1].rgb : ramp(value / highest);
  vec2 to_edge = (0.5 - abs(fract(place) - 0.5)) * size;
  colour *= 1.0 - 0.18 * coverage(min(to_edge.x, to_edge.y) - 0.5) * smoothstep(8.0, 20.0, size);
  paint(colour, 1.0);
}
