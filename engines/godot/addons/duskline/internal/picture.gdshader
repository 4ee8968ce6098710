// The runtime's picture, which covers the viewport with its bottom row first.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

uniform sampler2D picture : source_color, filter_nearest, repeat_disable;

varying flat vec4 tint;

void vertex() {
	tint = vec4(COLOR.rgb * COLOR.a, COLOR.a);
}

void fragment() {
	COLOR = textureLod(picture, vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y), 0.0) * tint;
}
