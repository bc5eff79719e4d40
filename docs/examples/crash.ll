; llc cannot select the crc32 instruction for a processor that lacks it.
define i32 @checksum(ptr %data, i64 %count) {
entry:
  %empty = icmp eq i64 %count, 0
  br i1 %empty, label %done, label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ -1, %entry ], [ %mixed, %loop ]
  %at = getelementptr inbounds i32, ptr %data, i64 %i
  %word = load i32, ptr %at, align 4
  %mixed = call i32 @llvm.x86.sse42.crc32.32.32(i32 %sum, i32 %word)
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %loop, label %done

done:
  %last = phi i32 [ -1, %entry ], [ %mixed, %loop ]
  %result = xor i32 %last, -1
  ret i32 %result
}
