// A map of winning squares. Each texel is a block of 4 × 4 squares, with bit x + 4y for the square (x, y).
// u[0]: the bottom left corner in squares from the block u[1].xy, a square's size, the blocks across.
// u[1].z: 0 to show single squares, or else the weight of each one in its block. u[1].w: the pixels that are
// sampled, across. u[2], u[3]: the colours.

float gold_at(vec2 place) {
  vec2 block = floor(place / 4.0);
  vec2 bytes = floor(texture2D(u_texture, (u[1].xy + block + 0.5) / u[0].w).ra * 255.0 + 0.5);
  if (u[1].z > 0.0) {
    vec2 ones = bytes;
    for (int bit = 1; bit < 8; bit++) {
      bytes = floor(bytes * 0.5);
      ones -= bytes;
    }
    return (ones.x + ones.y) * u[1].z;
  }
  vec2 within = floor(place) - 4.0 * block;
  float bits = within.y < 1.5 ? bytes.x : bytes.y;
  return mod(floor((bits + 0.5) / exp2(within.x + 4.0 * mod(within.y, 2.0))), 2.0);
}

void main() {
  float size = u[0].z;
  vec2 place = u[0].xy + vec2(v_point.x, u_frame.y - v_point.y) / size;
  // Four samples a pixel, turned so that stripes do not shimmer.
  vec2 reach = vec2(0.375, 0.125) * u[1].w * u_frame.z / size;
  vec2 turned = vec2(-reach.y, reach.x);
  float gold = gold_at(place + reach) + gold_at(place - reach) + gold_at(place + turned) + gold_at(place - turned);

  // From close by, the squares come apart into tiles.
  float near = smoothstep(14.0, 26.0, size);
  float tile = coverage(rounded_box((fract(place) - 0.5) * size, vec2(size * 0.47), size * 0.12));
  vec3 colour = mix(u[2].rgb + 0.055 * near, u[3].rgb, min(gold / 4.0, 1.0));
  paint(mix(colour, u[2].rgb, near * (1.0 - tile)), 1.0);
}
