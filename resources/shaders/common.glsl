// Comes before every shader, after the version and the defines that pick a variant.

uniform vec3 tint;

// Paint that covers nothing is a lamp. Under bloom it is brighter than white.
vec3 shine(vec4 paint)
{
#ifdef BLOOM
    return paint.rgb * 1.3;
#else
    return paint.rgb;
#endif
}

#ifdef SHADOWS
uniform mat4 sunProjection;
uniform sampler2D shadowMap;

// 1 in the sun and 0 in shadow, from a 4x4 patch of the map weighted to slide smoothly.
float sunlightAt(vec3 place)
{
    vec3 seen = (sunProjection * vec4(place, 1.0)).xyz * 0.5 + 0.5;
    vec2 texel = seen.xy * vec2(textureSize(shadowMap, 0)) - 0.5;
    vec2 edge = abs(seen.xy - 0.5);
    float inside = smoothstep(0.49, 0.42, max(edge.x, edge.y));
    if (inside == 0.0)
        return 1.0;
    float hidden = 0.0;
    for (int y = -1; y <= 2; ++y) {
        for (int x = -1; x <= 2; ++x) {
            vec2 weight = clamp(2.0 - abs(vec2(x, y) - fract(texel)), 0.0, 1.0);
            float nearest = texelFetch(shadowMap, ivec2(texel) + ivec2(x, y), 0).r;
            hidden += weight.x * weight.y * step(nearest, seen.z - 0.0004);
        }
    }
    return 1.0 - inside * hidden / 9.0;
}
#endif
