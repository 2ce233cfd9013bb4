// Three passes. BLUR_ACROSS keeps what is brighter than white and blurs it sideways, BLUR_DOWN blurs
// that vertically, and the last adds the result to the picture and darkens the corners.
in vec2 uv;
uniform sampler2D picture;
uniform sampler2D blurredAcross;
uniform sampler2D blurred;
out vec4 pixel;

void main()
{
#if defined(BLUR_ACROSS) || defined(BLUR_DOWN)
    vec3 sum = vec3(0.0);
    for (int tap = -8; tap <= 8; ++tap) {
        float weight = exp(-float(tap * tap) / 32.0) / 9.7;
#ifdef BLUR_ACROSS
        sum += weight * clamp(texture(picture, uv + vec2(tap, 0) / 520.0).rgb - 1.02, 0.0, 0.6);
#else
        sum += weight * texture(blurredAcross, uv + vec2(0, tap) / 292.0).rgb;
#endif
    }
    pixel = vec4(sum, 1.0);
#else
    vec2 fromMiddle = uv - 0.5;
    vec3 colour = min(texture(picture, uv).rgb, 1.0) + 2.6 * texture(blurred, uv).rgb;
    pixel = vec4(colour * (1.0 - 0.55 * pow(dot(fromMiddle, fromMiddle), 1.6)), 1.0);
#endif
}
