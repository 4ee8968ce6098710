flat in float v_shade;

out vec4 o_shade;

void main() {
    o_shade = vec4(v_shade);
}
