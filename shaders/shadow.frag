// u[0]: colour. u[1]: corner radius, blur.
void main() {
  float blur = u[1].y;
  vec2 half_size = u_frame.xy * 0.5 - blur;
  float edge = rounded_box(from_centre(), half_size, min(u[1].x, min(half_size.x, half_size.y)));
  float shade = 1.0 - smoothstep(-blur, blur, edge);
  paint(u[0].rgb, u[0].a * shade * shade);
}
