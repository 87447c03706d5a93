// Two kernels that need no header of HIP.
#define __global__ __attribute__((global))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

extern "C" __global__ void fill(int *out) { *out = 1; }
__global__ void scale(float *out) { *out *= 2; }
