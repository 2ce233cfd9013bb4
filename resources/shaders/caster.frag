out vec4 pixel;

void main()
{
    pixel = vec4(gl_FragCoord.z);
}
