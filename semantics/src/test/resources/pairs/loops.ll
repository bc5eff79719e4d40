; Induction, bounds, and loops that never end.
declare void @use(i32)

define i32 @src_proved_in_step(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %d = mul i32 %i, 2
  call void @use(i32 %d)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}
define i32 @tgt_proved_in_step(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %d = shl i32 %i, 1
  call void @use(i32 %d)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}

define i32 @src_proved_by_invariant(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}
define i32 @tgt_proved_by_invariant(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add nuw nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}

define i32 @src_refuted_on_trip_200(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}
define i32 @tgt_refuted_on_trip_200(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %late = icmp eq i32 %i, 200
  %by = select i1 %late, i32 2, i32 1
  %next = add i32 %i, %by
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %r = and i32 %i, 127
  ret i32 %r
}

define i32 @src_bounded_closed_form(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}
define i32 @tgt_bounded_closed_form(i32 noundef %n) {
  %m = call i32 @llvm.smax.i32(i32 %n, i32 1)
  %r = add i32 %m, -1
  ret i32 %r
}

define i32 @src_bounded_wrong_only_far_out(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}
define i32 @tgt_bounded_wrong_only_far_out(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %r = urem i32 %i, 1000000007
  ret i32 %r
}

define void @src_refuted_endless_loop_removed(i1 noundef %c) {
  br label %loop
loop:
  br i1 %c, label %loop, label %done
done:
  ret void
}
define void @tgt_refuted_endless_loop_removed(i1 noundef %c) {
  ret void
}

define void @src_proved_endless_loop_must_end(i1 noundef %c) mustprogress {
  br label %loop
loop:
  br i1 %c, label %loop, label %done
done:
  ret void
}
define void @tgt_proved_endless_loop_must_end(i1 noundef %c) mustprogress {
  ret void
}

define i32 @src_refuted_after_256_trips(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i1, %body ]
  %s = phi i32 [ 0, %entry ], [ %s1, %body ]
  %go = icmp ult i32 %i, %n
  br i1 %go, label %body, label %done
body:
  %s1 = add i32 %s, 1
  %i1 = add i32 %i, 1
  br label %head
done:
  ret i32 %s
}

define i32 @tgt_refuted_after_256_trips(i32 noundef %n) {
  %t = and i32 %n, 255
  ret i32 %t
}

define void @src_bounded_lifetime_ended_on_a_late_trip(i32 noundef %n) {
entry:
  %a = alloca i8
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i8 1, ptr %a
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %end, label %latch
end:
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
define void @tgt_bounded_lifetime_ended_on_a_late_trip(i32 noundef %n) {
entry:
  %a = alloca i8
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i8 1, ptr %a
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %end, label %latch
end:
  call void @llvm.lifetime.end.p0(ptr %a)
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
