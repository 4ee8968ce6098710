// Fades from one baked hour to the next.
uniform sampler2D later : source_color, filter_linear, repeat_disable;
uniform float share;

void fragment() {
	COLOR = vec4(mix(texture(TEXTURE, UV).rgb, texture(later, UV).rgb, share), 1.0);
}
