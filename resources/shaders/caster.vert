// The park as the sun sees it.
in vec4 vertex;

void main()
{
    gl_Position = sunProjection * vertex;
}
