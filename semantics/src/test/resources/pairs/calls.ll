; Unknown functions, known bodies and the C library.
@text = constant [4 x i8] c"abc\00"
declare void @any()
declare void @take(ptr)
declare void @arguments() memory(argmem: readwrite)
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @reads(ptr) memory(read) nounwind willreturn
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @calloc(i64, i64)
declare i64 @strlen(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare double @sin(double)

define i8 @twice(i8 %x) {
  %r = shl i8 %x, 1
  ret i8 %r
}

define void @src_refuted_call_dropped() {
  call void @any()
  ret void
}
define void @tgt_refuted_call_dropped() {
  ret void
}

define i8 @src_refuted_load_moved_over_call(ptr dereferenceable(1) %p) {
  call void @any()
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_refuted_load_moved_over_call(ptr dereferenceable(1) %p) {
  %v = load i8, ptr %p
  call void @any()
  ret i8 %v
}

define i8 @src_proved_private_alloca() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @any()
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_proved_private_alloca() {
  call void @any()
  ret i8 1
}

define void @src_refuted_escaped_alloca() {
  %a = alloca i8
  call void @take(ptr %a)
  store i8 1, ptr %a
  call void @any()
  ret void
}
define void @tgt_refuted_escaped_alloca() {
  %a = alloca i8
  call void @take(ptr %a)
  call void @any()
  ret void
}

define void @src_proved_alloca_renamed() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}
define void @tgt_proved_alloca_renamed() {
  %b = alloca i8, align 8
  store i8 1, ptr %b
  call void @take(ptr nonnull %b)
  ret void
}

define i8 @src_refuted_division_hoisted(i8 noundef %x) {
  call void @any()
  %r = udiv i8 1, %x
  ret i8 %r
}
define i8 @tgt_refuted_division_hoisted(i8 noundef %x) {
  %r = udiv i8 1, %x
  call void @any()
  ret i8 %r
}

define i8 @src_proved_pure_calls_merged(i8 %x) {
  %a = call i8 @pure(i8 %x)
  %b = call i8 @pure(i8 %x)
  %r = sub i8 %a, %b
  ret i8 %r
}
define i8 @tgt_proved_pure_calls_merged(i8 %x) {
  ret i8 0
}

define i8 @src_refuted_reads_merged_over_store(ptr %p) {
  %a = call i8 @reads(ptr %p)
  store i8 1, ptr %p
  %b = call i8 @reads(ptr %p)
  ret i8 %b
}
define i8 @tgt_refuted_reads_merged_over_store(ptr %p) {
  %a = call i8 @reads(ptr %p)
  store i8 1, ptr %p
  ret i8 %a
}

define void @src_refuted_nounwind_added() {
  call void @any()
  ret void
}
define void @tgt_refuted_nounwind_added() nounwind {
  call void @any()
  ret void
}

define void @src_proved_no_arguments_no_memory() {
  call void @arguments()
  ret void
}
define void @tgt_proved_no_arguments_no_memory() nofree nosync memory(none) {
  call void @arguments()
  ret void
}

define void @src_refuted_readonly_added(ptr %p) {
  call void @take(ptr %p)
  ret void
}
define void @tgt_refuted_readonly_added(ptr readonly %p) {
  call void @take(ptr %p)
  ret void
}

define void @src_proved_dead_ptrtoint(ptr noalias %p) {
  %i = ptrtoint ptr %p to i64
  store i8 0, ptr %p
  call void @any()
  ret void
}
define void @tgt_proved_dead_ptrtoint(ptr noalias %p) {
  store i8 0, ptr %p
  call void @any()
  ret void
}

define i8 @src_proved_inlined(i8 %x) {
  %r = call i8 @twice(i8 %x)
  ret i8 %r
}
define i8 @tgt_proved_inlined(i8 %x) {
  %r = mul i8 %x, 2
  ret i8 %r
}

define i1 @src_proved_allocation_removed() {
  %p = call ptr @malloc(i64 4)
  %r = icmp eq ptr %p, null
  call void @free(ptr %p)
  ret i1 %r
}
define i1 @tgt_proved_allocation_removed() {
  ret i1 false
}

define i64 @src_proved_length_folded() {
  %n = call i64 @strlen(ptr @text)
  ret i64 %n
}
define i64 @tgt_proved_length_folded() {
  ret i64 3
}

define i1 @src_proved_empty_string(ptr %s) {
  %n = call i64 @strlen(ptr %s)
  %r = icmp eq i64 %n, 0
  ret i1 %r
}
define i1 @tgt_proved_empty_string(ptr %s) {
  %c = load i8, ptr %s
  %r = icmp eq i8 %c, 0
  ret i1 %r
}

define i1 @src_refuted_magnitude_assumed(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  %r = icmp slt i32 %c, 0
  ret i1 %r
}
define i1 @tgt_refuted_magnitude_assumed(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  %r = icmp eq i32 %c, -1
  ret i1 %r
}

define double @src_unsupported_sine_folded() {
  %r = call double @sin(double 0.0)
  ret double %r
}
define double @tgt_unsupported_sine_folded() {
  ret double 0.0
}

define void @src_proved_other_ptrtoint_captures_nothing(ptr %p) {
  %i = ptrtoint ptr null to i64
  call void @any()
  ret void
}
define void @tgt_proved_other_ptrtoint_captures_nothing(ptr captures(none) %p) {
  %i = ptrtoint ptr null to i64
  call void @any()
  ret void
}

define void @src_proved_noalias_beside_ptrtoint(ptr noalias %p, ptr %q) {
  %i = ptrtoint ptr null to i64
  store i8 0, ptr %q
  call void @any()
  ret void
}
define void @tgt_proved_noalias_beside_ptrtoint(ptr noalias %p, ptr %q) {
  store i8 0, ptr %q
  call void @any()
  ret void
}

define i32 @src_refuted_variable_argument_skipped(...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  %second = va_arg ptr %list, i32
  ret i32 %second
}
define i32 @tgt_refuted_variable_argument_skipped(...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %second = va_arg ptr %list, i32
  ret i32 %second
}

define void @src_proved_undef_picks_null(ptr %p) {
  %q = select i1 undef, ptr null, ptr %p
  call void @take(ptr %q)
  ret void
}
define void @tgt_proved_undef_picks_null(ptr %p) {
  call void @take(ptr null)
  ret void
}

define i64 @src_refuted_address_returned(ptr %p) {
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}
define i64 @tgt_refuted_address_returned(ptr captures(none) %p) {
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}

define i1 @src_proved_huge_allocation_removed() {
  %p = call ptr @calloc(i64 1, i64 -1)
  %r = icmp ne ptr %p, null
  ret i1 %r
}
define i1 @tgt_proved_huge_allocation_removed() {
  ret i1 true
}

define void @src_unknown_nonnull_dropped() {
  %p = call nonnull ptr @malloc(i64 1)
  store i8 0, ptr %p
  ret void
}
define void @tgt_unknown_nonnull_dropped() {
  %p = call ptr @malloc(i64 1)
  store i8 0, ptr %p
  ret void
}

declare ptr @aligned(i32 allocalign)

define ptr @src_unknown_allocalign() {
  %p = call ptr @aligned(i32 64)
  ret ptr %p
}

define ptr @tgt_unknown_allocalign() {
  %p = call align 64 ptr @aligned(i32 64)
  ret ptr %p
}

declare void @harmless() speculatable

define void @src_unknown_speculatable() {
  call void @harmless()
  ret void
}

define void @tgt_unknown_speculatable() {
  ret void
}

declare void @nothing() memory(none) nounwind willreturn

define void @src_unknown_deopt_on_a_pure_call() {
  call void @nothing() [ "deopt"() ]
  ret void
}

define void @tgt_unknown_deopt_on_a_pure_call() {
  ret void
}

declare ptr @"\01??2@YAPEAX_K@Z"(i64)

define void @src_unsupported_decorated_name() {
  %p = call ptr @"\01??2@YAPEAX_K@Z"(i64 8) builtin
  ret void
}

define void @tgt_unsupported_decorated_name() {
  ret void
}

declare void @peek(ptr captures(none))

define void @src_unknown_two_slots_become_one() {
  %a = alloca i8
  %b = alloca i8
  store i8 0, ptr %a
  call void @peek(ptr %a)
  %v = load i8, ptr %a
  store i8 %v, ptr %b
  call void @peek(ptr %b)
  ret void
}

define void @tgt_unknown_two_slots_become_one() {
  %a = alloca i8
  store i8 0, ptr %a
  call void @peek(ptr %a)
  call void @peek(ptr %a)
  ret void
}

define void @src_proved_slots_behind_a_frozen_branch(i1 %c) {
  %a = alloca i8
  %b = alloca i8
  %f = freeze i1 %c
  br i1 %f, label %one, label %other
one:
  call void @peek(ptr %a)
  ret void
other:
  call void @peek(ptr %b)
  ret void
}

define void @tgt_proved_slots_behind_a_frozen_branch(i1 %c) {
  %a = alloca i8, align 1
  %b = alloca i8, align 1
  %f = freeze i1 %c
  br i1 %f, label %one, label %other
one:
  call void @peek(ptr %a)
  ret void
other:
  call void @peek(ptr %b)
  ret void
}

define void @src_unknown_call_into_a_local() {
  %a = alloca [8 x i8]
  call void %a()
  ret void
}
define void @tgt_unknown_call_into_a_local() {
  %b = alloca [8 x i8]
  call void %b()
  ret void
}

declare void @takes_a_pointer(ptr)
@zeros = constant i64 0

define void @src_unknown_address_from_undef(ptr noundef %p) {
  %odd = or i8 1, undef
  %q = getelementptr i8, ptr %p, i8 %odd
  call void @takes_a_pointer(ptr %q)
  ret void
}
define void @tgt_unknown_address_from_undef(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i8 -1
  call void @takes_a_pointer(ptr %q)
  ret void
}

define void @src_unknown_original_for_its_copy() {
  %copy = alloca i64
  call void @takes_a_pointer(ptr %copy) memory(read)
  ret void
}
define void @tgt_unknown_original_for_its_copy() {
  call void @takes_a_pointer(ptr @zeros) memory(read)
  ret void
}

define void @src_unknown_call_writes_into_the_destination() {
  %whole = alloca [16 x i8]
  %part = alloca [8 x i8]
  %half = getelementptr i8, ptr %whole, i64 8
  call void @takes_a_pointer(ptr %part)
  call void @llvm.memcpy.p0.p0.i64(ptr %half, ptr %part, i64 8, i1 false)
  ret void
}
define void @tgt_unknown_call_writes_into_the_destination() {
  %whole = alloca [16 x i8]
  %half = getelementptr i8, ptr %whole, i64 8
  call void @takes_a_pointer(ptr %half)
  ret void
}

declare i8 @may_return_it(i8)

define void @src_unknown_returned_at_one_call() {
  %zero = add i8 0, 0
  %a = call i8 @may_return_it(i8 returned %zero)
  %b = call i8 @may_return_it(i8 0)
  ret void
}
define void @tgt_unknown_returned_at_one_call() {
  %a = call i8 @may_return_it(i8 returned 0)
  %b = call i8 @may_return_it(i8 0)
  ret void
}

declare i32 @ffsll(i64)

define i32 @src_unknown_library_argument_is_undef() {
  %r = call i32 @ffsll(i64 undef)
  ret i32 %r
}
define i32 @tgt_unknown_library_argument_is_undef() {
  ret i32 poison
}

define i8 @src_unknown_poison_for_the_returned_argument(i8 returned %x) {
  ret i8 poison
}
define i8 @tgt_unknown_poison_for_the_returned_argument(i8 returned %x) {
  ret i8 0
}

define i8 @src_refuted_another_value_for_the_returned_argument(i8 returned %x) {
  ret i8 %x
}
define i8 @tgt_refuted_another_value_for_the_returned_argument(i8 returned %x) {
  ret i8 0
}

declare void @touch_argument(ptr) memory(argmem: readwrite)

define void @src_proved_renamed_slot_for_a_call_that_is_no_event() {
  %slot = alloca i16
  call void @touch_argument(ptr %slot)
  ret void
}
define void @tgt_proved_renamed_slot_for_a_call_that_is_no_event() {
  %bytes = alloca [2 x i8], align 2
  call void @touch_argument(ptr %bytes)
  ret void
}

declare void @take_copy(ptr)

define void @src_unknown_copies_in_swapped_branches(i8 %x, ptr %p) {
  %c = icmp sgt i8 %x, -128
  br i1 %c, label %one, label %two
one:
  call void @take_copy(ptr byval(i8) %p)
  ret void
two:
  call void @take_copy(ptr byval(i8) %p)
  ret void
}
define void @tgt_unknown_copies_in_swapped_branches(i8 %x, ptr %p) {
  %c = icmp eq i8 %x, -128
  br i1 %c, label %two, label %one
one:
  call void @take_copy(ptr byval(i8) %p)
  ret void
two:
  call void @take_copy(ptr byval(i8) %p)
  ret void
}

define void @src_proved_callee_cannot_see_what_freed_memory_held(ptr %p) {
  store i8 1, ptr %p
  call void @free(ptr %p)
  call void @touch_argument(ptr %p)
  ret void
}
define void @tgt_proved_callee_cannot_see_what_freed_memory_held(ptr %p) {
  call void @free(ptr %p)
  call void @touch_argument(ptr %p)
  ret void
}

define void @src_unknown_undef_may_pick_the_pointer_that_is_not_to_be_kept(ptr captures(none) %p) {
  %c = icmp sgt i8 1, undef
  %q = select i1 %c, ptr null, ptr %p
  call void @take_copy(ptr %q)
  ret void
}
define void @tgt_unknown_undef_may_pick_the_pointer_that_is_not_to_be_kept(ptr captures(none) %p) {
  call void @take_copy(ptr %p)
  ret void
}

declare i8 @any_number()

define i8 @src_proved_noundef_holds_of_range_metadata() {
  %n = call noundef i8 @any_number(), !range !{i8 0, i8 3}
  %r = freeze i8 %n
  ret i8 %r
}
define i8 @tgt_proved_noundef_holds_of_range_metadata() {
  %n = call noundef i8 @any_number(), !range !{i8 0, i8 3}
  ret i8 %n
}

define i8 @src_refuted_range_metadata_added_beside_noundef() {
  %n = call noundef i8 @any_number()
  ret i8 0
}
define i8 @tgt_refuted_range_metadata_added_beside_noundef() {
  %n = call noundef i8 @any_number(), !range !{i8 0, i8 3}
  ret i8 0
}

define void @src_unknown_undef_may_make_the_address_poison(ptr %p) {
  %offset = shl i8 0, undef
  %q = getelementptr i8, ptr %p, i8 %offset
  call void @take_copy(ptr %q)
  ret void
}
define void @tgt_unknown_undef_may_make_the_address_poison(ptr %p) {
  call void @take_copy(ptr poison)
  ret void
}

define i32 @src_unknown_memcmp_of_fresh_memory(ptr %p) {
  %fresh = alloca i8
  %r = call i32 @memcmp(ptr %fresh, ptr %p, i64 1)
  ret i32 %r
}
define i32 @tgt_unknown_memcmp_of_fresh_memory(ptr %p) {
  %fresh = alloca i8
  %a = load i8, ptr %fresh
  %b = load i8, ptr %p
  %left = zext i8 %a to i32
  %right = zext i8 %b to i32
  %r = sub i32 %left, %right
  ret i32 %r
}

define i1 @src_unsupported_misspelt_denormal_mode() "denormal-fp-math"="ieee,iee" {
  %r = fcmp oeq float 0.0, 0x36A0000000000000
  ret i1 %r
}
define i1 @tgt_unsupported_misspelt_denormal_mode() "denormal-fp-math"="ieee,iee" {
  ret i1 false
}

declare <2 x i8> @give_back(i16 returned)

define <2 x i8> @src_proved_returned_undef_is_used_anew() {
  %bit = and i16 undef, 1
  %r = call <2 x i8> @give_back(i16 %bit)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_proved_returned_undef_is_used_anew() {
  %bit = and i16 undef, 1
  %r = bitcast i16 %bit to <2 x i8>
  %same = call <2 x i8> @give_back(i16 %bit)
  ret <2 x i8> %r
}

declare void @read_argument(ptr) memory(argmem: read)

define void @src_unknown_second_call_on_an_equal_copy(ptr %p) {
  call void @read_argument(ptr byval(i8) %p)
  call void @read_argument(ptr byval(i8) %p)
  ret void
}
define void @tgt_unknown_second_call_on_an_equal_copy(ptr %p) {
  call void @read_argument(ptr byval(i8) %p)
  ret void
}

@never_written = external constant i32

define void @src_unknown_nosync_of_a_callee_that_sees_a_constant() {
  call void @touch_argument(ptr @never_written)
  ret void
}
define void @tgt_unknown_nosync_of_a_callee_that_sees_a_constant() nosync nofree memory(none) {
  call void @touch_argument(ptr @never_written)
  ret void
}

define void @src_proved_earlier_allocation_removed_before_a_call_that_is_no_event() {
  %unused = call ptr @_Znwm(i64 1)
  %p = call ptr @_Znwm(i64 4)
  call void @read_argument(ptr %p)
  ret void
}
define void @tgt_proved_earlier_allocation_removed_before_a_call_that_is_no_event() {
  %p = call ptr @_Znwm(i64 4)
  call void @read_argument(ptr %p)
  ret void
}
declare ptr @_Znwm(i64)

define void @src_unknown_nofree_of_a_callee_that_may_only_read(ptr noalias readonly %p) {
  call void @touch_argument(ptr %p)
  ret void
}
define void @tgt_unknown_nofree_of_a_callee_that_may_only_read(ptr noalias readonly %p) nofree memory(argmem: read) {
  call void @touch_argument(ptr %p)
  ret void
}

declare void @reads_nothing() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @reads_its_argument(ptr) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite)

define void @src_proved_stored_pointer_that_no_callee_reads(ptr noalias %p) {
  store ptr %p, ptr %p
  call void @reads_nothing()
  store i64 0, ptr %p
  call void @any()
  ret void
}
define void @tgt_proved_stored_pointer_that_no_callee_reads(ptr noalias %p) {
  call void @reads_nothing()
  store i64 0, ptr %p
  call void @any()
  ret void
}

define i8 @src_proved_stored_pointer_out_of_a_callees_reach(ptr %slot) {
  %a = alloca i8
  store ptr %a, ptr %slot
  call void @reads_nothing()
  store i64 0, ptr %slot
  store i8 1, ptr %a
  call void @any()
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_proved_stored_pointer_out_of_a_callees_reach(ptr %slot) {
  call void @reads_nothing()
  store i64 0, ptr %slot
  call void @any()
  ret i8 1
}

define i8 @src_refuted_stored_pointer_that_a_callee_reads(ptr %slot) {
  %a = alloca i8
  store ptr %a, ptr %slot
  call void @reads_its_argument(ptr %slot)
  store i64 0, ptr %slot
  store i8 1, ptr %a
  call void @any()
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_refuted_stored_pointer_that_a_callee_reads(ptr %slot) {
  %a = alloca i8
  store ptr %a, ptr %slot
  call void @reads_its_argument(ptr %slot)
  store i64 0, ptr %slot
  store i8 1, ptr %a
  call void @any()
  ret i8 1
}

define ptr @src_unknown_poison_becomes_what_must_not_be_returned(ptr captures(none) %p) {
  %r = select i1 poison, ptr null, ptr %p
  ret ptr %r
}
define ptr @tgt_unknown_poison_becomes_what_must_not_be_returned(ptr captures(none) %p) {
  ret ptr %p
}

define void @src_unknown_poison_becomes_what_must_not_be_stored(ptr captures(none) %p, ptr %slot) {
  store ptr poison, ptr %slot
  ret void
}
define void @tgt_unknown_poison_becomes_what_must_not_be_stored(ptr captures(none) %p, ptr %slot) {
  store ptr %p, ptr %slot
  ret void
}

define void @src_unknown_poison_becomes_what_must_not_be_kept(ptr captures(none) %p) {
  call void @take(ptr poison)
  ret void
}
define void @tgt_unknown_poison_becomes_what_must_not_be_kept(ptr captures(none) %p) {
  call void @take(ptr %p)
  ret void
}

define ptr @src_unknown_frozen_poison_becomes_what_must_not_be_returned(ptr noundef captures(none) %p, i1 %c) {
  %s = select i1 %c, ptr %p, ptr null
  %r = freeze ptr %s
  ret ptr %r
}
define ptr @tgt_unknown_frozen_poison_becomes_what_must_not_be_returned(ptr noundef captures(none) %p, i1 %c) {
  %frozen = freeze i1 %c
  %r = select i1 %frozen, ptr %p, ptr null
  ret ptr %r
}

declare i8 @early(i8) speculatable memory(none)
declare i8 @early_through(ptr) speculatable memory(argmem: readwrite) nounwind willreturn

define i8 @src_unknown_speculatable_might_unwind() {
  ret i8 0
}
define i8 @tgt_unknown_speculatable_might_unwind() {
  %v = call i8 @early(i8 0)
  ret i8 0
}

define void @src_unknown_speculatable_might_write(ptr noundef %p) {
  ret void
}
define void @tgt_unknown_speculatable_might_write(ptr noundef %p) {
  %v = call i8 @early_through(ptr %p)
  ret void
}

define i8 @src_refuted_speculatable_result_is_used() {
  %v = call i8 @early(i8 0)
  ret i8 0
}
define i8 @tgt_refuted_speculatable_result_is_used() {
  %v = call i8 @early(i8 0)
  ret i8 %v
}

declare void @given_an_address(ptr) memory(argmem: readwrite)

define void @src_unknown_pure_call_on_an_address_from_a_number() {
  %p = getelementptr i8, ptr null, i64 1
  call void @given_an_address(ptr %p)
  ret void
}
define void @tgt_unknown_pure_call_on_an_address_from_a_number() {
  call void @given_an_address(ptr inttoptr (i64 1 to ptr))
  ret void
}

define i64 @src_unknown_poison_becomes_an_address_that_must_not_be_returned(ptr captures(none) %p) {
  %a = ptrtoaddr ptr %p to i64
  %r = add i64 poison, %a
  ret i64 %r
}
define i64 @tgt_unknown_poison_becomes_an_address_that_must_not_be_returned(ptr captures(none) %p) {
  %a = ptrtoaddr ptr %p to i64
  %r = add i64 1, %a
  ret i64 %r
}

define void @src_unknown_store_before_a_pure_call_that_initializes(ptr %p) {
  store i8 0, ptr %p
  call void @given_an_address(ptr initializes((0, 3)) %p) nounwind
  ret void
}
define void @tgt_unknown_store_before_a_pure_call_that_initializes(ptr %p) {
  call void @given_an_address(ptr initializes((0, 3)) %p) nounwind
  ret void
}
