in vec3 lit;
in vec3 shaded;
in float facing;
#ifdef SHADOWS
in vec3 place;
#endif
out vec4 pixel;

void main()
{
    float light = clamp((facing - 0.16) * 25.0, 0.0, 1.0);
#ifdef SHADOWS
    light *= sunlightAt(place);
#endif
    pixel = vec4(mix(shaded, lit, light), 1.0);
#ifdef TEXT
    pixel *= glyphCoverage();
#endif
}
