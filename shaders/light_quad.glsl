// What light_quad.vert hands on.
flat in vec4 v_packed0;
flat in vec4 v_packed1;
flat in vec4 v_packed2;
flat in vec4 v_packed3;
flat in vec4 v_packed4;
flat in vec4 v_packed5;
flat in vec4 v_packed6;

Light ownLight() {
    return unpackLight(v_packed0, v_packed1, v_packed2, v_packed3, v_packed4, v_packed5, v_packed6);
}

LightSample sampleOwnLight() {
    return sampleLight(ownLight(), gl_FragCoord.xy, reliefHere());
}
