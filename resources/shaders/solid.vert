// The stands and the skyline. All but the step from light to shade is worked out here, where a
// software renderer does it least often.
in vec4 vertex;
in vec3 normal;
in vec4 colour;
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 towardSun;
uniform vec3 sun;
uniform vec3 shade;
uniform vec3 haze;
out vec3 lit;
out vec3 shaded;
out float facing;
#ifdef SHADOWS
out vec3 place;
#endif

void main()
{
    gl_Position = viewProjection * vertex;
    float distant = 1.0 - exp(-max(distance(eye, vertex.xyz) - 330.0, 0.0) / 3600.0);
    facing = dot(normal, towardSun);
    vec3 lamp = mix(shine(colour), haze, distant * 0.3);
    lit = mix(lamp, mix(colour.rgb * sun * (0.92 + 0.08 * facing), haze, distant) * tint, colour.a);
    shaded = mix(lamp, mix(colour.rgb * shade, haze, distant) * tint, colour.a);
#ifdef SHADOWS
    place = vertex.xyz + normal * 0.5;
#endif
#ifdef TEXT
    glyphTexel = uv1;
#endif
}
