// One triangle that covers the target.
in vec4 vertex;
out vec2 uv;

void main()
{
    gl_Position = vec4(vertex.xy, 0.0, 1.0);
    uv = vertex.xy * 0.5 + 0.5;
}
