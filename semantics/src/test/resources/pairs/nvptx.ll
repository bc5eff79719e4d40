; The table of address spaces for NVPTX.
target triple = "nvptx64-nvidia-cuda"

define i8 @src_proved_alloca_is_local() {
  %a = alloca i8
  store i8 1, ptr %a
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_proved_alloca_is_local() {
  %a = alloca i8
  %l = addrspacecast ptr %a to ptr addrspace(5)
  store i8 1, ptr addrspace(5) %l
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @src_refuted_flat_taken_for_shared(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_refuted_flat_taken_for_shared(ptr %p) {
  %s = addrspacecast ptr %p to ptr addrspace(3)
  %v = load i8, ptr addrspace(3) %s
  ret i8 %v
}
