shader_type canvas_item;
render_mode blend_add, unshaded;
#include "fade.gdshaderinc"
