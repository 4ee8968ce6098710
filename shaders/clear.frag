// Clears a part of up to four targets.
uniform vec4 u_value;

layout(location = 0) out vec4 o_values[4];

void main() {
    o_values[0] = o_values[1] = o_values[2] = o_values[3] = u_value;
}
