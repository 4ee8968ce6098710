shader_type canvas_item;
render_mode blend_mul, unshaded;
#include "fade.gdshaderinc"
