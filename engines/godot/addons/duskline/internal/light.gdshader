// The runtime lights black and mid grey. What Godot has drawn lies on the line through those two.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform sampler2D on_black : source_color, filter_nearest, repeat_disable;
uniform sampler2D on_grey : source_color, filter_nearest, repeat_disable;
uniform vec3 grey : source_color;

void fragment() {
	vec2 flipped = vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y);
	vec4 art = textureLod(screen, SCREEN_UV, 0.0);
	vec3 veil = textureLod(on_black, flipped, 0.0).rgb;
	vec3 light = (textureLod(on_grey, flipped, 0.0).rgb - veil) / grey;
	COLOR = vec4(art.rgb * light + veil * art.a, art.a);
}
