; Flags, poison, undef and freeze.

define i1 @src_proved_nsw_compare(i32 %x) {
  %y = add nsw i32 %x, 1
  %r = icmp sgt i32 %y, %x
  ret i1 %r
}
define i1 @tgt_proved_nsw_compare(i32 %x) {
  ret i1 true
}

define i8 @src_refuted_kept_flag(i8 %x) {
  %y = add i8 %x, 1
  ret i8 %y
}
define i8 @tgt_refuted_kept_flag(i8 %x) {
  %y = add nuw i8 %x, 1
  ret i8 %y
}

define i1 @src_refuted_select_to_or(i1 %a, i1 %b) {
  %r = select i1 %a, i1 true, i1 %b
  ret i1 %r
}
define i1 @tgt_refuted_select_to_or(i1 %a, i1 %b) {
  %r = or i1 %a, %b
  ret i1 %r
}

define i8 @src_refuted_second_use_of_undef(i8 %x) {
  %r = mul i8 %x, 2
  ret i8 %r
}
define i8 @tgt_refuted_second_use_of_undef(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}

define i8 @src_proved_one_use_of_undef(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}
define i8 @tgt_proved_one_use_of_undef(i8 %x) {
  %r = shl i8 %x, 1
  ret i8 %r
}

define i32 @src_refuted_freeze_dropped() {
  %r = freeze i32 undef
  ret i32 %r
}
define i32 @tgt_refuted_freeze_dropped() {
  ret i32 undef
}

define i32 @src_refuted_undef_to_poison() {
  ret i32 undef
}
define i32 @tgt_refuted_undef_to_poison() {
  ret i32 poison
}

define i32 @src_proved_freeze_moved(i32 %x) {
  %y = add nsw i32 %x, 7
  %r = freeze i32 %y
  ret i32 %r
}
define i32 @tgt_proved_freeze_moved(i32 %x) {
  %f = freeze i32 %x
  %r = add i32 %f, 7
  ret i32 %r
}

define <2 x i8> @src_refuted_freeze_split() {
  %f = freeze i8 poison
  %a = insertelement <2 x i8> poison, i8 %f, i32 0
  %r = insertelement <2 x i8> %a, i8 %f, i32 1
  ret <2 x i8> %r
}
define <2 x i8> @tgt_refuted_freeze_split() {
  ret <2 x i8> <i8 0, i8 1>
}

define i8 @src_refuted_select_to_branch(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  ret i8 %r
}
define i8 @tgt_refuted_select_to_branch(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}

define i8 @src_proved_branch_to_select(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}
define i8 @tgt_proved_branch_to_select(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  ret i8 %r
}

define i1 @src_refuted_one_wide_value(i64 noundef %x) {
  %y = mul i64 %x, 6364136223846793005
  %r = icmp eq i64 %y, 12345
  ret i1 %r
}
define i1 @tgt_refuted_one_wide_value(i64 noundef %x) {
  ret i1 false
}

define i64 @src_proved_max_in_any_order(i64 %a, i64 %b, i64 %c) {
  %m = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %r = call i64 @llvm.smax.i64(i64 %m, i64 %c)
  ret i64 %r
}
define i64 @tgt_proved_max_in_any_order(i64 %a, i64 %b, i64 %c) {
  %m = call i64 @llvm.smax.i64(i64 %c, i64 %a)
  %r = call i64 @llvm.smax.i64(i64 %b, i64 %m)
  ret i64 %r
}

define i8 @src_refuted_noundef_result(i8 %x) {
  ret i8 %x
}
define noundef i8 @tgt_refuted_noundef_result(i8 %x) {
  ret i8 %x
}

define i8 @src_proved_vacuous(i8 %x) {
  %r = udiv i8 %x, 0
  ret i8 %r
}
define i8 @tgt_proved_vacuous(i8 %x) {
  ret i8 3
}

; The target looks at %x once in each of these, and only the first is right for undef.
define i8 @src_proved_undef_seen_once(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}

define i8 @tgt_proved_undef_seen_once(i8 %x) {
  %r = shl i8 %x, 1
  ret i8 %r
}

define i8 @src_refuted_undef_seen_once_and_used_twice(i8 %x) {
  %a = xor i8 %x, 1
  %r = shl i8 %a, 1
  ret i8 %r
}

define i8 @tgt_refuted_undef_seen_once_and_used_twice(i8 %x) {
  %a = xor i8 %x, 1
  %r = add i8 %a, %a
  ret i8 %r
}

define i8 @src_refuted_undef_seen_once_by_a_branch(i1 %x) {
  %r = select i1 %x, i8 1, i8 2
  %d = udiv i8 %r, %r
  ret i8 %r
}

define i8 @tgt_refuted_undef_seen_once_by_a_branch(i1 %x) {
  br i1 %x, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i1 @src_proved_vscale_range() vscale_range(4,8) {
  %v = call i8 @llvm.vscale.i8()
  %r = icmp uge i8 %v, 4
  ret i1 %r
}

define i1 @tgt_proved_vscale_range() vscale_range(4,8) {
  ret i1 true
}

define i1 @src_refuted_vscale_range() vscale_range(4,8) {
  %v = call i8 @llvm.vscale.i8()
  %r = icmp eq i8 %v, 4
  ret i1 %r
}

define i1 @tgt_refuted_vscale_range() vscale_range(4,8) {
  ret i1 true
}

define i1 @src_bounded_vscale_range() vscale_range(4,0) {
  %v = call i8 @llvm.vscale.i8()
  %r = icmp ult i8 %v, 32
  ret i1 %r
}

define i1 @tgt_bounded_vscale_range() vscale_range(4,0) {
  ret i1 true
}
