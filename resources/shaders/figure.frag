in vec4 paint;
in vec3 facing;
in vec3 toEye;
uniform vec3 keyLight;
uniform vec3 sun;
uniform vec3 shade;
uniform vec3 haze;
out vec4 pixel;

void main()
{
#ifdef OUTLINE
    pixel = vec4(paint.rgb * 0.16 + vec3(0.04, 0.05, 0.12), 1.0);
#else
    vec3 normal = direction(facing);
    float toward = dot(normal, keyLight);
    float light = smoothstep(0.2, 0.27, toward);
    float edge = 1.0 - smoothstep(0.42, 0.5, dot(normal, toEye));
    // Shade deepens a colour as well as darkening it, or skin would turn grey.
    vec3 colour = paint.rgb * mix(shade * (0.78 + 0.34 * paint.rgb), sun, light) * (0.96 + 0.06 * toward);
    colour += (haze * 0.1 * edge * (1.0 - light)) + 0.07 * smoothstep(0.9, 0.92, toward);
    // Darkens the rim, which sets a figure off from the field on a preset with no outlines.
    colour *= 0.6 + 0.4 * smoothstep(0.1, 0.26, dot(normal, toEye));
    pixel = vec4(mix(paint.rgb, min(colour, 1.0) * mix(vec3(1.0), tint, 0.3), paint.a), 1.0);
#endif
#ifdef TEXT
    pixel *= glyphCoverage();
#endif
}
