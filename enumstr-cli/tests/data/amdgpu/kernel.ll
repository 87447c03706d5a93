; A kernel with GOT, relative and absolute relocations.
@counter = addrspace(1) global i32 0
@outside = external addrspace(1) global i32
@pointer = addrspace(1) global i32 addrspace(1)* getelementptr (i32, i32 addrspace(1)* @outside, i64 -2)

declare hidden void @helper()

define amdgpu_kernel void @kernel() {
  %value = load i32, i32 addrspace(1)* @outside
  store i32 %value, i32 addrspace(1)* @counter
  call void @helper()
  ret void
}
