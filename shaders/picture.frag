// The bias picks a finer mipmap, which keeps small pictures crisp.
void main() { gl_FragColor = texture2D(u_texture, v_point / u_frame.xy, -0.5) * v_colour.a; }
