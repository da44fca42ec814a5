// Shared by every pass. Positions arrive in device pixels.
uniform vec2 u_screen;
attribute vec2 a_position;
attribute vec2 a_point;
attribute vec4 a_colour;
varying vec2 v_point;
varying vec4 v_colour;

void main() {
  v_point = a_point;
  v_colour = a_colour;
  gl_Position = vec4((a_position / u_screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
