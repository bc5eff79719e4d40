; Loads, stores, objects and their addresses.
@constant = constant i32 9

define i32 @src_proved_forwarded(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_proved_forwarded(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 %x
}

define i32 @src_refuted_forwarded_past_alias(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_refuted_forwarded_past_alias(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret i32 1
}

define i32 @src_proved_forwarded_past_noalias(ptr noalias %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_proved_forwarded_past_noalias(ptr noalias %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret i32 1
}

define void @src_refuted_store_dropped(ptr %p) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_refuted_store_dropped(ptr %p) {
  ret void
}

define i32 @src_proved_constant_loaded(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr @constant
  ret i32 %v
}
define i32 @tgt_proved_constant_loaded(ptr %p) {
  store i32 1, ptr %p
  ret i32 9
}

define i32 @src_refuted_alignment_raised(ptr %p) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}
define i32 @tgt_refuted_alignment_raised(ptr %p) {
  %v = load i32, ptr %p, align 8
  ret i32 %v
}

define i8 @src_refuted_load_speculated(i1 noundef %c, ptr %p) {
  br i1 %c, label %a, label %b
a:
  %v = load i8, ptr %p
  ret i8 %v
b:
  ret i8 0
}
define i8 @tgt_refuted_load_speculated(i1 noundef %c, ptr %p) {
  %v = load i8, ptr %p
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}

define ptr @src_refuted_inbounds_added(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  ret ptr %q
}
define ptr @tgt_refuted_inbounds_added(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  ret ptr %q
}

define i1 @src_proved_inbounds_orders(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %r = icmp ult ptr %p, %q
  ret i1 %r
}
define i1 @tgt_proved_inbounds_orders(ptr %p) {
  ret i1 true
}

define i1 @src_proved_alloca_is_elsewhere(ptr %p) {
  %a = alloca i32
  %r = icmp eq ptr %a, %p
  ret i1 %r
}
define i1 @tgt_proved_alloca_is_elsewhere(ptr %p) {
  ret i1 false
}

define void @src_refuted_equal_pointers_swapped(ptr noundef %p, ptr noundef %q) {
  %e = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %e)
  store i8 0, ptr %p
  ret void
}
define void @tgt_refuted_equal_pointers_swapped(ptr noundef %p, ptr noundef %q) {
  store i8 0, ptr %q
  ret void
}

define void @src_refuted_memmove_to_memcpy(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  ret void
}
define void @tgt_refuted_memmove_to_memcpy(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  ret void
}

define void @src_proved_memset_as_store(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}
define void @tgt_proved_memset_as_store(ptr %p) {
  store i32 16843009, ptr %p, align 1
  ret void
}

define void @src_proved_odd_width_stored_back(ptr %p) {
  %v = load i12, ptr %p
  store i12 %v, ptr %p
  ret void
}
define void @tgt_proved_odd_width_stored_back(ptr %p) {
  ret void
}

define void @src_refuted_volatile_merged(ptr %p) {
  store volatile i8 1, ptr %p
  store volatile i8 1, ptr %p
  ret void
}
define void @tgt_refuted_volatile_merged(ptr %p) {
  store volatile i8 1, ptr %p
  ret void
}

define i8 @src_proved_volatile_value_reused(ptr %p) {
  %a = load volatile i8, ptr %p
  %b = load i8, ptr %p
  ret i8 %b
}
define i8 @tgt_proved_volatile_value_reused(ptr %p) {
  %a = load volatile i8, ptr %p
  ret i8 %a
}

define i32 @src_unknown_atomic_made_plain(ptr %p) {
  %v = load atomic i32, ptr %p unordered, align 4
  ret i32 %v
}
define i32 @tgt_unknown_atomic_made_plain(ptr %p) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define ptr @src_refuted_cast_speculated(ptr addrspace(1) noundef %p) {
  %q = addrspacecast ptr addrspace(1) %p to ptr
  %f = freeze ptr %q
  ret ptr %f
}
define ptr @tgt_refuted_cast_speculated(ptr addrspace(1) noundef %p) {
  %q = addrspacecast ptr addrspace(1) %p to ptr
  ret ptr %q
}

define ptr @src_proved_lanes_are_packed(ptr noundef %p) {
  %q = getelementptr <4 x i24>, ptr %p, i64 0, i64 2
  ret ptr %q
}

define ptr @tgt_proved_lanes_are_packed(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 6
  ret ptr %q
}

; The source exposes only %p, so neither side's load is based on %end.
define i8 @src_unknown_a_number_is_based_on_no_parameter(ptr %p, ptr readnone %end, i64 %n) {
  %unused = ptrtoint ptr %p to i64
  %q = inttoptr i64 %n to ptr
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt_unknown_a_number_is_based_on_no_parameter(ptr %p, ptr readnone %end, i64 %n) {
  %q = inttoptr i64 %n to ptr
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @src_unknown_value_kept_across_volatile(ptr %p) {
  %a = load i8, ptr %p
  %v = load volatile i8, ptr %p
  %b = load i8, ptr %p
  ret i8 %b
}
define i8 @tgt_unknown_value_kept_across_volatile(ptr %p) {
  %a = load i8, ptr %p
  %v = load volatile i8, ptr %p
  ret i8 %a
}

; A constant that only one side names is the same for both.
@only_named_once = constant i8 7

define i8 @src_proved_constant_of_the_target(ptr noundef %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_proved_constant_of_the_target(ptr noundef %p) {
  %v = load i8, ptr %p
  %same = icmp eq ptr %p, @only_named_once
  %r = select i1 %same, i8 7, i8 %v
  ret i8 %r
}

define void @src_proved_untaken_write_to_a_constant(i1 %c) {
  br i1 %c, label %write, label %done
write:
  store i8 7, ptr @only_named_once
  br label %done
done:
  ret void
}
define void @tgt_proved_untaken_write_to_a_constant(i1 %c) {
  ret void
}

; The LangRef calls a copy of no bytes a no-op, and also wants volatile operations kept.
define void @src_unknown_volatile_copy_of_nothing(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 true)
  ret void
}
define void @tgt_unknown_volatile_copy_of_nothing(ptr %p, ptr %q) {
  ret void
}

define <1 x i8> @src_unknown_undef_mask(ptr noundef dereferenceable(1) %p) {
  %v = call <1 x i8> @llvm.masked.load.v1i8.p0(ptr %p, <1 x i1> undef, <1 x i8> zeroinitializer)
  ret <1 x i8> %v
}
define <1 x i8> @tgt_unknown_undef_mask(ptr noundef dereferenceable(1) %p) {
  %all = load <1 x i8>, ptr %p
  %v = select <1 x i1> undef, <1 x i8> %all, <1 x i8> zeroinitializer
  ret <1 x i8> %v
}

define void @src_unknown_copy_after_a_volatile_load(ptr %p, ptr %q) {
  store i8 0, ptr %q
  %v = load volatile i8, ptr %p
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 1, i1 false)
  ret void
}
define void @tgt_unknown_copy_after_a_volatile_load(ptr %p, ptr %q) {
  store i8 0, ptr %q
  %v = load volatile i8, ptr %p
  store i8 0, ptr %p
  ret void
}

define void @src_unknown_reads_what_is_only_written(ptr writeonly %p) {
  %v = load i8, ptr %p
  ret void
}
define void @tgt_unknown_reads_what_is_only_written(ptr readnone %p) {
  %v = load i8, ptr %p
  ret void
}

define i8 @src_unknown_immutable_is_written(ptr %p) {
  store i8 0, ptr %p
  %v = load i8, ptr %p, !tbaa !{!"constant", !{!"root"}, i64 1}
  ret i8 %v
}
define i8 @tgt_unknown_immutable_is_written(ptr %p) {
  ret i8 1
}

define i1 @src_proved_poison_hides_an_alloca(ptr noundef %p, ptr %q) {
  %a = alloca i8
  %same = icmp eq ptr %a, %p
  %lost = getelementptr i8, ptr %a, i8 poison
  store ptr %lost, ptr %q
  ret i1 %same
}
define i1 @tgt_proved_poison_hides_an_alloca(ptr noundef %p, ptr %q) {
  ret i1 false
}

define void @src_unknown_volatile_fill_as_a_store(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 true)
  ret void
}
define void @tgt_unknown_volatile_fill_as_a_store(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

define i8 @src_proved_load_after_an_end_with_no_start() {
  ret i8 0
}
define i8 @tgt_proved_load_after_an_end_with_no_start() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  %unused = load i8, ptr %a
  ret i8 0
}

@unchanging = external constant i8
define i8 @src_unknown_volatile_store_may_be_to_a_constant(ptr %p, i1 %c) {
  %q = select i1 %c, ptr @unchanging, ptr null
  store volatile i8 0, ptr %p
  %v = load i8, ptr %q
  ret i8 %v
}
define i8 @tgt_unknown_volatile_store_may_be_to_a_constant(ptr %p, i1 %c) {
  store volatile i8 0, ptr %p
  %v = load i8, ptr @unchanging
  ret i8 %v
}

@one_then_zero = constant [2 x i8] [i8 1, i8 0]
define i6 @src_proved_zero_byte_as_part_of_one_wherever_it_is(i1 noundef %c) {
  %first = load i6, ptr @one_then_zero
  %second = load i6, ptr getelementptr (i8, ptr @one_then_zero, i64 1)
  %r = select i1 %c, i6 %second, i6 %first
  ret i6 %r
}
define i6 @tgt_proved_zero_byte_as_part_of_one_wherever_it_is(i1 noundef %c) {
  %i = zext i1 %c to i64
  %p = getelementptr i8, ptr @one_then_zero, i64 %i
  %r = load i6, ptr %p
  ret i6 %r
}
