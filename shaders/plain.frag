// ImGui's own shapes and text. Here v_point is a place in the font atlas.
void main() { paint(v_colour.rgb, texture2D(u_texture, v_point).a); }
