// The sky, the ground, its lines, the flat see-through shapes and the scoreboard's text.
in vec4 vertex;
in vec3 normal;
in vec4 colour;
in float uv0;
uniform mat4 viewProjection;
uniform vec3 sun;
out vec4 paint;
#ifdef LINE
out float across;
#endif
#ifdef TURF
out vec3 mown;
#endif
#if defined(GROUND) && defined(SHADOWS)
out vec3 place;
#endif

void main()
{
    gl_Position = viewProjection * vertex;
    paint = colour;
#ifndef TRANSLUCENT
    paint.rgb *= tint;
#endif
#ifdef GROUND
    paint.rgb *= sun;
#endif
#ifdef LINE
    across = uv0;
#endif
#ifdef TURF
    mown = normal;
#endif
#if defined(GROUND) && defined(SHADOWS)
    place = vertex.xyz;
#endif
#ifdef TEXT
    glyphTexel = uv1;
#endif
}
