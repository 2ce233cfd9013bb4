// Three passes: GLEAM keeps what is brighter than white and blurs it across, SPREAD blurs that up
// and down, and the last lays it over the picture and darkens the corners.
in vec2 spot;
uniform sampler2D picture;
uniform sampler2D gleam;
uniform sampler2D spread;
out vec4 pixel;

void main()
{
#if defined(GLEAM) || defined(SPREAD)
    vec3 sum = vec3(0.0);
    for (int tap = -8; tap <= 8; ++tap) {
        float weight = exp(-float(tap * tap) / 32.0) / 9.7;
#ifdef GLEAM
        sum += weight * clamp(texture(picture, spot + vec2(tap, 0) / 520.0).rgb - 1.02, 0.0, 0.6);
#else
        sum += weight * texture(gleam, spot + vec2(0, tap) / 292.0).rgb;
#endif
    }
    pixel = vec4(sum, 1.0);
#else
    vec2 fromMiddle = spot - 0.5;
    vec3 colour = min(texture(picture, spot).rgb, 1.0) + 2.6 * texture(spread, spot).rgb;
    pixel = vec4(colour * (1.0 - 0.55 * pow(dot(fromMiddle, fromMiddle), 1.6)), 1.0);
#endif
}
