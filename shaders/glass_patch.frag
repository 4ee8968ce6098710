flat in vec4 v_stopped;

out vec4 o_stopped;

void main() {
    o_stopped = v_stopped;
}
