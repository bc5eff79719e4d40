; Signed zeros, NaNs and fast-math flags.

define float @src_proved_negative_zero_added(float %x) {
  %r = fadd float %x, -0.0
  ret float %r
}
define float @tgt_proved_negative_zero_added(float %x) {
  ret float %x
}

define float @src_refuted_positive_zero_added(float %x) {
  %r = fadd float %x, 0.0
  ret float %r
}
define float @tgt_refuted_positive_zero_added(float %x) {
  ret float %x
}

define float @src_proved_positive_zero_with_nsz(float %x) {
  %r = fadd nsz float %x, 0.0
  ret float %r
}
define float @tgt_proved_positive_zero_with_nsz(float %x) {
  ret float %x
}

define float @src_refuted_nan_made_up(float noundef %x) {
  ret float %x
}
define float @tgt_refuted_nan_made_up(float noundef %x) {
  %r = fmul float %x, 1.0
  ret float %r
}

define half @src_proved_doubling(half noundef %x) {
  %r = fmul half %x, 2.0
  ret half %r
}
define half @tgt_proved_doubling(half noundef %x) {
  %r = fadd half %x, %x
  ret half %r
}

define i1 @src_refuted_nan_ignored(double %x) {
  %r = fcmp oeq double %x, %x
  ret i1 %r
}
define i1 @tgt_refuted_nan_ignored(double %x) {
  ret i1 true
}

define float @src_unknown_reassociated(float %x) {
  %a = fadd reassoc nsz float %x, 1.0
  %r = fadd reassoc nsz float %a, 2.0
  ret float %r
}
define float @tgt_unknown_reassociated(float %x) {
  %r = fadd reassoc nsz float %x, 3.0
  ret float %r
}

define i8 @src_proved_small_integer_round_trip(i8 %x) {
  %f = sitofp i8 %x to float
  %r = fptosi float %f to i8
  ret i8 %r
}
define i8 @tgt_proved_small_integer_round_trip(i8 %x) {
  ret i8 %x
}

; The sign of what fabs returns is open in LLVM 22, and settled in later releases.
define float @src_unknown_fabs_of_fabs_nsz(float noundef %x) {
  %a = call nsz float @llvm.fabs.f32(float %x)
  %b = call float @llvm.fabs.f32(float %a)
  ret float %b
}

define float @tgt_unknown_fabs_of_fabs_nsz(float noundef %x) {
  %a = call nsz float @llvm.fabs.f32(float %x)
  ret float %a
}

define float @src_refuted_nsz_added_to_a_sum(float noundef %x) {
  %a = fadd nnan float %x, 0.0
  ret float %a
}

define float @tgt_refuted_nsz_added_to_a_sum(float noundef %x) {
  %a = fadd nnan nsz float %x, 0.0
  ret float %a
}

declare float @fmaxf(float, float)

define float @src_unknown_nsz_on_maxnum(float noundef %x) {
  %r = call nnan float @fmaxf(float %x, float -2.0)
  ret float %r
}

define float @tgt_unknown_nsz_on_maxnum(float noundef %x) {
  %r = call nnan nsz float @llvm.maxnum.f32(float %x, float -2.0)
  ret float %r
}

define float @src_refuted_noundef_on_what_nnan_spoils(float noundef %x) {
  %r = call nnan float @llvm.fabs.f32(float %x)
  ret float %r
}

define float @tgt_refuted_noundef_on_what_nnan_spoils(float noundef %x) {
  %r = call nnan noundef float @llvm.fabs.f32(float %x)
  ret float %r
}
