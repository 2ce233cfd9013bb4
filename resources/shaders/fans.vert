// Turns each cut-out fan to the camera, and brings the keenest to their feet first.
in vec4 vertex;
in vec3 normal;
in vec4 colour;
in float uv0;
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 sun;
uniform vec3 haze;
uniform float seconds;
uniform float cheer;
out vec4 paint;

void main()
{
    // From 0 to 1: how much it takes to excite this fan.
    float reserve = uv0;
    float risen = smoothstep(0.0, 0.12, cheer * 1.1 + 0.09 - reserve);
    float beat = sin(seconds * (5.0 + floor(reserve * 4.0)) + reserve * 90.0);
    float lift = risen * (1.2 + 0.8 * beat + normal.z * (0.85 + 0.15 * beat)) + 0.1 * beat;
    vec2 facing = direction(vec3(eye.xy - vertex.xy, 0.0)).xy;
    vec3 place = vertex.xyz + vec3(vec2(-facing.y, facing.x) * normal.x, normal.y + lift);
    // The paint's alpha says which layer of the cut-out a piece is in.
    place += direction(eye - place) * colour.a;
    gl_Position = viewProjection * vec4(place, 1.0);
    paint = vec4(mix(colour.rgb * sun, haze, 0.08), 1.0);
}
