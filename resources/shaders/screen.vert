// One triangle that covers the target.
in vec4 vertex;
out vec2 spot;

void main()
{
    gl_Position = vec4(vertex.xy, 0.0, 1.0);
    spot = vertex.xy * 0.5 + 0.5;
}
