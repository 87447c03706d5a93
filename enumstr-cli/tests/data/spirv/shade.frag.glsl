#version 460

layout(early_fragment_tests) in;
layout(binding = 0) uniform samplerCubeArray sky;
layout(push_constant) uniform Camera { layout(row_major) mat4 view; };
layout(location = 0) noperspective centroid in vec4 direction;
layout(location = 0) out vec4 colour;

void main() {
    if (!gl_FrontFacing) discard;
    colour = texture(sky, view * direction) * dFdxFine(gl_FragCoord.z);
}
