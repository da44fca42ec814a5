// Put before every fragment shader. Output is premultiplied by alpha.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform vec4 u_frame;  // the rectangle's width and height, then one device pixel, all in CSS pixels
uniform vec4 u[6];     // Effect::values
uniform sampler2D u_texture;
varying vec2 v_point;  // CSS pixels from the rectangle's top left
varying vec4 v_colour;

vec2 from_centre() { return v_point - u_frame.xy * 0.5; }

// How much of a pixel lies inside a shape whose edge is this many CSS pixels away.
float coverage(float edge) { return clamp(0.5 - edge / u_frame.z, 0.0, 1.0); }

// length() squares its argument, which from 128 on may overflow mediump.
float safe_length(vec2 point) {
  float scale = max(max(abs(point.x), abs(point.y)), 1.0);
  return length(point / scale) * scale;
}

float rounded_box(vec2 point, vec2 half_size, float radius) {
  vec2 outside = abs(point) - half_size + radius;
  return safe_length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

void paint(vec3 colour, float alpha) { gl_FragColor = vec4(colour, 1.0) * alpha * v_colour.a; }
